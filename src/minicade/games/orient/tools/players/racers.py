"""Simulated players of Orienteer. They steer by the dot on the phone, which has GPS error."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from minicade.core.rng import Rng
from minicade.core.rules import Move
from minicade.core.run import Run

from ...rules.course import Thing
from ...rules.geometry import Point, ahead, bearing, distance
from ...rules.modes.classic import Classic
from ...rules.race import Race
from ..gps_error import GpsError
from .routes import is_time_to_go_home, nearest, safe_heading

GPS_ERROR_M = 5

_FIX_S = 2
_PATIENCE_S = 60  # spent on one object, on top of three times what the way should take
_TRIES = 3
_NEARLY_THERE = 1.5  # radii


@dataclass(frozen=True)
class Racer:
    speed: float  # metres a second
    wander: float  # degrees by which their heading strays
    assumes: float  # the share of objects that they turn away from without waiting for the beep
    watches: float  # the share of legs on which they steer round hazards and their own body
    berth: float  # metres that they keep from a hazard
    margin: float  # they turn for home with this many times the time that it needs

    def __call__(self, game: Run[Race], rng: Rng) -> Iterator[Move]:
        return _Outing(self, game.state, Random(rng.next64())).play()


CARELESS = Racer(speed=1.7, wander=30, assumes=0.12, watches=0.4, berth=0, margin=0.9)
CASUAL = Racer(speed=2.2, wander=18, assumes=0.06, watches=0.75, berth=5, margin=1.2)
EXPERT = Racer(speed=3.3, wander=6, assumes=0, watches=1, berth=10, margin=1.3)


class _Outing:
    def __init__(self, racer: Racer, run: Race, dice: Random) -> None:
        self._racer, self._run, self._dice = racer, run, dice
        self._speed = racer.speed * dice.uniform(0.8, 1.2)
        self._gps = GpsError(GPS_ERROR_M, dice, _FIX_S)
        self._place: Point = (run.course.start or run.course.things[0]).at
        self._time = 0
        self._stray = 0.0

    def play(self) -> Iterator[Move]:
        run, course = self._run, self._run.course
        yield self._fix()
        in_order = [course.by_id[code] for code in course.order]
        for thing in in_order if isinstance(run.plugin, Classic) else self._free_choice():
            yield from self._leg(thing, assumes=self._dice.random() < self._racer.assumes)
        if course.goal is not None:
            yield from self._leg(course.goal, assumes=False)
            yield ["finish"]
        if deadline := run.plugin.deadline():
            yield ["tick", self._time + deadline]
        yield ["abandon"]

    def _free_choice(self) -> Iterator[Thing]:
        """The nearest object that the map still shows, for as long as there is time."""
        run, course = self._run, self._run.course
        wanted = course.of("control", "collectible")
        tries = {thing.id: _TRIES for thing in wanted} | {t.id: 1 for t in course.of("trigger")}
        while True:
            taken = {punch.code for punch in run.tally().punches}
            left = [thing for thing in wanted if thing.id not in taken]
            # The count says that something is left, so a trigger may reveal it.
            if left and all(run.around.is_hidden(thing) for thing in left):
                left = course.of("trigger")
            left = [thing for thing in left if tries[thing.id] and not run.around.is_hidden(thing)]
            if not left:
                return
            thing = nearest(run.telemetry.at, left)
            if is_time_to_go_home(run, thing, self._speed, self._racer.margin):
                return
            tries[thing.id] -= 1
            yield thing

    def _leg(self, thing: Thing, assumes: bool) -> Iterator[Move]:
        run, racer, dice = self._run, self._racer, self._dice
        watches, side = dice.random() < racer.watches, 1 if dice.random() < 0.5 else -1
        give_up = self._time + _PATIENCE_S + 3 * distance(self._place, thing.at) / self._speed
        while run.around.since(thing) is None and self._time < give_up:
            if assumes and distance(run.telemetry.at, thing.at) < _NEARLY_THERE * thing.radius:
                return
            heading: float = bearing(run.telemetry.at, thing.at)
            if watches:
                heading = safe_heading(run, thing.at, racer.berth, side)
            self._stray = 0.8 * self._stray + 0.6 * dice.gauss(0, racer.wander)
            self._place = ahead(self._place, heading + self._stray, self._speed * _FIX_S)
            self._time += _FIX_S
            yield self._fix()

    def _fix(self) -> Move:
        x, y = self._gps.measure(self._place)
        return ["fix", self._time, *self._run.course.plane.degrees(x, y), GPS_ERROR_M]
