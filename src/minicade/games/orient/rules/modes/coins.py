"""Coins: clear a zone against the clock, with combos and an optional exit."""

from dataclasses import dataclass, field

from minicade.core.rules import Json

from ..course import Course, Thing
from ..plugin import Ended, RunEvent, Step
from ..surroundings import Arrival, Surroundings
from .collecting import Collecting
from .score import pay_for_hazard

TIME_LIMIT_S = 600
COMBO_S = 25
TOP_MULTIPLIER = 5
AREA_POINTS = 100


@dataclass
class CoinsState:
    limit: float
    taken: list[Json] = field(default_factory=list)  # id and clock
    points: int = 0
    combo: int = 0  # items in the current chain
    cleared: list[str] = field(default_factory=list)  # zones
    came_home: float | None = None  # the first arrival at the exit after the last item


class Coins(Collecting):
    state: CoinsState
    bonus_points = 50

    def __init__(self, course: Course, around: Surroundings) -> None:
        super().__init__(course, around)
        self.combo_window = course.number("comboS", COMBO_S)
        self.state = CoinsState(course.number("timeLimitS", 0) or TIME_LIMIT_S)

    def pickups(self) -> list[Json]:
        return self.state.taken

    def multiplier(self) -> int:
        return max(1, min(self.state.combo, TOP_MULTIPLIER))

    def advance(self, step: Step) -> list[RunEvent]:
        state, goal = self.state, self.course.goal
        events: list[RunEvent] = []
        for arrival in step.arrivals:
            if arrival.clock > state.limit:
                break
            events += self._expire_combo(arrival.clock) + self._arrive(arrival)
            if self.is_cleared_at(arrival.thing):
                return events + [Ended("cleared", arrival.clock)]
        if step.clock >= state.limit:
            # Where there is an exit, the run counts only if the runner is at it in time.
            home = self.finish_clock()
            safe = goal is None or (home is not None and home <= state.limit)
            return events + [Ended("time_up", state.limit, safe)]
        if any(thing.kind == "zone" for thing in step.left) and not self._in_a_zone():
            events += self._break_combo()
        return events + self._expire_combo(step.clock)

    def can_restart(self) -> bool:
        return not self.state.taken

    def deadline(self) -> float | None:
        state = self.state
        return min(state.limit, self._combo_ends()) if state.combo else state.limit

    def track_end_clock(self) -> float | None:
        return self.state.came_home

    def _arrive(self, arrival: Arrival) -> list[RunEvent]:
        state, thing = self.state, arrival.thing
        if thing is self.course.goal and state.came_home is None:
            state.came_home = arrival.clock
        if thing.kind == "hazard":
            return [pay_for_hazard(state, thing)] + self._break_combo()
        if not self.can_take(thing):
            return []
        state.taken.append([thing.id, arrival.clock])
        state.combo += 1
        state.limit += thing.seconds
        state.came_home = self.finish_clock()
        worth = self.points_for(thing) * self.multiplier()
        state.points += worth
        events = [RunEvent("item_collected", thing, worth)]
        if state.combo == 2:
            events.append(RunEvent("combo_started", thing, state.combo))
        return events if thing.kind == "bonus" else events + self._clear_areas(thing)

    def _clear_areas(self, coin: Thing) -> list[RunEvent]:
        """Reward each zone whose last coin this was. With no zone, the whole course is one."""
        zones, remaining = self.course.of("zone"), self.remaining()
        if not zones and not remaining:
            self.state.points += AREA_POINTS
            return [RunEvent("area_cleared", None, AREA_POINTS)]
        events = []
        for zone in [zone for zone in zones if zone.distance_outside(coin.at) <= 0]:
            if all(zone.distance_outside(other.at) > 0 for other in remaining):
                self.state.cleared.append(zone.id)
                self.state.points += zone.worth(AREA_POINTS)
                events.append(RunEvent("area_cleared", zone, zone.worth(AREA_POINTS)))
        return events

    def _in_a_zone(self) -> bool:
        return any(self.around.since(zone) is not None for zone in self.course.of("zone"))

    def _combo_ends(self) -> float:
        last: float = self.state.taken[-1][1]
        return last + self.combo_window

    def _expire_combo(self, clock: float) -> list[RunEvent]:
        return self._break_combo() if self.state.combo and clock >= self._combo_ends() else []

    def _break_combo(self) -> list[RunEvent]:
        chain, self.state.combo = self.state.combo, 0
        return [RunEvent("combo_broken", None, chain)] if chain >= 2 else []
