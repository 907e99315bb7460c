"""A result as JSON: what a hand-in link carries, and what the organiser's phone stores."""

from collections.abc import Callable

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

_KINDS: dict[str, Callable[[Json], bool]] = {
    "id": lambda value: is_text(value) and len(value) == 16 and not value.strip("0123456789abcdef"),
    "text": is_text,
    "measure": lambda value: is_number(value, 0, 1e10),
    "count": lambda value: is_whole(value) and is_number(value, -1e12, 1e12),
    "flag": lambda value: value in (0, 1),
    "source": lambda value: value in SOURCES,
    "status": lambda value: value in STATUSES,
}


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
    course, _, _, locked = _row(data.get("course"), "id text text flag")
    run, name, source, started, clock = _row(data.get("run"), "text text source measure? measure")
    status, reason, earned, penalty = _row(data.get("end"), "status text? count count")
    taken = _rows(data.get("punches"), "text measure flag count? count")
    punches = [Punch(code, at, bool(counts), place, n) for code, at, counts, place, n in taken]
    misses = _rows(data.get("missed"), "text measure? count? count")
    missed, valid = [Miss(*miss) for miss in misses], status != "MissingPunch"
    tally = Tally(max(0, earned - penalty), punches, missed, valid, penalty, earned)
    return Result(run, name, source, course, status, started, clock, reason, tally, bool(locked))


def _row(values: Json, kinds: str) -> list[Json]:
    """A list with one value of each of these `_KINDS`. A question mark allows None."""
    if not isinstance(values, list) or len(values) != len(kinds.split()):
        raise BadShare
    for value, kind in zip(values, kinds.split()):
        if not (kind.endswith("?") if value is None else _KINDS[kind.rstrip("?")](value)):
            raise BadShare
    return values


def _rows(rows: Json, kinds: str) -> list[list[Json]]:
    if not isinstance(rows, list):
        raise BadShare
    return [_row(values, kinds) for values in rows]
