"""Score: controls in any order, within a time limit."""

import math
from dataclasses import dataclass, field
from typing import Any

from minicade.core.rules import Json
from minicade.core.text import Text

from ..course import Course, Thing
from ..plugin import Ended, Plugin, RunEvent, Step, Tally
from ..surroundings import Arrival, Surroundings
from .classic import NEEDS_ENDS

TIME_LIMIT_S = 3600
PENALTY = 10
FLAT_POINTS = 10
BONUS_POINTS = 30
HAZARD_POINTS = 20


@dataclass
class ScoreState:
    limit: float
    taken: dict[str, Json] = field(default_factory=dict)  # clock and turn, by id
    points: int = 0
    late: bool = False
    last_punch: float = -1
    came_home: float | None = None  # the first arrival at the finish after the last punch


def pay_for_hazard(state: Any, hazard: Thing) -> RunEvent:
    """Take the hazard's worth from the state's `points`, which never go below zero."""
    cost = min(state.points, hazard.worth(HAZARD_POINTS))
    state.points -= cost
    return RunEvent("hazard_hit", hazard, -cost)


class Score(Plugin):
    state: ScoreState

    def __init__(self, course: Course, around: Surroundings) -> None:
        super().__init__(course, around)
        self.controls = course.of("control", "collectible")
        self.state = ScoreState(course.number("timeLimitS", 0) or TIME_LIMIT_S)

    def problem(self) -> Text | None:
        return NEEDS_ENDS if self.course.start is None or self.course.goal is None else None

    def points_for(self, thing: Thing) -> int:
        if thing.kind == "bonus":
            return thing.worth(BONUS_POINTS)
        scheme = self.course.settings.get("points", "file")
        flat = round(self.course.number("flatPoints", FLAT_POINTS))
        if scheme == "file":
            return thing.worth(flat)
        digits = "".join([letter for letter in thing.id if "0" <= letter <= "9"])[:6]
        if scheme == "flat" or not digits:
            return flat
        return (int(digits) + (9 if scheme == "up" else 0)) // 10 * 10

    def advance(self, step: Step) -> list[RunEvent]:
        state = self.state
        events: list[RunEvent] = []
        for arrival in step.arrivals:
            events += self._arrive(arrival)
            if arrival.thing is self.course.goal and self._is_done(arrival.clock):
                return events + [Ended("finished", arrival.clock)]
        if step.clock >= state.limit and not state.late:
            events.append(RunEvent("time_up"))
        state.late = step.clock >= state.limit
        home = self.finish_clock()
        if state.came_home is None:
            state.came_home = home
        if home is not None and self._is_done(step.clock):
            events.append(Ended("finished", home))
        return events

    def can_restart(self) -> bool:
        return not self.state.taken

    def deadline(self) -> float | None:
        return None if self.state.late else self.state.limit

    def finish_clock(self) -> float | None:
        return self.at_goal_since(self.state.last_punch)

    def track_end_clock(self) -> float | None:
        return self.state.came_home

    def penalty(self, clock: float) -> int:
        """Points lost for each started minute late. Results are in whole seconds."""
        minutes = math.ceil(max(0, math.floor(clock + 0.5) - self.state.limit) / 60)
        return round(minutes * self.course.number("penalty", PENALTY))

    def tally(self, clock: float) -> Tally:
        taken = sorted([(turn, code, at) for code, (at, turn) in self.state.taken.items()])
        penalty = self.penalty(clock)
        punches = self.punches_of([(code, at) for _, code, at in taken])
        missed = self.misses(self.controls, list(self.state.taken))
        earned = self.state.points
        return Tally(max(0, earned - penalty), punches, missed, True, penalty, earned)

    def _is_done(self, clock: float) -> bool:
        taken = self.state.taken
        return clock >= self.state.limit or all(thing.id in taken for thing in self.controls)

    def _arrive(self, arrival: Arrival) -> list[RunEvent]:
        state, thing = self.state, arrival.thing
        if thing is self.course.goal and state.came_home is None:
            state.came_home = arrival.clock
        if thing.kind == "hazard":
            return [pay_for_hazard(state, thing)]
        if thing.kind not in ("control", "collectible", "bonus") or thing.id in state.taken:
            return []
        state.taken[thing.id] = [arrival.clock, len(state.taken)]
        state.points += self.points_for(thing)
        state.limit += thing.seconds
        state.last_punch, state.came_home = arrival.clock, None
        name = "control_punched" if thing.kind == "control" else "item_collected"
        return [RunEvent(name, thing, self.points_for(thing))]
