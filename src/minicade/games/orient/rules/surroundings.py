"""Which objects the runner reaches and leaves. It knows what objects are, and no mode."""

from dataclasses import dataclass, field

from .course import Course, Thing
from .geometry import Point, between, distance, distance_to_segment, share_to_circle
from .plane import rounded
from .telemetry import Stride

# An object is left only this far outside it, so jitter at the edge is one visit.
LEAVING_MARGIN_M = 5
# A hazard is entered only this far inside it: the runner gets the benefit of the doubt.
HAZARD_MARGIN_M = 5
SINCE_THE_START = -1.0
_POLYGON_STEP_M = 3


@dataclass
class Arrival:
    thing: Thing
    clock: float


@dataclass
class Visits:
    inside: dict[str, float] = field(default_factory=dict)  # the clock on arrival, by id
    fired: list[str] = field(default_factory=list)  # triggers
    closest: dict[str, float] = field(default_factory=dict)  # metres, by control or collectible


class Surroundings:
    """Which of a course's objects the runner is in."""

    def __init__(self, course: Course, visits: Visits) -> None:
        self.course = course
        self.visits = visits
        self._things = [thing for thing in course.things if thing.kind != "start"]
        self._margins = {thing.id: _hazard_margin(thing) for thing in course.of("hazard")}
        self._hidden = self._still_hidden()
        # Nothing can happen at an object until the runner has covered the distance to it.
        self._travelled = 0.0
        self._due = [0.0] * len(self._things)
        self._last: Point | None = None

    def is_hidden(self, thing: Thing) -> bool:
        return thing.id in self._hidden

    def position(self) -> Point | None:
        """Where the runner is, once a fix has come since the start or a reload."""
        return self._last

    def since(self, thing: Thing | None) -> float | None:
        """The clock when the runner came to an object, or None if they are not at it."""
        return None if thing is None else self.visits.inside.get(thing.id)

    def follow(self, stride: Stride) -> tuple[list[Arrival], list[Thing]]:
        """The arrivals along a stride, earliest first, and the objects left by its end."""
        self._travelled += distance(self._last or stride.a, stride.b)
        self._last = stride.b
        found: list[tuple[float, int]] = []
        left: list[Thing] = []
        travelled = self._travelled
        for index in [index for index, due in enumerate(self._due) if due <= travelled]:
            thing = self._things[index]
            if thing.id in self._hidden:
                continue
            share = self._share_to_arrival(thing, stride)
            if share is not None:
                self.visits.inside[thing.id] = stride.time_at(share)
                found.append((stride.time_at(share), index))
            outside = thing.distance_outside(stride.b)
            if thing.id in self.visits.inside and outside > LEAVING_MARGIN_M:
                del self.visits.inside[thing.id]
                left.append(thing)
            self._due[index] = travelled + self._free_distance(thing, stride, outside) - 0.1
        return [Arrival(self._things[index], clock) for clock, index in sorted(found)], left

    def fire(self, trigger: Thing) -> bool:
        """Set off a trigger. Each fires once."""
        if trigger.id in self.visits.fired:
            return False
        self.visits.fired.append(trigger.id)
        self._hidden = self._still_hidden()
        return True

    def _still_hidden(self) -> set[str]:
        hidden: set[str] = set()
        shown: set[str] = set()
        for trigger in self.course.of("trigger"):
            (shown if trigger.id in self.visits.fired else hidden).update(trigger.reveals)
        return hidden - shown

    def _share_to_arrival(self, thing: Thing, stride: Stride) -> float | None:
        if thing.id in self.visits.inside:
            return None
        margin = self._margins.get(thing.id, 0.0)
        if thing.outline:
            steps = int(distance(stride.a, stride.b) / _POLYGON_STEP_M) + 1
            for step in range(1, steps + 1):
                if thing.distance_outside(between(stride.a, stride.b, step / steps)) <= -margin:
                    return step / steps
            return None
        if distance_to_segment(thing.at, stride.a, stride.b) > thing.radius - margin:
            return None
        return share_to_circle(stride.a, stride.b, thing.at, thing.radius - margin)

    def _free_distance(self, thing: Thing, stride: Stride, outside: float) -> float:
        """How far the runner can go before the object, or the closest approach, may change."""
        free = LEAVING_MARGIN_M - outside if thing.id in self.visits.inside else outside
        if thing.kind not in ("control", "collectible"):
            return free
        near = rounded(distance_to_segment(thing.at, stride.a, stride.b))
        closest = min(near, self.visits.closest.get(thing.id, near))
        self.visits.closest[thing.id] = closest
        return min(free, outside + thing.radius - closest)


def _hazard_margin(hazard: Thing) -> float:
    """The margin, made smaller for a hazard so narrow that it would vanish."""
    if not hazard.outline:
        return min(HAZARD_MARGIN_M, hazard.radius / 2)
    corners = hazard.outline
    across = [between(corners[at], corners[at - len(corners) // 2], 0.5) for at in (0, 1, 2)]
    depth = max([-hazard.distance_outside(point) for point in across + [hazard.at]])
    return max(0.0, min(HAZARD_MARGIN_M, depth / 2))
