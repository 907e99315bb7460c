"""Classic: the start, the controls in order, and the finish."""

from dataclasses import dataclass, field

from minicade.core.rules import Json
from minicade.core.text import Text

from ..course import Course, Thing
from ..geometry import distance_to_segment
from ..plane import rounded
from ..plugin import Ended, Miss, Plugin, Punch, RunEvent, Step, Tally
from ..surroundings import Surroundings
from ..telemetry import Stride
from .order import extend, judge

# With a control missing, a runner who stays this long at the finish is not just passing it.
STAY_S = 12
NEEDS_ENDS = Text("this mode needs a start and a finish", "这个玩法需要起点和终点")


@dataclass
class ClassicState:
    matches: list[int]  # see `order.extend`
    punches: list[Json] = field(default_factory=list)  # code, clock, and `near` on the way there
    near: dict[str, float] = field(default_factory=dict)  # to repeated controls, since a punch
    heading_for: int = 0  # a place in the order
    previous: str = ""  # the code last punched
    last_punch: float = -1
    came_home: float | None = None  # the first arrival at the finish after the last punch


class Classic(Plugin):
    state: ClassicState

    def __init__(self, course: Course, around: Surroundings) -> None:
        super().__init__(course, around)
        self.order = course.order
        self.state = ClassicState([0] * (len(self.order) + 1))
        self._repeated = [thing for thing in course.things if self.order.count(thing.id) > 1]

    def problem(self) -> Text | None:
        return NEEDS_ENDS if self.course.start is None or self.course.goal is None else None

    def advance(self, step: Step) -> list[RunEvent]:
        state = self.state
        events: list[RunEvent] = []
        if step.stride is not None:
            self._note_approaches(step.stride)
        for arrival in step.arrivals:
            if arrival.thing.id in self.order:
                events += self._punch(arrival.thing, arrival.clock)
            elif arrival.thing is self.course.goal and state.came_home is None:
                state.came_home = arrival.clock
            if state.came_home is not None and self.is_complete():
                break
        if state.came_home is None:
            state.came_home = self.at_goal_since(state.last_punch)
        deadline = self.deadline()
        if state.came_home is not None and (
            self.is_complete() or (deadline is not None and step.clock >= deadline)
        ):
            events.append(Ended("finished", state.came_home))
        return events

    def is_complete(self) -> bool:
        return self.state.matches[-1] == len(self.order)

    def is_past_last(self) -> bool:
        """Whether the last control is punched as the last, and not just passed on the way."""
        to_go = len(self.order) - self.state.heading_for
        return to_go == 0 or (to_go == 2 and self.state.previous == self.order[-1])

    def next_control(self) -> Thing | None:
        """The control that is due, or None if the finish is."""
        if self.state.heading_for == len(self.order):
            return None
        return self.course.by_id[self.order[self.state.heading_for]]

    def can_restart(self) -> bool:
        return not self.state.punches

    def deadline(self) -> float | None:
        since = self.at_goal_since(self.state.last_punch)
        return since + STAY_S if since is not None and self.is_past_last() else None

    def finish_clock(self) -> float | None:
        if self.is_past_last():
            return self.state.came_home
        return self.at_goal_since(self.state.last_punch)

    def track_end_clock(self) -> float | None:
        return self.state.came_home

    def tally(self, clock: float) -> Tally:
        chosen = judge(self.order, [punch[0] for punch in self.state.punches])
        places = [place for place, punch in enumerate(chosen) if punch is None]
        missed = [
            Miss(self.order[place], self._closest(place, chosen), place, 1) for place in places
        ]
        never_counted = {miss.code for miss in missed}
        never_counted -= {self.state.punches[punch][0] for punch in chosen if punch is not None}
        punches = []
        for index, (code, at, _) in enumerate(self.state.punches):
            if index in chosen or code in never_counted:
                place = chosen.index(index) if index in chosen else None
                punches.append(Punch(code, at, place is not None, place))
                never_counted.discard(code)
        return Tally(len(self.order) - len(missed), punches, missed, not missed)

    def _punch(self, control: Thing, clock: float) -> list[RunEvent]:
        state = self.state
        before, was_due = state.matches, state.heading_for
        state.matches = extend(before, self.order, control.id)
        state.heading_for = self._place_after(control.id, before)
        state.previous = control.id
        # A punch that can never count is not kept, so laps of the course add nothing to save.
        if state.matches != before:
            state.punches.append([control.id, clock, state.near])
            state.near = {}
        # Strolling past a control after the course is done does not undo the finish.
        if state.matches[-1] > before[-1] or not self.is_past_last():
            state.last_punch, state.came_home = clock, None
        if state.heading_for == was_due:
            return [RunEvent("other_control", control)]
        events = [RunEvent("control_punched", control, state.heading_for)]
        # Where circles overlap, the runner may stand in the next one already.
        following = self.next_control()
        since = self.around.since(following)
        if following is not None and since is not None and since <= clock:
            events += self._punch(following, clock)
        return events

    def _place_after(self, code: str, before: list[int]) -> int:
        """Where the runner is heading after a punch. Passing another control changes nothing."""
        state = self.state
        due, previous = state.heading_for, state.previous
        places = [place for place, wanted in enumerate(self.order) if wanted == code]
        for place in places:
            # The control that was due, or one that the runner has gone back for.
            if before[place] == place and before[place + 1] == place:
                return place + 1
        if due in places:
            return due + 1
        for place in places:
            # Two later controls in a row show that the runner has gone on without it.
            if place > due and previous != code and self.order[place - 1] == previous:
                return place + 1
        return due

    def _note_approaches(self, stride: Stride) -> None:
        near = self.state.near
        for control in self._repeated:
            metres = rounded(distance_to_segment(control.at, stride.a, stride.b))
            near[control.id] = min(metres, near.get(control.id, metres))

    def _closest(self, place: int, chosen: list[int | None]) -> float | None:
        """The closest approach. For a repeated control, only the legs of that visit count."""
        code, state = self.order[place], self.state
        earlier = [-1] + [punch for punch in chosen[:place] if punch is not None]
        later = [punch for punch in chosen[place:] if punch is not None] + [len(state.punches)]
        legs: list[dict[str, float]] = [punch[2] for punch in state.punches] + [state.near]
        approaches = [leg[code] for leg in legs[earlier[-1] + 1 : later[0] + 1] if code in leg]
        return min(approaches) if approaches else self.around.visits.closest.get(code)
