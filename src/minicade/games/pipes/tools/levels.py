"""Read, solve and prove levels."""

from pathlib import Path

from minicade.core.rules import Json
from minicade.core.run import finish
from minicade.core.text import Text, Words, join
from minicade.support.files import read_json
from minicade.support.names import readable
from minicade.support.problems import Problem, refuse, refusing_bad_level

from ..board import read_board
from ..daily import daily_level
from ..level_file import (
    MAX_FILE_BYTES,
    MAX_NAME,
    check_file_version,
    examine,
    read_level,
    taps_of,
)
from ..proof import OPENING_LEVELS, fit_timing, too_fast_on
from ..solver import solve, water_after
from ..timing import DIFFICULTIES, MODE_NAMES
from .folder import unused_fields

MAX_SIDE_TO_SOLVE = 9

_FIELDS = ("version", "name", "grid", "start", "ends", "timing")
_COMPUTED_FIELDS = ("id", "date", "minRotations", "solution", "cellsWet", "playable")
_TOO_FAST = Text(
    'the fewest-turn solution cannot be tapped in time on {modes}; "timing": {timing} would do',
    '在{modes}难度下来不及按最少步数转完；可改用 "timing": {timing}',
)


def read_level_file(path: Path, number: int) -> tuple[Json, list[Problem]]:
    """The solved level that plays as the `number`th, and warnings. Raises `InputError`."""
    data = read_json(path, MAX_FILE_BYTES)
    with refusing_bad_level(path):
        level, fault = finish(examine(read_level(data)))
    if fault is not None:
        raise refuse(fault, path)
    warnings = unused_fields(path, data, _FIELDS + _COMPUTED_FIELDS)
    taps = taps_of(level)
    too_fast = too_fast_on(level, taps, number <= OPENING_LEVELS)
    if too_fast:
        warnings.append(Problem(path, None, _advice(level, too_fast), "warning"))
    level.setdefault("name", dict.fromkeys(("en", "zh"), readable(path.stem)[:MAX_NAME]))
    level["cellsWet"] = len(water_after(read_board(level), taps).cells())
    level["playable"] = {difficulty: difficulty not in too_fast for difficulty in DIFFICULTIES}
    return {"id": str(number)} | level, warnings


def _advice(level: Json, too_fast: list[str]) -> Text:
    timing = finish(fit_timing(level, taps_of(level)))
    names: list[Words] = [MODE_NAMES[difficulty] for difficulty in too_fast]
    return _TOO_FAST.format(
        modes=join(Text(", ", "、"), names), timing=str(timing).replace("'", '"')
    )


def daily(date: str) -> Json:
    """The level that every player gets on a `YYYY-MM-DD` date."""
    return {"date": date} | finish(daily_level(date))


def solve_level(level: Json) -> Json:
    """`{"solvable", "minRotations", "solution"}` for any board. Raises `InvalidLevel`."""
    check_file_version(level)
    board = read_board(level, MAX_SIDE_TO_SOLVE)
    taps = finish(solve(board))
    return {
        "solvable": taps is not None,
        "minRotations": None if taps is None else len(taps),
        "solution": None if taps is None else [board.place(cell) for cell in taps],
    }


def solve_file(path: Path) -> Json:
    """`solve_level` for a file. Raises `InputError`."""
    with refusing_bad_level(path):
        return solve_level(read_json(path, MAX_FILE_BYTES))
