"""A course: the objects on the ground, their order and the mode's settings."""

import binascii
from dataclasses import dataclass, field

from minicade.core.rules import Json

from .geometry import Point, distance, distance_outside
from .plane import Plane

DEFAULT_RADIUS_M = 15
KINDS = ("start", "finish", "control", "collectible", "bonus", "hazard", "trigger", "zone", "exit")
AREAS = ("zone", "hazard")
ONLY_ONE = ("start", "finish", "exit")
NUMBER_SETTINGS = ("timeLimitS", "penalty", "flatPoints", "lengthM", "growM", "windowS", "comboS")
_HALF_AN_ID = 8


@dataclass
class Thing:
    """One object of a course: a circle, or for an area perhaps a polygon."""

    id: str
    kind: str
    lat: float
    lon: float
    at: Point
    radius: float
    outline: list[Point] = field(default_factory=list)
    points: int | None = None
    seconds: float = 0  # added to the time limit by a bonus
    text: str = ""  # shown by a trigger
    reveals: list[str] = field(default_factory=list)  # hidden until this trigger is reached

    def distance_outside(self, point: Point) -> float:
        """Metres to the edge, negative inside."""
        if self.outline:
            return distance_outside(point, self.outline)
        return distance(point, self.at) - self.radius

    def worth(self, default: int) -> int:
        return default if self.points is None else self.points


@dataclass(eq=False)
class Course:
    """A level's objects and settings."""

    name: str
    mode: str
    plane: Plane
    things: list[Thing]
    order: list[str]  # control ids, which may repeat
    settings: dict[str, Json]
    locked: bool = False  # for an event: no position shown, no simulation and no editing

    def __post_init__(self) -> None:
        self.by_id = {thing.id: thing for thing in self.things}
        starts, goals = self.of("start"), self.of("exit") + self.of("finish")
        self.start = starts[0] if starts else None
        self.goal = goals[0] if goals else None

    def of(self, *kinds: str) -> list[Thing]:
        return [thing for thing in self.things if thing.kind in kinds]

    def number(self, setting: str, default: float) -> float:
        value = self.settings.get(setting)
        return value if isinstance(value, (int, float)) else default

    def route(self) -> list[Thing]:
        """The start, the controls in order and the finish."""
        stops = [self.start] + [self.by_id[code] for code in self.order] + [self.goal]
        return [stop for stop in stops if stop is not None]


def course_id(course: Course) -> str:
    """An id that tells whether two results come from one course. Both runtimes agree on it.

    The first half stands for the mode and the places, and the second for all other rules.
    The name and the lock are left out, so changing them keeps a course's results.
    """
    layout = [course.mode] + course.order
    rules = [course.settings.get("points", "file")]
    rules += [round(100 * course.number(name, -1)) for name in NUMBER_SETTINGS]
    for thing in course.things:
        layout += [thing.id, thing.kind, f"{round(thing.lat * 1e7)} {round(thing.lon * 1e7)}"]
        rules += [round(100 * thing.radius), thing.points, round(thing.seconds)] + thing.reveals
        rules += [round(100 * metres) for corner in thing.outline for metres in corner]
    return checksum(layout) + checksum([str(rule) for rule in rules])


def same_layout(one: str, other: str) -> bool:
    return one[:_HALF_AN_ID] == other[:_HALF_AN_ID]


def checksum(parts: list[str]) -> str:
    total = 0
    for part in parts:
        total = binascii.crc32((part + "\n").encode(), total)
    return f"{total:08x}"
