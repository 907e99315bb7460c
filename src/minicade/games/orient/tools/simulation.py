"""How a course fares under GPS error: missed and false punches at each radius."""

import math
import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import combinations

from minicade.core.rules import Json
from minicade.core.text import Text
from minicade.studio.statistics import wilson_interval
from minicade.studio.sweep import IN_PROCESS, Runner
from minicade.support.csv_files import Row, RowSink, no_rows

from ..rules.course import DEFAULT_RADIUS_M, Course
from ..rules.geometry import Point
from ..rules.level import read_level
from ..rules.surroundings import Surroundings, Visits
from ..rules.telemetry import Telemetry
from .runners import route_through, walk, with_gps_error

RADII = (5, 10, 15, 20, 25)
# A runner who was never this near a flag did not visit it.
VISIT_M = 15
_WINDOW_S = 30

COLUMNS = (
    Text("simulated_runner", "模拟跑者"),
    Text("radius_m", "半径（米）"),
    Text("visits", "到点次数"),
    Text("missed", "漏打"),
    Text("false", "误打"),
    Text("missed_controls", "漏打的检查点"),
    Text("false_controls", "误打的检查点"),
)


@dataclass
class RadiusReport:
    radius: float
    visits: int = 0
    missed: Counter[str] = field(default_factory=Counter)
    false: Counter[str] = field(default_factory=Counter)

    def cells(self) -> Row:
        codes = [" ".join(faults.elements()) for faults in (self.missed, self.false)]
        return [self.radius, self.visits, self.missed.total(), self.false.total(), *codes]

    def to_json(self) -> Json:
        missed, false, visits = self.missed.total(), self.false.total(), max(1, self.visits)
        return {
            "radiusM": self.radius,
            "visits": self.visits,
            "missed": missed,
            "missedRate": round(missed / visits, 5),
            "missedRate99": [round(end, 5) for end in wilson_interval(missed, visits)],
            "false": false,
            "falseRate": round(false / visits, 5),
            "missedByControl": dict(self.missed.most_common()),
            "falseByControl": dict(self.false.most_common()),
        }


@dataclass(frozen=True)
class Simulation:
    course: str
    runners: int
    error: float
    radii: list[RadiusReport]
    too_close: list[tuple[str, str, float]]

    def to_json(self) -> Json:
        return {
            "course": self.course,
            "runners": self.runners,
            "errorM": self.error,
            "radii": [report.to_json() for report in self.radii],
            "tooClose": [{"codes": [a, b], "distanceM": metres} for a, b, metres in self.too_close],
        }


def simulate(
    level: Json,
    radii: Sequence[float] = RADII,
    runners: int = 200,
    error: float = 5,
    seed: int = 1,
    runner: Runner = IN_PROCESS,
    write_row: RowSink = no_rows,
) -> Simulation:
    """Send simulated runners round a course, through the punching code that the phone runs.

    `write_row` gets the `COLUMNS` of each runner at each radius.
    """
    reports = [RadiusReport(radius) for radius in radii]
    task = partial(_one_runner, level, radii, error, seed)
    for number, outcome in enumerate(runner.map(task, range(runners)), 1):
        for total, one in zip(reports, outcome):
            total.visits += one.visits
            total.missed += one.missed
            total.false += one.false
            write_row([number, *one.cells()])
    return Simulation(level["name"], runners, error, reports, too_close(level, error))


def too_close(level: Json, error: float) -> list[tuple[str, str, float]]:
    """Pairs whose circles overlap, or where a runner at one flag may well punch the other."""
    radius = level.get("radius", DEFAULT_RADIUS_M)
    pairs = []
    for a, b in combinations(read_level(level).of("start", "control", "finish"), 2):
        metres = math.dist(a.at, b.at)
        if "control" in (a.kind, b.kind) and metres < max(2 * radius, radius + 3 * error):
            pairs.append((a.id, b.id, round(metres, 1)))
    return sorted(pairs, key=lambda pair: pair[2])


def _one_runner(
    level: Json, radii: Sequence[float], error: float, seed: int, number: int
) -> list[RadiusReport]:
    rng, course = random.Random(f"{seed}:{number}"), read_level(level)
    stops = course.route() if course.order else course.of("start", "collectible", "exit")
    truth = walk(route_through([stop.at for stop in stops], rng), rng.uniform(2, 4.5))
    measured = with_gps_error(truth, error, rng)
    visits, second = [], 0
    for stop in stops:
        second = next(
            at for at in range(second, len(truth)) if math.dist(truth[at], stop.at) < 0.01
        )
        if stop.kind in ("control", "collectible"):
            visits.append((stop.id, second))
    reports = []
    for radius in radii:
        report = RadiusReport(radius, len(visits))
        for code, stays in _stays(read_level(level | {"radius": radius}), measured).items():
            for began, ended in stays:
                during = truth[max(0, began - _WINDOW_S) : ended + _WINDOW_S]
                if min(math.dist(place, course.by_id[code].at) for place in during) > VISIT_M:
                    report.false[code] += 1
            for second in (second for visited, second in visits if visited == code):
                if not any(a - _WINDOW_S <= second <= b + _WINDOW_S for a, b in stays):
                    report.missed[code] += 1
        reports.append(report)
    return reports


def _stays(course: Course, measured: Sequence[Point]) -> dict[str, list[list[int]]]:
    """For each control, the seconds at which each punch began and its stay ended."""
    stays: dict[str, list[list[int]]] = {one.id: [] for one in course.of("control", "collectible")}
    telemetry, around = Telemetry(), Surroundings(course, Visits())
    for second, place in enumerate(measured):
        stride = telemetry.record(second, place, 0)
        arrivals, left = around.follow(stride) if stride else ([], [])
        for arrival in arrivals:
            stays.get(arrival.thing.id, []).append([second, len(measured)])
        for thing in left:
            if thing.id in stays:
                stays[thing.id][-1][1] = second
    return stays
