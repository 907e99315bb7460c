"""Score: controls in any order, within a time limit."""

import math
from dataclasses import dataclass, field

from minicade.core.rules import Json
from minicade.core.text import Text

from ..course import Course, Thing
from ..events import Ended, RunEvent
from ..plugin import Plugin, Punch, Step, Tally
from ..surroundings import Arrival, Surroundings
from .classic import NEEDS_ENDS

TIME_LIMIT_S = 3600
PENALTY = 10
FLAT_POINTS = 10
BONUS_POINTS = 30
HAZARD_POINTS = 20


@dataclass
class Sheet:
    limit: float
    taken: dict[str, Json] = field(default_factory=dict)  # clock and turn, by id
    points: int = 0
    late: bool = False
    last_punch: float = -1
    came_home: float | None = None  # the first arrival at the finish after the last punch


class Score(Plugin):
    state: Sheet

    def __init__(self, course: Course, around: Surroundings) -> None:
        super().__init__(course, around)
        self.controls = course.of("control", "collectible")
        self.state = Sheet(course.number("timeLimitS", 0) or TIME_LIMIT_S)

    def problem(self) -> Text | None:
        return NEEDS_ENDS if self.course.start is None or self.course.goal is None else None

    def worth(self, thing: Thing) -> int:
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
        sheet = self.state
        events: list[RunEvent] = []
        for arrival in step.arrivals:
            events += self._arrive(arrival)
            if arrival.thing is self.course.goal and self._is_done(arrival.clock):
                return events + [Ended("finished", arrival.clock)]
        if step.clock >= sheet.limit and not sheet.late:
            events.append(RunEvent("time_up"))
        sheet.late = step.clock >= sheet.limit
        home = self.finish_clock()
        if sheet.came_home is None:
            sheet.came_home = home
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
        punches = [Punch(code, at) for _, code, at in taken]
        missed = self.misses(self.controls, list(self.state.taken))
        return Tally(max(0, self.state.points - penalty), punches, missed, True, penalty)

    def _is_done(self, clock: float) -> bool:
        taken = self.state.taken
        return clock >= self.state.limit or all(thing.id in taken for thing in self.controls)

    def _arrive(self, arrival: Arrival) -> list[RunEvent]:
        sheet, thing = self.state, arrival.thing
        if thing is self.course.goal and sheet.came_home is None:
            sheet.came_home = arrival.clock
        if thing.kind == "hazard":
            cost = min(sheet.points, thing.worth(HAZARD_POINTS))
            sheet.points -= cost
            return [RunEvent("hazard_hit", thing, -cost)]
        if thing.kind not in ("control", "collectible", "bonus") or thing.id in sheet.taken:
            return []
        sheet.taken[thing.id] = [arrival.clock, len(sheet.taken)]
        sheet.points += self.worth(thing)
        sheet.limit += thing.seconds
        sheet.last_punch, sheet.came_home = arrival.clock, None
        name = "control_punched" if thing.kind == "control" else "item_collected"
        return [RunEvent(name, thing, self.worth(thing))]
