"""The verdict and the splits of a run."""

from minicade.core.icons import icon
from minicade.core.layout import column, grid, row
from minicade.core.scene import Node, motion, text
from minicade.core.text import Text, Words, join, listing

from ...rules.plugin import Tally
from ...rules.results import whole
from ..base import DARK_RED, DEEP, INK, PALE, WHITE, card, plain
from ..map.symbols import RED
from ..modes.look import SCORE, TIME
from ..wording import KIND_NAMES, NOT_OUTDOORS, STATUS, clock_text, metres_text, pace_text
from .past_runs import FinishedRun

_REASONS = {
    "finished": Text("Finished", "完赛"),
    "cleared": Text("All cleared", "全部清空"),
    "time_up": Text("Time is up", "时间到"),
    "abandoned": Text("Abandoned", "已放弃"),
    "hazard": Text("You entered a hazard", "闯入了危险区"),
    "self_collision": Text("You crossed your own body", "撞到了自己的身体"),
}
_NOT_AT_EXIT = Text("Not at the exit in time", "没能按时到达出口")
_NAMED_BY_KIND = ("collectible", "bonus")
_DISTANCE, _PACE = Text("Distance", "距离"), Text("Pace /km", "每公里配速")
_MISSED = Text("missed: closest {metres}", "未到达：最近 {metres}")
_OUT_OF_ORDER = Text("out of order", "顺序错误")
_TAKEN = Text("{count} taken", "拿到 {count} 个")
_GAINED = Text("Combos and areas, less hazards", "连击与区域奖励（已扣危险区）")
_LOST = Text("Hazards", "危险区扣分")
_LATE = Text("Penalty for being late", "超时罚分")


def summary(run: FinishedRun, by_time: bool, width: float) -> Node:
    result, metres = run.result, run.race.telemetry.distance
    ok = result.status == "OK"
    reason = None if result.status == "MissingPunch" else _REASONS.get(result.reason or "")
    if reason and result.reason == "time_up" and not ok:
        reason = _NOT_AT_EXIT
    words = listing(NOT_OUTDOORS.get(result.source), STATUS[result.status], reason)
    figures: list[tuple[Words, Words]] = [] if by_time else [(SCORE, str(result.tally.score))]
    figures += [(TIME, clock_text(result.clock)), (_DISTANCE, metres_text(metres))]
    figures.append((_PACE, pace_text(result.clock * 1000 / metres if metres > 20 else None)))
    columns, lines = (len(figures), 1) if width > 300 else (2, 2)
    each = (width - 16) / columns - 4
    cells = [
        column(
            plain(value, 22, WHITE, key=f"figure-{count}", width=each),
            text(label, 12, width=each, fill=PALE),
            gap=0,
        )
        for count, (label, value) in enumerate(figures)
    ]
    heading = row(
        icon("check" if ok else "close", WHITE, size=22),
        plain(words, 17, WHITE, key="verdict", width=width - 56, lines=lines, align="left"),
        gap=8,
    )
    sheet = card(column(heading, grid(cells, columns, 4), gap=4), width, DEEP if ok else DARK_RED)
    sheet.props["enter"] = motion(320, "back", scale=[0.85, None])
    return sheet


def split_rows(run: FinishedRun, by_time: bool, width: float) -> list[Node]:
    """How the score adds up, each punch with its leg and time, and what was missed."""
    result, before = run.result, 0
    taken: list[tuple[str, Words, Words, bool]] = []
    for count, punch in enumerate(result.tally.punches):
        name = _name(run, punch.code)
        if not punch.counts:
            taken.append(("", name, _OUT_OF_ORDER, True))
            continue
        number = count if punch.place is None else punch.place
        name = join(" ", [name, f"({punch.points})"]) if punch.points else name
        taken.append((str(number + 1), name, _times(whole(punch.clock), before), False))
        before = whole(punch.clock)
    if by_time and result.time is not None:
        taken.append(("", KIND_NAMES["finish"], _times(result.time, before), False))
    missed: list[tuple[str, Words, Words, bool]] = [
        ("×", _name(run, miss.code), _MISSED.format(metres=metres_text(miss.closest)), by_time)
        for miss in result.tally.missed
    ]
    rows = missed + taken if by_time else taken + missed
    parts = [] if by_time else _breakdown(result.tally, width)
    return parts + [_row(f"split-{count}", width, *line) for count, line in enumerate(rows)]


def _breakdown(tally: Tally, width: float) -> list[Node]:
    points = sum([punch.points for punch in tally.punches])
    other = tally.before_penalty() - points
    if not points and not tally.penalty:
        return []
    parts: list[tuple[Words, int]] = [(_TAKEN.format(count=len(tally.punches)), points)]
    parts += [(_GAINED if other > 0 else _LOST, other), (_LATE, -tally.penalty)]
    lines = [(label, f"+{n}" if n > 0 else f"−{-n}") for label, n in parts if n]
    rows = []
    for count, (label, figure) in enumerate(lines + [(SCORE, f"= {tally.score}")]):
        cells = row(
            text(label, 14, width=width - 90, align="left", fill=WHITE),
            plain(figure, 15, WHITE, width=60, align="right"),
            gap=6,
            key=f"points-{count}",
        )
        rows.append(card(cells.on(join(" ", [label, figure])), width, DEEP, padding=3))
    return rows


def _name(run: FinishedRun, code: str) -> Words:
    thing = run.race.course.by_id.get(code)
    if thing is None or thing.kind not in _NAMED_BY_KIND:
        return code
    return join(" ", [KIND_NAMES[thing.kind], code])


def _times(clock: int, before: int) -> str:
    return f"+{clock_text(clock - before)}     {clock_text(clock)}"


def _row(key: str, width: float, number: str, name: Words, detail: Words, bad: bool) -> Node:
    ink, room = RED if bad else INK, width - 52
    cells = row(
        plain(number, 14, ink, width=24),
        plain(name, 15, ink, width=0.42 * room, align="left"),
        text(detail, 15, width=0.58 * room, align="right", fill=ink),
        gap=4,
        key=key,
    )
    return card(cells.on(join(" ", [number, name, detail])), width, padding=4)
