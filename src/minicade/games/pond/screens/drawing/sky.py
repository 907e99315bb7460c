"""The weather: over the pond, and as a forecast."""

from dataclasses import dataclass

from minicade.core.icons import icon
from minicade.core.scene import Node, group, motion, path, rect, text
from minicade.core.text import Text

from ...rules import weather
from ...rules.grid import GRASS, WATER
from ...rules.parameters import UNIT
from ...rules.state import Pond
from . import glyphs
from .ground import BOARD_HEIGHT, BOARD_WIDTH, PLACES
from .look import CREAM, GOLD, SAGE

DAY_MS = 900
FORECAST_DAYS = 5

_SKIES = {
    "rain": (glyphs.RAIN, "#9fd4ee", Text("rain", "雨")),
    "frost": (glyphs.FROST, "#dff3fb", Text("frost", "霜冻")),
    "sun": (glyphs.SUN, GOLD, Text("hot sun", "烈日")),
    "mild": (glyphs.CLOUD, SAGE, Text("mild", "温和")),
}
_OUTLOOK = Text("Day {day}: {sky}, {noon}° to {night}°", "第 {day} 天：{sky}，{noon}° 到 {night}°")
_RAIN = "".join(
    [f"M{x + (y * 7) % 23 - 11:.0f} {y:.0f}l-4 13" for x, y in PLACES if int(x + y) % 3]
)
_SNOW = "".join([f"M{x + (y * 7) % 23 - 11:.0f} {y:.0f}h.1" for x, y in PLACES if int(x + y) % 3])


@dataclass(frozen=True)
class Outlook:
    """A coming day. Temperatures are those of grass, in whole degrees."""

    day: int
    sky: str
    noon: int
    night: int


def degrees(hundredths: int) -> int:
    return (hundredths + UNIT // 2) // UNIT


def forecast(pond: Pond, days: int = FORECAST_DAYS) -> list[Outlook]:
    laws, base, outlooks = pond.laws, pond.base_humidity, []
    warmth, damp = pond.warmth_nudge, pond.damp_nudge
    for day in range(pond.day + 1, pond.day + 1 + days):
        noon = weather.ground_temperatures(laws, day, "day", warmth)
        night = weather.ground_temperatures(laws, day, "night", warmth)
        base = weather.next_base_humidity(laws, base, day)
        sky = "sun" if noon[WATER] > laws["evaporation_above"] else "mild"
        if base + damp * laws["nudge_humidity"] >= laws["condensation_humidity"]:
            sky = "rain"
        elif night[WATER] < laws["freezing_below"]:
            sky = "frost"
        outlooks.append(Outlook(day, sky, degrees(noon[GRASS]), degrees(night[GRASS])))
        base, warmth, damp = weather.next_base_humidity(laws, base, day), 0, 0
    return outlooks


def forecast_strip(pond: Pond, x: float, y: float) -> Node:
    """The coming day first, and underlined. `x` is its centre."""
    columns = [rect(26, 2, y=24, radius=1, fill=GOLD)]
    for place, one in enumerate(forecast(pond)):
        glyph, colour, name = _SKIES[one.sky]
        column = [
            icon(glyph, colour, y=-14, size=16),
            text(f"{one.noon}°", 12, y=3, bold=True, fill=CREAM),
            text(f"{one.night}°", 11, y=16, fill=SAGE),
        ]
        label = _OUTLOOK.format(day=one.day, sky=name, noon=one.noon, night=one.night)
        columns.append(group(column, x=place * 33).on(label))
    return group(columns, key="forecast", x=x, y=y)


def passing_day(day: int, sky: str) -> Node:
    """Rain or snow, and then the night, over the pond."""
    dusk = motion(DAY_MS, "linear", token=day, alpha=[0, 0, 0.8, 1, 0.8, 0])
    night = [
        rect(BOARD_WIDTH - 4, BOARD_HEIGHT - 4, radius=30, fill="#16224d66"),
        path(glyphs.MOON, x=150, y=-198, scale=1.4, fill="#fff4c2"),
        path("M-140-190h.1M-60-206h.1M30-196h.1M100-208h.1", stroke="#fff4c2", line_width=3.5),
    ]
    fall = motion(DAY_MS, "linear", token=day, y=[-26, None], alpha=[0, 1, 1, None])
    falling = None
    if sky == "rain":
        falling = path(_RAIN, key="rain", stroke="#24608f", line_width=1.8, alpha=0.55, play=[fall])
    elif sky == "frost":
        falling = path(_SNOW, key="snow", stroke="#ffffff", line_width=4.5, alpha=0.7, play=[fall])
    return group([falling, group(night, key="night", alpha=0, play=[dusk])], key="sky")
