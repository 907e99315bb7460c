"""A result as JSON: what a hand-in link carries, and what the organiser's phone stores."""

from collections.abc import Callable
from typing import TypeAlias

from minicade.core.checks import is_number, is_whole
from minicade.core.rules import Json
from minicade.core.share import BadShare
from minicade.core.text import Text

from .course import Course
from .level import is_text
from .plugin import Miss, Punch, Tally
from .results import SOURCES, STATUSES, Result, whole

VERSION = 1
_NEWER = Text("This result needs a newer version of the game.", "这份成绩需要更新版本的游戏。")
_CODE_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
_SHORTEST_CODE = 40

_Check: TypeAlias = Callable[[Json], bool]


def is_result(payload: Json) -> bool:
    """Whether a link's payload is a result, and not a course."""
    return isinstance(payload, dict) and "result" in payload


def codes_in(text: str) -> list[str]:
    """The share codes in pasted text, such as a chat: those of links, and bare ones."""
    codes = []
    # A code may run straight into the next link.
    for word in text.replace("play=", " ").replace("https:", " ").replace("http:", " ").split():
        code = word[: len(word) - len(word.lstrip(_CODE_LETTERS))]
        if len(code) >= _SHORTEST_CODE:
            codes.append(code)
    return codes


def dump_result(result: Result, course: Course) -> Json:
    """Lists and whole numbers keep it small enough for a QR code."""
    tally = result.tally
    return {
        "result": VERSION,
        "course": [result.course_id, course.name, course.mode, result.locked],
        "run": [result.id, result.name, result.source, result.started, result.clock],
        "end": [result.status, result.reason, tally.before_penalty(), tally.penalty],
        "punches": [
            [punch.code, whole(punch.clock), int(punch.counts), punch.place, punch.points]
            for punch in tally.punches
        ],
        "missed": [
            [miss.code, miss.closest and whole(miss.closest), miss.place, miss.points]
            for miss in tally.missed
        ],
    }


def course_of(data: Json) -> tuple[str, str]:
    """The name and the mode of a result's course."""
    return data["course"][1], data["course"][2]


def load_result(data: Json) -> Result:
    """Raises `BadShare`: anyone can make a link."""
    if not is_result(data) or not is_whole(data["result"]):
        raise BadShare
    if data["result"] > VERSION:
        raise BadShare(_NEWER)
    course, _, _, locked = _row(data.get("course"), _is_id, is_text, is_text, _is_flag)
    run_id, name, source, started, clock = _row(
        data.get("run"), is_text, is_text, _among(SOURCES), _or_none(_is_time), _is_time
    )
    status, reason, earned, penalty = _row(
        data.get("end"), _among(STATUSES), _or_none(is_text), _is_count, _is_count
    )
    punches = [
        Punch(code, at, bool(counts), place, points)
        for code, at, counts, place, points in _rows(
            data.get("punches"), is_text, _is_time, _is_flag, _or_none(_is_count), _is_count
        )
    ]
    misses = _rows(data.get("missed"), is_text, _or_none(_is_time), _or_none(_is_count), _is_count)
    missed, valid = [Miss(*miss) for miss in misses], status != "MissingPunch"
    tally = Tally(max(0, earned - penalty), punches, missed, valid, penalty, earned)
    return Result(run_id, name, source, course, status, started, clock, reason, tally, bool(locked))


def _row(values: Json, *checks: _Check) -> list[Json]:
    if not isinstance(values, list) or len(values) != len(checks):
        raise BadShare
    if not all(check(value) for check, value in zip(checks, values)):
        raise BadShare
    return values


def _rows(rows: Json, *checks: _Check) -> list[list[Json]]:
    if not isinstance(rows, list):
        raise BadShare
    return [_row(values, *checks) for values in rows]


def _is_id(value: Json) -> bool:
    return is_text(value) and len(value) == 16 and not value.strip("0123456789abcdef")


def _is_time(value: Json) -> bool:
    return is_number(value, 0, 1e10)


def _is_count(value: Json) -> bool:
    return is_whole(value) and is_number(value, -1e12, 1e12)


def _is_flag(value: Json) -> bool:
    return value in (0, 1)


def _among(names: tuple[str, ...]) -> _Check:
    return lambda value: value in names


def _or_none(check: _Check) -> _Check:
    return lambda value: value is None or check(value)
