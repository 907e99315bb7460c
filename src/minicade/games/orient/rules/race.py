"""One runner on a course. It starts the clock, feeds the mode's plugin, and knows no mode."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, TypeAlias

from minicade.core.rules import Move

from .course import AREAS, Course, Thing
from .geometry import Point, between, distance, distance_to_segment, share_to_circle
from .plane import rounded
from .plugin import Ended, Plugin, RunEvent, Step, Tally
from .surroundings import LEAVING_MARGIN_M, SINCE_THE_START, Surroundings, Visits
from .telemetry import LONGEST_GAP_S, Stride, Telemetry

Status: TypeAlias = Literal["OK", "MissingPunch", "DidNotFinish", "DidNotStart"]
PluginMaker: TypeAlias = Callable[[Course, Surroundings], Plugin]

_JOGGING_M_S = 3


@dataclass
class Timing:
    now: float = 0
    at_start: bool = False
    started: float | None = None
    reason: str | None = None  # why the run ended
    finished: bool = False
    final_clock: float = 0


class Race:
    def __init__(self, course: Course, make_plugin: PluginMaker) -> None:
        self.course = course
        self.telemetry = Telemetry()
        self.timing = Timing()
        self._make_plugin = make_plugin
        self.renew(Visits())

    def renew(self, visits: Visits) -> None:
        self.around = Surroundings(self.course, visits)
        self.plugin = self._make_plugin(self.course, self.around)

    def is_over(self) -> bool:
        return self.timing.reason is not None

    def is_running(self) -> bool:
        return self.timing.started is not None and not self.is_over()

    def clock(self, now: float) -> float:
        """Seconds since the start."""
        if self.is_over():
            return self.timing.final_clock
        return 0 if self.timing.started is None else max(0, rounded(now - self.timing.started))

    def tally(self) -> Tally:
        return self.plugin.tally(self.clock(self.timing.now))

    def status(self) -> Status:
        if self.timing.started is None:
            return "DidNotStart"
        if not self.timing.finished:
            return "DidNotFinish"
        return "OK" if self.tally().valid else "MissingPunch"

    def play(self, move: Move) -> list[RunEvent]:
        """Make a move that is known to be well formed."""
        if move[0] == "fix":
            return self.fix(move[1], move[2], move[3], move[4])
        if move[0] == "tick":
            return self.tick(move[1])
        return {"finish": self.finish, "abandon": self.abandon, "end": self.end_track}[move[0]]()

    def fix(self, time: float, lat: float, lon: float, accuracy: float) -> list[RunEvent]:
        time, last_time = rounded(time), self.telemetry.time
        stride = self.telemetry.record(time, self.course.plane.metres(lat, lon), accuracy)
        if stride is None:
            return self.tick(time)
        self.timing.now = max(self.timing.now, time)
        events: list[RunEvent] = []
        departure = self._departure(stride, last_time)
        if departure is not None:
            self._start_clock(departure[0], departure[1])
            stride.a, stride.began = departure[1], max(stride.began, departure[0])
            events.append(RunEvent("started", self.course.start))
        if self.timing.started is None:
            return events
        stride.began, stride.ended = self.clock(stride.began), self.clock(time)
        arrivals, left = self.around.follow(stride)
        for arrival in arrivals:
            events += self._arrive(arrival.thing)
        events += [RunEvent("zone_left", thing) for thing in left if thing.kind in AREAS]
        return events + self._advance(Step(self.clock(time), stride, arrivals, left))

    def tick(self, time: float) -> list[RunEvent]:
        self.timing.now = max(self.timing.now, rounded(time))
        return self._advance(Step(self.clock(self.timing.now))) if self.is_running() else []

    def finish(self) -> list[RunEvent]:
        """Press the Finish button, if it is there."""
        clock = self.plugin.finish_clock() if self.is_running() else None
        return [] if clock is None else [self._end(Ended("finished", clock))]

    def end_track(self) -> list[RunEvent]:
        """A recorded track has no more fixes."""
        clock = self.plugin.track_end_clock() if self.is_running() else None
        if clock is None:
            return [self._end(Ended("track_ended", self.clock(self.timing.now), False))]
        return [self._end(Ended("finished", clock))]

    def abandon(self) -> list[RunEvent]:
        return [self._end(Ended("abandoned", self.clock(self.timing.now), False))]

    def _departure(self, stride: Stride, last_time: float | None) -> tuple[float, Point] | None:
        """When and where this stride starts the clock, if it does."""
        start, timing = self.course.start, self.timing
        if start is None:
            return (stride.ended, stride.b) if timing.started is None else None
        if timing.started is not None and not self.plugin.can_restart():
            timing.at_start = False
            return None
        passed = distance_to_segment(start.at, stride.a, stride.b) <= start.radius
        was_there, timing.at_start = timing.at_start, distance(start.at, stride.b) <= start.radius
        if timing.at_start or not (passed or was_there):
            return None
        if passed:
            share = 1 - share_to_circle(stride.b, stride.a, start.at, start.radius)
            return stride.time_at(share), between(stride.a, stride.b, share)
        if last_time is None or stride.ended - last_time <= LONGEST_GAP_S:
            return stride.ended, stride.b
        # The signal was lost at the start: neither charge for the wait nor give the way for free.
        jogged = start.distance_outside(stride.b) / _JOGGING_M_S
        return rounded(max(last_time, stride.ended - jogged)), stride.b

    def _start_clock(self, time: float, place: Point) -> None:
        self.timing.started = time
        self.telemetry.distance = 0.0
        visits, goal = Visits(), self.course.goal
        # Leaving a start that is also the finish is no arrival at the finish.
        if goal is not None and goal.distance_outside(place) <= LEAVING_MARGIN_M:
            visits.inside[goal.id] = SINCE_THE_START
        self.renew(visits)

    def _arrive(self, thing: Thing) -> list[RunEvent]:
        if thing.kind in AREAS:
            return [RunEvent("zone_entered", thing)]
        if thing.kind == "trigger" and self.around.fire(thing):
            return [RunEvent("triggered", thing)]
        return []

    def _advance(self, step: Step) -> list[RunEvent]:
        events = self.plugin.advance(step)
        for event in events:
            if isinstance(event, Ended) and not self.is_over():
                self._end(event)
        return events

    def _end(self, ended: Ended) -> Ended:
        self.timing.reason, self.timing.finished = ended.reason, ended.finished
        self.timing.final_clock = rounded(ended.clock)
        return ended
