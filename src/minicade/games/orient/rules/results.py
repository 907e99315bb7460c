"""One runner's result, as the phone and the command line both rank and correct it."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

from .course import course_id
from .plugin import Miss, Tally
from .race import Race, Status

STATUSES = ("OK", "MissingPunch", "DidNotFinish", "DidNotStart")
# `gps` is a run with the game on a phone, and `file` a track from any other device.
OUTDOORS = ("gps", "file")
SOURCES = OUTDOORS + ("simulated", "replayed")
LONGEST_NAME = 40


@dataclass
class Result:
    id: str  # the same in a run's link and in its file
    name: str
    source: str
    course_id: str
    status: Status
    started: float | None = None  # seconds since 1970
    clock: float = 0  # when the run ended
    reason: str | None = None
    tally: Tally = field(default_factory=lambda: Tally(0))
    locked: bool = False  # whether the runner's phone had the course locked
    credited: list[Miss] = field(default_factory=list)  # punches that the organiser gave

    @property
    def time(self) -> int | None:
        """Whole seconds, if the runner finished."""
        return whole(self.clock) if self.status in STATUSES[:2] else None

    def is_outdoors(self) -> bool:
        return self.source in OUTDOORS


AnyResult = TypeVar("AnyResult", bound=Result)


def whole(seconds: float) -> int:
    return int(seconds + 0.5)


def result_of(race: Race, name: str, source: str) -> Result:
    timing, course = race.timing, race.course
    return Result(
        id=f"{source}-{whole(100 * (timing.started or 0))}-{whole(100 * timing.final_clock)}",
        name=name,
        source=source,
        course_id=course_id(course),
        status=race.status(),
        started=timing.started,
        clock=timing.final_clock,
        reason=timing.reason,
        tally=race.tally(),
        locked=course.locked,
    )


def with_credit(result: AnyResult, code: str) -> AnyResult | None:
    """The result with one missed control counted, or None if it did not miss that one."""
    tally = result.tally
    found = [miss for miss in tally.missed if miss.code == code]
    if not found or result.started is None:
        return None
    missed = [miss for miss in tally.missed if miss is not found[0]]
    earned = tally.before_penalty() + found[0].points
    score, valid = max(0, earned - tally.penalty), tally.valid or not missed
    return replace(
        result,
        status="OK" if result.status == "MissingPunch" and valid else result.status,
        tally=replace(tally, score=score, earned=earned, missed=missed, valid=valid),
        credited=result.credited + found[:1],
    )


def ranked(results: Sequence[AnyResult], by_time: bool) -> list[tuple[int | None, AnyResult]]:
    """Best first, each with its place if it has one. Ties share a place."""

    def merit(result: Result) -> tuple[int, int, int]:
        score = 0 if by_time else result.tally.score
        return STATUSES.index(result.status), -score, result.time or 0

    order = sorted([(merit(result), result.name, at) for at, result in enumerate(results)])
    places: dict[tuple[int, int, int], int] = {}
    for count, entry in enumerate(order):
        places.setdefault(entry[0], count + 1)
    return [(places[key] if key[0] == 0 else None, results[at]) for key, _, at in order]


def splits(result: Result, by_time: bool) -> list[tuple[str, int | None]]:
    """Codes and seconds since the start: a course's controls in order, or else what was taken.

    A control that was missed or credited has no time.
    """
    punches = [punch for punch in result.tally.punches if punch.counts]
    lines: list[tuple[int | None, str, int | None]] = [
        (punch.place, punch.code, whole(punch.clock)) for punch in punches
    ]
    untimed = result.credited + (result.tally.missed if by_time else [])
    lines += [(miss.place, miss.code, None) for miss in untimed]
    if by_time:
        lines = sorted([line for line in lines if line[0] is not None], key=lambda one: one[0] or 0)
    return [(code, seconds) for _, code, seconds in lines]
