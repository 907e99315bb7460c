"""The cards around the pond: the goals and points, the forecast, the guide and the note."""

from minicade.core.app import App
from minicade.core.icons import icon
from minicade.core.layout import column, placed, row, sized
from minicade.core.scene import Handler, Memo, Node, circle, group, rect, text
from minicade.core.text import Text, Words, listing

from ..rules.state import Pond
from ..rules.weather import Outlook, forecast
from ..wording.names import UNLIMITED
from ..wording.progress import goals_text
from .drawing import glyphs
from .drawing.look import CARD, CREAM, GOLD, INK, SAGE
from .drawing.parts import paper

FORECAST_WIDTH = 176
# For each overlay: its drawing and caption, and the overlay that comes next.
OVERLAYS = {
    "": ("layers", Text("Overlay", "图层"), "noon"),
    "noon": (glyphs.THERMOMETER, Text("Noon", "昼温"), "night"),
    "night": (glyphs.MOON, Text("Night", "夜温"), "humidity"),
    "humidity": (glyphs.DROP, Text("Humidity", "湿度"), ""),
}

_HEIGHT = 58
_MOST_PEBBLES = 7
_POINTS = Text("Points: {points}", "点数：{points}")
_SKIES = {
    "rain": (glyphs.RAIN, "#9fd4ee", Text("rain", "雨")),
    "frost": (glyphs.SNOWFLAKE, "#dff3fb", Text("frost", "霜冻")),
    "sun": (glyphs.SUN, GOLD, Text("hot sun", "烈日")),
    "mild": (glyphs.CLOUD, SAGE, Text("mild", "温和")),
}
_OUTLOOK = Text("Day {day}: {sky}, {noon}° to {night}°", "第 {day} 天：{sky}，{noon}° 到 {night}°")
_outlooks = Memo()


def goals_card(app: App, pond: Pond, width: float, open_brief: Handler) -> Node:
    between = "\n" if len(pond.level.goals) == 2 else " · "
    goals, most, left = goals_text(pond, between), pond.laws["max_points"], 10 - width / 2
    points = UNLIMITED if pond.level.unlimited else _POINTS.format(points=pond.points)
    pebbles = [
        circle(4.5, x=left + 66 + 12 * n, fill=GOLD if n < pond.points else CARD, stroke=GOLD)
        for n in range(0 if pond.level.unlimited or most > _MOST_PEBBLES else most)
    ]
    label, room = listing(goals, points), width - 18
    face = [
        paper(width, _HEIGHT),
        text(goals, 13, y=-9, x=left, align="left", width=room, lines=2, bold=True, fill=CREAM),
        text(points, 12, x=left, y=18, align="left", width=58 if pebbles else 120, fill=SAGE),
        group(pebbles, y=18),
        icon("bulb", GOLD, -left - 5, 16, 15),
    ]
    return app.ui.tappable("goals", label, tap=open_brief, face=face, keys=["h"])


def forecast_card(app: App, pond: Pond, overlay: str, width: float, change: Handler) -> Node:
    """Five days, the coming one first. A tap lays that day's figures over the pond."""
    (symbol, name, _), ink = OVERLAYS[overlay], GOLD if overlay else CREAM
    days = [placed(_outlook(one), 25 * at - 70, 0) for at, one in enumerate(forecast(pond, 5))]
    face = [
        paper(width, _HEIGHT),
        rect(26, 50, x=-70, radius=9, fill="#ffffff1c"),
        group(days, key="forecast"),
        icon(symbol, ink, 64, -8, 19),
        text(name, 10, x=64, y=14, width=40, fill=ink),
    ]
    return app.ui.tappable("overlay", name, tap=change, face=face, keys=["o"])


def _outlook(outlook: Outlook) -> Node:
    """It is kept as it moves along the forecast."""
    day, sky, noon, night = outlook
    glyph, colour, name = _SKIES[sky]

    def build() -> Node:
        parts = [
            icon(glyph, colour, y=-15, size=15),
            text(f"{noon}°", 11, y=2, bold=True, fill=CREAM),
            text(f"{night}°", 11, y=16, fill=SAGE),
        ]
        label = _OUTLOOK.format(day=day, sky=name, noon=noon, night=night)
        return group(parts, key=f"outlook-{day}").on(label)

    return _outlooks.get(day % 5, outlook, build)


def guide_card(words: Words, width: float) -> Node:
    lines = 1 if width > 300 else 2
    label = text(words, 13.5, width=width - 16, lines=lines, bold=True, fill=INK)
    return group([rect(width, 8 + 18 * lines, radius=12, fill="#f7e3a8"), label], key="guide")


def note_card(lines: list[Words], width: float, rows: int, button: Node) -> Node:
    """As many of the lines as it has rows for. With rows to spare, they may wrap."""
    lines, height = lines[:rows], 16 * rows + 8
    each = rows // len(lines)
    texts = [
        text(line, 12.5, align="left", width=width - 70, lines=each, fill=SAGE if at else CREAM)
        for at, line in enumerate(lines)
    ]
    words = column(*texts, gap=-1)
    return sized([paper(width, height), row(words, button, gap=8)], width, height, "note")
