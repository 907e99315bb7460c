"""Score recorded tracks with the same plugins that run on the phone."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from minicade.core.rules import Json, Move
from minicade.core.text import Language, say
from minicade.studio.sweep import IN_PROCESS, Runner
from minicade.studio.sweep.files import FileContents, FileRead
from minicade.support.problems import InputError, Problem

from ..plugin import Miss, Tally
from ..rules import OrientRules
from ..run import Run, Status
from ..telemetry import WORST_ACCURACY_M
from .tracks import parse_track, track_bytes

_ROUTE_POINTS = 900


@dataclass(frozen=True)
class Result:
    track: Path
    course: int  # an index into the levels
    status: Status
    started: float | None = None  # seconds since 1970
    time: int | None = None  # whole seconds, if the runner finished
    tally: Tally = field(default_factory=lambda: Tally(0))
    reason: str | None = None
    route: list[list[float]] = field(default_factory=list)  # clock, x and y, thinned
    problems: list[Problem] = field(default_factory=list)  # why the track could not be scored

    @property
    def name(self) -> str:
        return self.track.stem


@dataclass(frozen=True)
class Results:
    levels: list[Json]
    results: list[Result]  # in the order of the tracks

    def ranked(self, course: int) -> list[tuple[int | None, Result]]:
        """A course's results, best first, each with its place if it has one. Ties share it."""
        by_time = self.levels[course]["mode"] == "classic"

        def merit(result: Result) -> tuple[int, float, float]:
            standing = ("OK", "MissingPunch", "DidNotFinish", "DidNotStart").index(result.status)
            return standing, 0 if by_time else -result.tally.score, result.time or 0

        ordered = sorted((one for one in self.results if one.course == course), key=merit)
        merits = [merit(result) for result in ordered]
        return [
            (merits.index(merit(result)) + 1 if result.status == "OK" else None, result)
            for result in ordered
        ]

    def courses_run(self) -> list[int]:
        return sorted({result.course for result in self.results})

    def to_json(self, language: Language = "en") -> Json:
        return {"results": [self._result_json(result, language) for result in self.results]}

    def _result_json(self, result: Result, language: Language) -> Json:
        described = {
            "track": str(result.track),
            "course": self.levels[result.course]["name"],
            "status": result.status,
            "timeS": result.time,
            "score": result.tally.score,
            "penalty": result.tally.penalty,
            "reason": result.reason,
            "punches": [
                {"code": punch.code, "timeS": whole(punch.clock), "counts": punch.counts}
                for punch in result.tally.punches
            ],
            "missed": [
                {"code": miss.code, "closestM": miss.closest and round(miss.closest, 1)}
                for miss in result.tally.missed
            ],
        }
        if result.problems:
            described["error"] = "; ".join(say(one.message, language) for one in result.problems)
        return described


def whole(seconds: float) -> int:
    return int(seconds + 0.5)


def replay(level: Json, fixes: Sequence[Move]) -> Run:
    """The run that these fix moves make, ended where they stop."""
    run = OrientRules().start(level)
    for _, time, lat, lon, accuracy in fixes:
        run.fix(time, lat, lon, accuracy)
        if run.is_over():
            return run
    run.end_track()
    return run


def score_tracks(
    levels: list[Json], tracks: Sequence[Path], runner: Runner = IN_PROCESS
) -> Results:
    """Score each track on the level that it fits best. A bad track is a result with problems."""
    files = FileContents(tracks, track_bytes)
    return Results(levels, list(runner.map(partial(_score_track, levels), files)))


def _score_track(levels: list[Json], file: FileRead) -> Result:
    path = file.path
    try:
        fixes = parse_track(file.data(), path).fixes()
    except InputError as error:
        return Result(path, 0, "DidNotStart", problems=error.problems)
    runs = [replay(level, fixes) for level in levels]
    run = max(runs, key=_fit)
    timing, tally = run.timing, run.tally()
    if timing.started is None:
        _measure_misses(run, tally, fixes)
    time = whole(timing.final_clock) if timing.finished else None
    status, route = run.status(), _route(run, fixes)
    return Result(path, runs.index(run), status, timing.started, time, tally, timing.reason, route)


def _fit(run: Run) -> tuple[bool, int]:
    """A long course with one miss fits better than a short one that happens to lie along it."""
    tally = run.tally()
    taken = sum(punch.counts for punch in tally.punches)
    return run.timing.started is not None, taken - len(tally.missed) + run.timing.finished


def _measure_misses(run: Run, tally: Tally, fixes: Sequence[Move]) -> None:
    """With no start, nothing was measured. Say how near the track came, the start included."""
    places = [run.course.plane.metres(fix[2], fix[3]) for fix in fixes]
    if run.course.start is not None:
        tally.missed.insert(0, Miss(run.course.start.id, None))
    for miss in tally.missed:
        miss.closest = min(math.dist(run.course.by_id[miss.code].at, place) for place in places)


def _route(run: Run, fixes: Sequence[Move]) -> list[list[float]]:
    started = run.timing.started
    if started is None:
        return []
    during = [
        fix
        for fix in fixes
        if -2 <= fix[1] - started <= run.timing.final_clock + 2 and fix[4] <= WORST_ACCURACY_M
    ]
    thinned = during[: -1 : len(during) // _ROUTE_POINTS + 1] + during[-1:]
    points = ((fix[1] - started, *run.course.plane.metres(fix[2], fix[3])) for fix in thinned)
    return [[round(value, 1) for value in point] for point in points]
