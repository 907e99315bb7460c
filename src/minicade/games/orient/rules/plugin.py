"""The contract of a rule plugin, which advances one mode."""

from dataclasses import dataclass, field
from typing import Any

from minicade.core.rules import Event
from minicade.core.text import Text

from .course import Course, Thing
from .surroundings import Arrival, Surroundings
from .telemetry import Stride


class RunEvent(Event):
    """Something that happened in a run, for feedback to answer.

    Every mode gets `started`, `zone_entered`, `zone_left`, `triggered` and `ended`. A plugin adds
    names of its own, such as `control_punched`, `item_collected`, `hazard_hit`, `self_collision`,
    `combo_started`, `combo_broken` and `area_cleared`.
    """

    def __init__(self, name: str, thing: Thing | None = None, value: int = 0) -> None:
        self.name = name
        self.thing = thing
        self.value = value  # points, or a count


class Ended(RunEvent):
    """The run is over, `clock` seconds after its start. A plugin returns this to end it."""

    def __init__(self, reason: str, clock: float, finished: bool = True) -> None:
        super().__init__("ended")
        self.reason = reason
        self.clock = clock
        self.finished = finished


@dataclass
class Step:
    """What a fix, or time alone, has brought. Times are seconds since the start."""

    clock: float
    stride: Stride | None = None
    arrivals: list[Arrival] = field(default_factory=list)
    left: list[Thing] = field(default_factory=list)


@dataclass
class Punch:
    """One line of a run's splits."""

    code: str
    clock: float
    counts: bool = True  # False if it was taken out of order
    place: int | None = None  # in the course's order
    points: int = 0


@dataclass
class Miss:
    code: str
    closest: float | None
    place: int | None = None  # in the course's order
    points: int = 0  # what crediting it would add


@dataclass
class Tally:
    """A run's result so far."""

    score: int
    punches: list[Punch] = field(default_factory=list)
    missed: list[Miss] = field(default_factory=list)
    valid: bool = True  # False turns a finished run into a missing punch
    penalty: int = 0
    earned: int | None = None  # the points before the penalty, which may be fewer than it

    def before_penalty(self) -> int:
        return self.score + self.penalty if self.earned is None else self.earned


class Plugin:
    """One run of one mode. It is made anew whenever the clock starts.

    A subclass keeps all that changes in `self.state`: an object whose attributes hold only
    JSON values. The engine saves and restores it, and never looks inside.
    """

    state: Any

    def __init__(self, course: Course, around: Surroundings) -> None:
        self.course = course
        self.around = around

    def problem(self) -> Text | None:
        """Why the course cannot be played in this mode, if it cannot."""
        return None

    def advance(self, step: Step) -> list[RunEvent]:
        raise NotImplementedError

    def tally(self, clock: float) -> Tally:
        """The result so far, or at the end."""
        raise NotImplementedError

    def can_restart(self) -> bool:
        """Whether leaving the start again restarts the clock."""
        return False

    def deadline(self) -> float | None:
        """The clock at which the mode next needs a step, even if no fix comes."""
        return None

    def finish_clock(self) -> float | None:
        """The time that the Finish button would give, or None to hide the button."""
        return None

    def track_end_clock(self) -> float | None:
        """The time of a track that stops here, or None if it has not finished."""
        return self.finish_clock()

    def at_goal_since(self, last_punch: float) -> float | None:
        """When the runner came to the finish or exit, if they are there, but not before a punch."""
        since = self.around.since(self.course.goal)
        if since is None or max(since, last_punch) < 0:
            return None
        return max(since, last_punch)

    def points_for(self, thing: Thing) -> int:
        """What taking an object is worth by itself."""
        return 0

    def punches_of(self, taken: list[Any]) -> list[Punch]:
        """From pairs of an object's id and the clock."""
        things = self.course.by_id
        return [Punch(code, at, points=self.points_for(things[code])) for code, at in taken]

    def misses(self, things: list[Thing], taken: list[str]) -> list[Miss]:
        closest = self.around.visits.closest
        return [
            Miss(thing.id, closest.get(thing.id), points=self.points_for(thing))
            for thing in things
            if thing.id not in taken
        ]
