"""Designers' level files: one level, a list of levels, or `{"levels": [...]}`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from minicade.core.checks import BadLevel
from minicade.core.fields import check_version
from minicade.core.rules import Json
from minicade.core.text import Text, Words
from minicade.studio.levels.order import Arranged, Order, files_by_name
from minicade.support.files import parse_json, read_text
from minicade.support.json_source import json_line
from minicade.support.problems import (
    InputError,
    Problem,
    collecting,
    has_errors,
    refuse,
)

from ..rules.layout import VERSION, Layout, read_layout
from ..rules.position import wins
from ..rules.solver import Answer, solve
from ..rules.trails import Trails
from .levels import Level

DEFAULT_BUDGET = 200_000
MAX_LEVELS = 500

_NOT_ONE = Text(
    "this file holds {count} levels; choose one with --level",
    "这个文件有 {count} 个关卡，请用 --level 选一个",
)
_NO_SUCH = Text("there is no level {number} in this file", "这个文件里没有第 {number} 关")
_EMPTY = Text("this file holds no level", "这个文件里没有关卡")
_TOO_MANY = Text("there are more than {most} levels", "关卡超过了 {most} 个")
_IN_LEVEL = Text("level {number}: {reason}", "第 {number} 关：{reason}")
_IMPOSSIBLE = Text("no order of taps clears this board", "无论怎么点都清不空这个棋盘")
_DOOMED = Text(
    "the tile at ({q}, {r}) can never leave: its trail meets a wall or goes round in a circle",
    "({q}, {r}) 的棋子永远出不去：它的路线撞墙或绕圈",
)
_UNDECIDED = Text(
    'no win was found in {budget} positions; add a "solution" that wins',
    '搜索了 {budget} 个局面仍未找到解，请加上一个能通关的 "solution"',
)
_UNPROVED = Text(
    "par could not be proved, so the level shows its author's best, {moves} moves",
    "无法证明最少步数，关卡将显示作者的最好成绩 {moves} 步",
)
_WRONG_PAR = Text('"par" is {stated}, but {par} is used', '"par" 写的是 {stated}，实际采用 {par}')


@dataclass(frozen=True)
class _Entry:
    path: Path
    text: str
    keys: tuple[str | int, ...]  # that lead to it in the file
    data: Json

    def problem(self, reason: Words, clues: Sequence[Json] = (), warning: bool = False) -> Problem:
        """The clues are a field of the level, such as `tiles[2].dir`, and maybe its value."""
        if self.keys:
            reason = _IN_LEVEL.format(number=int(self.keys[-1]) + 1, reason=reason)
        fields = [str(clue).replace("[", ".").replace("]", "") for clue in clues[:1]]
        line = json_line(self.text, [*self.keys, *fields])
        return Problem(self.path, line, reason, "warning" if warning else "error")

    def layout(self) -> Layout:
        try:
            return read_layout(self.data)
        except BadLevel as error:
            raise InputError([self.problem(error.reason, error.clues)]) from None


def solve_file(path: Path, number: int | None = None, budget: int = DEFAULT_BUDGET) -> Answer:
    """Solve a file's only level, or its level `number`, counted from 1."""
    entries = _entries(path)
    if number is None and len(entries) > 1:
        raise refuse(_NOT_ONE.format(count=len(entries)), path)
    if number is not None and not 1 <= number <= len(entries):
        raise refuse(_NO_SUCH.format(number=number), path)
    trails = Trails(entries[(number or 1) - 1].layout())
    return solve(trails, trails.start(), budget)


def read_levels(
    paths: list[Path], order: Order, budget: int = DEFAULT_BUDGET
) -> tuple[list[Level], Arranged[_Entry]]:
    """The files' levels, each solved afresh, and their names. Raises every error at once.

    The second level in `pack.json` is named `pack#2`.
    """
    levels: list[Level] = []
    problems: list[Problem] = []
    entries: dict[str, _Entry] = {}
    for name, path in files_by_name(paths, order.path.parent).items():
        with collecting(problems):
            for number, entry in enumerate(_entries(path), 1):
                entries[f"{name}#{number}" if entry.keys else name] = entry
        if len(entries) > MAX_LEVELS:
            raise refuse(_TOO_MANY.format(most=MAX_LEVELS), path)
    arranged = order.arrange(entries)
    for entry in arranged.kept.values():
        with collecting(problems):
            levels.append(_solved(entry, budget, problems))
    if has_errors(problems):
        raise InputError(problems)
    return levels, replace(arranged, warnings=problems + arranged.warnings)


def _entries(path: Path) -> list[_Entry]:
    text = read_text(path, limit=8 * 1024 * 1024)
    whole = _Entry(path, text, (), parse_json(text, path))
    data, keys = whole.data, list[str]()
    if isinstance(data, dict) and "levels" in data:
        try:
            check_version(data.get("version", VERSION), VERSION)
        except BadLevel as error:
            raise InputError([whole.problem(error.reason, error.clues)]) from None
        data, keys = data["levels"], ["levels"]
    if not isinstance(data, list):
        return [_Entry(path, text, (), data)]
    if not data:
        raise refuse(_EMPTY, path)
    return [_Entry(path, text, (*keys, index), level) for index, level in enumerate(data)]


def _solved(entry: _Entry, budget: int, warnings: list[Problem]) -> Level:
    layout = entry.layout()
    trails = Trails(layout)
    if trails.doomed:
        tile, field = layout.tiles[trails.doomed[0]], f"tiles[{trails.doomed[0]}]"
        raise InputError([entry.problem(_DOOMED.format(q=tile.q, r=tile.r), [field])])
    answer = solve(trails, trails.start(), budget)
    if answer.verdict == "impossible":
        raise InputError([entry.problem(_IMPOSSIBLE)])
    if answer.verdict == "solved":
        level = Level(layout, answer.taps)
    elif wins(layout, entry.data.get("solution")):
        level = Level(layout, entry.data["solution"], proved=False)
        warnings.append(entry.problem(_UNPROVED.format(moves=level.par), warning=True))
    else:
        raise InputError([entry.problem(_UNDECIDED.format(budget=budget))])
    stated = entry.data.get("par", level.par)
    if stated != level.par:
        wrong = _WRONG_PAR.format(stated=str(stated)[:20], par=level.par)
        warnings.append(entry.problem(wrong, ["par"], warning=True))
    return level
