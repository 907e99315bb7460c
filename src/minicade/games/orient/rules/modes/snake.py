"""Snake: the recent track is the body. Eat, grow, and do not cross it."""

from dataclasses import dataclass, field

from minicade.core.rules import Json

from ..course import Course
from ..geometry import distance
from ..plugin import Ended, RunEvent, Step
from ..surroundings import Arrival, Surroundings
from ..telemetry import Stride
from .body import (
    FORGET_M,
    JOINT_M,
    Crossing,
    Joint,
    find_crossing,
    is_clear,
    trim_to_length,
    trim_to_time,
)
from .collecting import Collecting

LENGTH_M = 150
GROW_M = 40
_SETTLED_M = 45
# Over so short a gap in the fixes, the runner cannot have gone round anything.
_BRIDGE_M = 35


@dataclass
class SnakeState:
    length: float
    limit: float  # 0 for none
    body: list[Joint] = field(default_factory=list)  # tail first
    broken: bool = False  # the way since the last joint is unknown
    crossing: Crossing | None = None  # one that is not yet certain
    eaten: list[Json] = field(default_factory=list)  # id and clock
    points: int = 0
    under_way: bool = False


class Snake(Collecting):
    state: SnakeState
    bonus_points = 30

    def __init__(self, course: Course, around: Surroundings) -> None:
        super().__init__(course, around)
        self.first_length = course.number("lengthM", 0) or LENGTH_M
        self.state = SnakeState(self.first_length, course.number("timeLimitS", 0))

    def pickups(self) -> list[Json]:
        return self.state.eaten

    def window(self) -> float:
        """Seconds of track in the body, or 0 if it is trimmed by length. It grows in step."""
        return self.course.number("windowS", 0) * self.state.length / self.first_length

    def advance(self, step: Step) -> list[RunEvent]:
        snake = self.state
        events: list[RunEvent] = []
        for arrival in step.arrivals:
            if snake.limit and arrival.clock > snake.limit:
                break
            if arrival.thing.kind == "hazard":
                hit = RunEvent("hazard_hit", arrival.thing)
                return events + [hit, Ended("hazard", arrival.clock, False)]
            events += self._eat(arrival)
            if self.is_cleared_at(arrival.thing):
                return events + [Ended("cleared", arrival.clock)]
        if snake.limit and step.clock >= snake.limit:
            return events + [Ended("time_up", snake.limit)]
        if self.window():
            trim_to_time(snake.body, step.clock - self.window())
        if step.stride is not None and self._move_head(step.stride):
            events += [RunEvent("self_collision"), Ended("self_collision", step.clock, False)]
        return events

    def can_restart(self) -> bool:
        return not self.state.under_way

    def deadline(self) -> float | None:
        return self.state.limit or None

    def _eat(self, arrival: Arrival) -> list[RunEvent]:
        snake, thing = self.state, arrival.thing
        if not self.can_take(thing):
            return []
        points = self.points_for(thing)
        snake.eaten.append([thing.id, arrival.clock])
        snake.points += points
        snake.length += self.course.number("growM", GROW_M)
        snake.under_way = True
        if snake.limit:
            snake.limit += thing.seconds
        return [RunEvent("item_collected", thing, points)]

    def _move_head(self, stride: Stride) -> bool:
        """Move the head, and tell whether it has now crossed the body for certain."""
        snake, head, start = self.state, stride.b, self.course.start
        snake.under_way = snake.under_way or start is None or distance(start.at, head) > _SETTLED_M
        if not stride.known and snake.body and distance(snake.body[-1], head) > _BRIDGE_M:
            snake.broken, snake.crossing = True, None
        if not snake.body or distance(snake.body[-1], head) >= JOINT_M:
            snake.body.append([head[0], head[1], stride.ended, 0 if snake.broken else 1])
            snake.broken = False
            found = find_crossing(snake.body) if len(snake.body) > 3 else None
            if found is not None:
                # A second crossing takes the head back to the side that it came from.
                snake.crossing = found if snake.crossing is None else None
            if not self.window():
                trim_to_length(snake.body, snake.length)
        crossing = snake.crossing
        if crossing is None:
            return False
        if distance(crossing, head) > FORGET_M:
            snake.crossing = None
        # One wild fix is no proof: the joint before must then be clear too.
        return is_clear(crossing, head) and (stride.known or is_clear(crossing, snake.body[-2:][0]))
