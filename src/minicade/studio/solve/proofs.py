"""Check that the shipped levels can still be won, and in their par, by today's rules."""

from typing import Any

from minicade.core.rules import Json, Rules
from minicade.core.search import Answer, Search
from minicade.core.text import Text
from minicade.studio.content import Content
from minicade.studio.levels.file import LevelFile
from minicade.studio.solve.general import MEMORY, hook_fault, wins
from minicade.studio.solve.memory import finish_within
from minicade.studio.tools import Tools
from minicade.support.problems import Problem, as_warnings

_BUDGET = 50_000  # positions for a level, well over what `generate` proves a par in
_UNPROVED_BUDGET = 30_000  # for all the levels of a game that has no level files

_LEVEL = Text("level {name}: {fault}", "关卡 {name}：{fault}")
_UNWINNABLE = Text("it cannot be won", "无法获胜")
_MEND = Text(
    "{fault}; `minicade solve GAME FILE --save` brings the file up to date",
    "{fault}；可用 `minicade solve GAME FILE --save` 更新这个文件",
)
_NO_WIN = Text(
    "its solution does not win, and no other was found", "记录的解法不能获胜，也没有找到其他解法"
)
_OLD_SOLUTION = Text(
    "its solution does not win, but another of {moves} moves does",
    "记录的解法不能获胜，但另有一个 {moves} 步的解法",
)
_WRONG_PAR = Text(
    "its par is {par}, but the best win takes {moves} moves",
    "标准步数是 {par}，但最佳解法是 {moves} 步",
)
_UNPROVED = Text("no win was found for it", "没有找到它的解法")
_PAR_UNCHECKED = Text(
    "it can be won in par, but the search for a shorter win did not finish",
    "可以按标准步数获胜，但没能搜完是否有更短的解法",
)


def level_problems(rules: Rules[Any], tools: Tools, content: Content) -> list[Problem]:
    """A problem for each level that cannot be won, or whose solution or par no longer holds."""
    if not content.level_files:
        return [] if tools.overrides("solve_level") else _unwinnable(rules, content.levels)
    numbers = {level_id: number for number, level_id in enumerate(content.levels, 1)}
    problems = []
    for file in content.level_files:
        name = f"{numbers[file.id]} ({file.id})" if file.id in numbers else file.id
        if fault := _fault(rules, tools, file):
            found = [Problem(file.path, None, _LEVEL.format(name=name, fault=fault))]
            problems += as_warnings(found) if fault in (_UNPROVED, _PAR_UNCHECKED) else found
    return problems


def _fault(rules: Rules[Any], tools: Tools, file: LevelFile) -> Text | None:
    if file.solution is not None and wins(rules, file.level, file.solution):
        return hook_fault(rules, file.level, file.solution) or _par_fault(rules, tools, file)
    answer = tools.solve_level(rules, file.level, _BUDGET)
    if answer.moves is None:
        unknown = _UNPROVED if file.solution is None else _NO_WIN
        return _UNWINNABLE if answer.verdict == "unsolvable" else unknown
    moves = len(answer.moves)
    if file.par is not None and (moves < file.par or (answer.shortest and moves > file.par)):
        return _MEND.format(fault=_WRONG_PAR.format(par=file.par, moves=moves))
    return None if file.solution is None else _MEND.format(fault=_OLD_SOLUTION.format(moves=moves))


def _par_fault(rules: Rules[Any], tools: Tools, file: LevelFile) -> Text | None:
    """The solution wins. A par that was never proved need only be the solution's length."""
    if file.par is None:
        return None
    moves, verdict = len(file.solution or ()), None
    if file.fields.get("shortest") is not False:
        if tools.overrides("solve_level"):
            answer = tools.solve_level(rules, file.level, _BUDGET)
        else:
            answer = _exact(rules, file.level, _BUDGET, moves - 1)
        moves, verdict = min(moves, len(answer.moves or file.solution or ())), answer.verdict
    if moves != file.par:
        return _MEND.format(fault=_WRONG_PAR.format(par=file.par, moves=moves))
    return _PAR_UNCHECKED if verdict == "unknown" else None


def _unwinnable(rules: Rules[Any], levels: dict[str, Json]) -> list[Problem]:
    """Only a warning if no level has a win, since a game may be played for its score alone."""
    budget = _UNPROVED_BUDGET // max(1, len(levels))
    verdicts = {name: _exact(rules, level, budget).verdict for name, level in levels.items()}
    problems = [
        Problem(None, None, _LEVEL.format(name=name, fault=_UNWINNABLE))
        for name, verdict in verdicts.items()
        if verdict == "unsolvable"
    ]
    return problems if "solvable" in verdicts.values() else as_warnings(problems)


def _exact(rules: Rules[Any], level: Json, budget: int, most_moves: int | None = None) -> Answer:
    search = Search(rules, level, rules.start(level))
    return finish_within(search, search.shortest_win(budget, most_moves), MEMORY)
