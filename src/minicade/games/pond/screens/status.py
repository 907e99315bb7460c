"""The card above the pond: the day, the points, the forecast and the goals."""

from minicade.core.icons import icon
from minicade.core.scene import Handler, Node, circle, group, rect, text
from minicade.core.text import Text, Words, join

from ..rules.goals import measure, shortfall
from ..rules.state import Pond
from ..rules.weather import season
from ..wording.names import NAMES, UNLIMITED, goal_progress, plural
from .drawing.look import CREAM, GOLD, SAGE
from .drawing.parts import LEFT, card, heading
from .drawing.sky import forecast_strip

STATUS_HEIGHT = 84
_MOST_PEBBLES = 7

_DATE = Text("Day {day} of {last} · {season}", "第 {day}/{last} 天 · {season}")
_POINTS = Text("Points: {points}", "点数：{points}")
_AT_END = Text("At the end: ", "最后一天：")
_GOAL = Text("Goal: ", "目标：")


def shown_day(pond: Pond) -> int:
    """The day about to be played, or the last one."""
    return pond.day + 1 if pond.outcome == "playing" else pond.day


def goals_text(pond: Pond) -> Text:
    level = pond.level
    if not level.goals:
        counts: list[Words] = [
            join(" ", [plural(what), str(measure(pond, what))]) for what in ("life", "species")
        ]
        return join(" · ", counts)
    goals: list[Words] = [
        join(
            "",
            [goal_progress(goal, measure(pond, goal.count)), "" if shortfall(pond, goal) else " ✓"],
        )
        for goal in level.goals
    ]
    return join("", [_AT_END if level.hold else _GOAL, join(" · ", goals)])


def _purse(pond: Pond) -> Node:
    label = UNLIMITED if pond.level.unlimited else _POINTS.format(points=pond.points)
    nodes = [text(label, 12.5, align="left", width=110 if pond.level.unlimited else 62, fill=SAGE)]
    if not pond.level.unlimited and pond.laws["max_points"] <= _MOST_PEBBLES:
        nodes += [
            circle(
                5.5,
                x=72 + 14.5 * n,
                fill=GOLD if n < pond.points else "#24402f",
                stroke=GOLD,
                tween=200,
            )
            for n in range(pond.laws["max_points"])
        ]
    return group(nodes, key="points", x=LEFT, y=42)


def status_card(pond: Pond, top: float, open_brief: Handler) -> Node:
    day, last = shown_day(pond), pond.level.first_day + pond.level.days - 1
    date = _DATE.format(day=day, last=last, season=NAMES[season(pond.laws, day)])
    goals = goals_text(pond)
    strip = [
        rect(350, 22, radius=8, fill="#ffffff14"),
        text(goals, 13, x=LEFT, align="left", width=312, bold=True, fill=CREAM),
        icon("bulb", GOLD, 162, 0, 15),
    ]
    content = [
        heading(date, 20, width=170, size=15.5),
        _purse(pond),
        forecast_strip(pond, 24, 29),
        group(strip, key="goals", y=68, hit=(366, 44)).on(goals, ["h"], tap=open_brief),
    ]
    return card(STATUS_HEIGHT, content, top, "status")
