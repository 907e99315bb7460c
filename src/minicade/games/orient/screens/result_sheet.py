"""The verdict and the splits of a run."""

from minicade.core.icons import icon
from minicade.core.scene import Node, group, motion, rect, text
from minicade.core.stage import CENTRE
from minicade.core.text import Text, Words, join
from minicade.core.theme import Theme

from ..presentation.look import SCORE, TIME
from ..presentation.symbols import FOREST, RED
from ..presentation.wording import KIND_NAMES, STATUS, clock_text, metres_text, pace_text
from ..rules.race import Race
from .base import PALE, WHITE

ROW = 30

_REASONS = {
    "finished": Text("Finished", "完赛"),
    "cleared": Text("All cleared", "全部清空"),
    "time_up": Text("Time is up", "时间到"),
    "abandoned": Text("Abandoned", "已放弃"),
    "hazard": Text("You entered a hazard", "闯入了危险区"),
    "self_collision": Text("You crossed your own body", "撞到了自己的身体"),
}
_NAMED_BY_KIND = ("collectible", "bonus")
_PENALTY = Text("−{points} for being late", "超时扣 {points} 分")
_DISTANCE, _PACE = Text("Distance", "距离"), Text("Pace /km", "每公里配速")
_MISSED = Text("missed: closest {metres}", "未到达：最近 {metres}")
_OUT_OF_ORDER = Text("out of order", "顺序错误")


def summary(run: Race, by_time: bool) -> Node:
    """A card 96 tall, from y = 0 down."""
    status, tally, clock = run.status(), run.tally(), run.timing.final_clock
    verdict: list[Words] = [STATUS[status]]
    if run.timing.reason in _REASONS and status != "MissingPunch":
        verdict.append(_REASONS[run.timing.reason])
    if tally.penalty:
        verdict.append(_PENALTY.format(points=tally.penalty))
    metres = run.telemetry.distance
    figures: list[tuple[Words, Words]] = [] if by_time else [(SCORE, str(tally.score))]
    figures += [(TIME, clock_text(clock)), (_DISTANCE, metres_text(metres))]
    figures.append((_PACE, pace_text(clock * 1000 / metres if metres > 20 else None)))
    step = 346 / len(figures)
    card = [
        rect(358, 96, radius=14, fill=FOREST if status == "OK" else "#5c3029"),
        icon("check" if status == "OK" else "close", WHITE, -156, -27, 18),
        text(
            join(" · ", verdict),
            17,
            key="verdict",
            x=-138,
            y=-27,
            align="left",
            width=304,
            bold=True,
            fill=WHITE,
        ),
    ]
    for count, (label, value) in enumerate(figures):
        x = step * (count + 0.5) - 173
        card.append(
            text(value, 22, key=f"figure-{count}", x=x, y=8, width=step - 8, bold=True, fill=WHITE)
        )
        card.append(text(label, 12, x=x, y=32, width=step - 8, fill=PALE))
    return group(card, x=CENTRE, y=48, enter=motion(320, "back", scale=[0.85, None]))


def split_rows(theme: Theme, run: Race, by_time: bool) -> list[Node]:
    """Number, code, leg and time for each punch, with what was missed where it matters most."""
    tally, before = run.tally(), 0
    taken: list[tuple[str, Words, Words, bool]] = []
    for count, punch in enumerate(tally.punches):
        name, whole = _name(run, punch.code), int(punch.clock + 0.5)
        if not punch.counts:
            taken.append(("", name, _OUT_OF_ORDER, True))
            continue
        number = count if punch.place is None else punch.place
        taken.append((str(number + 1), name, _times(whole, before), False))
        before = whole
    if by_time and run.timing.finished:
        taken.append(
            ("", KIND_NAMES["finish"], _times(int(run.timing.final_clock + 0.5), before), False)
        )
    missed: list[tuple[str, Words, Words, bool]] = [
        ("×", _name(run, miss.code), _MISSED.format(metres=metres_text(miss.closest)), by_time)
        for miss in tally.missed
    ]
    rows = missed + taken if by_time else taken + missed
    return [_row(theme, count, *row) for count, row in enumerate(rows)]


def _name(run: Race, code: str) -> Words:
    thing = run.course.by_id.get(code)
    if thing is None or thing.kind not in _NAMED_BY_KIND:
        return code
    return join(" ", [KIND_NAMES[thing.kind], code])


def _times(clock: int, before: int) -> str:
    return f"+{clock_text(clock - before)}      {clock_text(clock)}"


def _row(theme: Theme, count: int, number: str, name: Words, detail: Words, bad: bool) -> Node:
    ink = RED if bad else theme.ink
    cells = [
        rect(358, ROW, radius=6, fill=theme.panel if count % 2 == 0 else theme.ground),
        text(number, 14, x=-160, bold=True, fill=RED if bad else theme.accent),
        text(name, 15, x=-138, align="left", width=120, bold=True, fill=ink),
        text(detail, 15, x=168, align="right", width=180, fill=ink),
    ]
    row = group(cells, key=f"split-{count}", x=CENTRE, y=ROW * (count + 0.5))
    return row.on(join(" ", [number, name, detail]))
