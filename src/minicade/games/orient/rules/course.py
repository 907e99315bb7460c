"""A course: the objects on the ground, their order and the mode's settings."""

from dataclasses import dataclass, field

from minicade.core.rules import Json

from .geometry import Point, distance, distance_outside
from .plane import Plane

DEFAULT_RADIUS_M = 15
KINDS = (
    "start",
    "finish",
    "control",
    "collectible",
    "bonus",
    "hazard",
    "trigger",
    "zone",
    "exit",
)
AREAS = ("zone", "hazard")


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


class Course:
    """A level's objects and settings."""

    def __init__(
        self,
        name: str,
        mode: str,
        plane: Plane,
        things: list[Thing],
        order: list[str],
        settings: dict[str, Json],
    ) -> None:
        self.name = name
        self.mode = mode
        self.plane = plane
        self.things = things
        self.by_id = {thing.id: thing for thing in things}
        self.order = order  # control ids, which may repeat
        self.settings = settings
        self.locked = False  # for an event: no position shown, no simulation and no editing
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
