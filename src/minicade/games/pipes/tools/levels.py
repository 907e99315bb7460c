"""Read, solve and prove levels."""

import json
from copy import deepcopy
from functools import lru_cache
from pathlib import Path

from minicade.core.checks import BadLevel
from minicade.core.rules import Json
from minicade.core.run import finish
from minicade.core.text import Text, Words, join
from minicade.support.files import read_json
from minicade.support.names import readable
from minicade.support.problems import Problem

from ..rules.board import read_board
from ..rules.daily import daily_level
from ..rules.level_file import (
    MAX_FILE_BYTES,
    MAX_NAME,
    check_file_version,
    examine,
    read_level,
    read_name,
    taps_of,
)
from ..rules.proof import fit_timing, too_fast_on
from ..rules.solver import solve, water_after
from ..rules.timing import DIFFICULTIES, MODE_NAMES
from .folder import line_of, refusing_at_line, unused_fields

MAX_SIDE_TO_SOLVE = 9

_OPENING_LEVELS = 5
_FIELDS = ("version", "name", "grid", "start", "ends", "timing", "chapter", "lesson")
_WORDS = {"chapter": MAX_NAME, "lesson": 80}
_COMPUTED_FIELDS = ("id", "date", "minRotations", "solution", "cellsWet", "playable")
_TOO_FAST = Text(
    'the fewest-turn solution cannot be tapped in time on {modes}; "timing": {timing} would do',
    '在{modes}难度下来不及按最少步数转完；可改用 "timing": {timing}',
)


def read_level_file(path: Path, number: int) -> tuple[Json, list[Problem]]:
    """The solved level that plays as the `number`th, and warnings. Raises `InputError`."""
    data = read_json(path, MAX_FILE_BYTES)
    with refusing_at_line(path):
        level = deepcopy(_solved(json.dumps(read_level(data))))
        level |= {
            name: read_name(data[name], name, _WORDS[name]) for name in _WORDS if name in data
        }
    warnings = unused_fields(path, data, _FIELDS + _COMPUTED_FIELDS)
    taps = taps_of(level)
    too_fast = too_fast_on(level, taps, number <= _OPENING_LEVELS)
    if too_fast:
        line = line_of(path, ["timing"])
        warnings.append(Problem(path, line, _advice(level, too_fast), "warning"))
    level.setdefault("name", dict.fromkeys(("en", "zh"), readable(path.stem)[:MAX_NAME]))
    level["cellsWet"] = len(water_after(read_board(level), taps).cells())
    level["playable"] = {difficulty: difficulty not in too_fast for difficulty in DIFFICULTIES}
    return {"id": str(number)} | level, warnings


@lru_cache(maxsize=1000)  # `play` reads every level again whenever one is saved
def _solved(text: str) -> Json:
    level, fault = finish(examine(json.loads(text)))
    if fault is not None:
        raise BadLevel(fault, ["grid"])
    return level


def file_text(level: Json) -> str:
    """A level file, with a line for each field and for each row of the grid."""
    rows = ",\n".join("    [" + ", ".join(f"{n:2}" for n in row) + "]" for row in level["grid"])
    values = {name: json.dumps(value, ensure_ascii=False) for name, value in level.items()}
    values["grid"] = f"[\n{rows}\n  ]"
    return "{\n" + ",\n".join(f'  "{name}": {text}' for name, text in values.items()) + "\n}\n"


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
    with refusing_at_line(path):
        return solve_level(read_json(path, MAX_FILE_BYTES))
