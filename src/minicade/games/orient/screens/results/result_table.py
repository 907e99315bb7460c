"""Results in a list or a spreadsheet, the same from the phone and from the command line."""

from collections.abc import Sequence
from typing import TypeAlias

from minicade.core.text import Language, Text, Words, say

from ...rules.results import Result, splits
from ..wording import NOT_OUTDOORS, clock_text

Cell: TypeAlias = Text | str | int | None

NAME = Text("name", "姓名")
COURSE = Text("course", "路线")
CREDITED = Text("credited", "补卡")
_OPENING = (
    COURSE,
    Text("place", "名次"),
    NAME,
    Text("status", "状态"),
    Text("time_s", "用时（秒）"),
    Text("score", "得分"),
    Text("missed", "漏点"),
)
_SPLIT = (Text("control_{n}", "检查点{n}"), Text("split_s_{n}", "累计秒数{n}"))
_CLOSING = (Text("penalty", "罚分"), CREDITED, Text("source", "来源"))
_FORMULA_STARTS = list("=+-@＝＋－＠")
_APART = Text("{course} (simulated or replayed)", "{course}（模拟或回放）")
_GIVEN = Text("{codes} credited by the organiser", "组织者补卡：{codes}")
_PENALTY = Text("{earned} − {penalty} for being late", "{earned} 分，超时扣 {penalty} 分")
_UNLOCKED = Text("ran an unlocked copy", "跑的是未锁定的副本")


def remarks(result: Result, locked: bool) -> list[Words]:
    """What a list must say about a result. `locked` is whether its course is."""
    tally = result.tally
    found: list[Words] = [] if result.is_outdoors() else [NOT_OUTDOORS[result.source]]
    if result.credited:
        found.append(_GIVEN.format(codes=", ".join([miss.code for miss in result.credited])))
    if tally.penalty:
        found.append(_PENALTY.format(earned=tally.before_penalty(), penalty=tally.penalty))
    if locked and result.source == "gps" and not result.locked:
        found.append(_UNLOCKED)
    return found


def figure_of(result: Result, by_time: bool) -> str:
    """What a list ranks the result by."""
    if not by_time:
        return str(result.tally.score)
    return "" if result.time is None else clock_text(result.time)


def list_title(course: Words, outdoors: bool) -> Words:
    return course if outdoors else _APART.format(course=course)


def csv_text(headings: list[Text], rows: list[list[Cell]], language: Language) -> str:
    """The byte order mark tells Excel that it is UTF-8."""

    def field(cell: Cell) -> str:
        if cell is None or isinstance(cell, int):
            return "" if cell is None else str(cell)
        words = say(cell, language)
        # A spreadsheet would run a name that starts like a formula.
        guard = "'" if words.lstrip()[:1] in _FORMULA_STARTS else ""
        return '"' + guard + words.replace('"', '""') + '"'

    lines = [[field(heading) for heading in headings]] + [list(map(field, row)) for row in rows]
    return "\ufeff" + "".join([",".join(line) + "\r\n" for line in lines])


def result_table(
    entries: Sequence[tuple[Words, bool, int | None, Result]],
) -> tuple[list[Text], list[list[Cell]]]:
    """Headings, and a row for each course name, whether it ranks by time, place and result."""
    all_splits = [splits(result, by_time) for _, by_time, _, result in entries]
    most = max([len(own) for own in all_splits] + [0])
    rows: list[list[Cell]] = []
    for (course, _, place, result), own in zip(entries, all_splits):
        tally = result.tally
        row: list[Cell] = [list_title(course, result.is_outdoors()), place, result.name]
        row += [result.status, result.time, tally.score]
        row.append(" ".join([miss.code for miss in tally.missed]))
        row += [cell for split in own for cell in split]
        row += [None] * (2 * (most - len(own)))
        row += [tally.penalty, " ".join([miss.code for miss in result.credited]), result.source]
        rows.append(row)
    middle = [heading.format(n=count + 1) for count in range(most) for heading in _SPLIT]
    return list(_OPENING) + middle + list(_CLOSING), rows
