"""Real, simulated and replayed fixes and heading, behind one interface."""

from collections.abc import Callable
from typing import TypeAlias

from minicade.core.app import App
from minicade.core.checks import is_number
from minicade.core.rules import Json, Move

from .geometry import Point, ahead, bearing, distance
from .plane import Plane, tidy, tidy_degrees

Listener: TypeAlias = Callable[[Move], object]

SPEEDS = (1, 2, 4, 8, 15, 30, 60, 120, 300, 1000)
RUNNING_M_S = 3.5
_FRAME_MS = 200
_MOST_FIXES_A_FRAME = 200


class Sensor:
    """Gives its listener moves: fixes, and `["end"]` if it runs out."""

    name: str

    def __init__(self, app: App) -> None:
        self.app = app
        self.heading: float | None = None  # degrees clockwise from north
        self.trouble: str | None = None  # denied, insecure, unsupported or unavailable

    def start(self, listener: Listener) -> None:
        self.listener = listener

    def stop(self) -> None:
        """Give no more moves."""

    def now(self) -> float:
        """Seconds since 1970, on the same clock as the fixes."""
        raise NotImplementedError

    def wake_at(self) -> int | None:
        """The `app.clock` time at which to call `on_wake`."""
        return None

    def on_wake(self) -> None:
        """Give the moves that are due."""


class Gps(Sensor):
    """The device's own, through the host's "location" feature. Its clock never pauses."""

    name = "gps"

    def start(self, listener: Listener) -> None:
        super().start(listener)
        self.trouble, self._on = None, True
        self.app.device.request("watch_location", {}, None, self._fail, self._update)

    def stop(self) -> None:
        self._on = False
        self.app.device.request("stop_location", {})

    def now(self) -> float:
        return tidy(self.app.now / 1000)

    def _fail(self, reason: Json) -> None:
        self.trouble = reason if reason in ("denied", "insecure") else "unsupported"

    def _update(self, reading: Json) -> None:
        if not self._on:
            return
        if "heading" in reading:
            self.heading = reading["heading"]
        elif is_number(reading.get("lat"), -90, 90) and is_number(reading.get("lon"), -180, 180):
            self.trouble = None
            place = [tidy_degrees(reading["lat"]), tidy_degrees(reading["lon"])]
            self.listener(["fix", self.now()] + place + [tidy(min(reading["accuracy"], 1e6))])
        else:
            self.trouble = "unavailable"


class Paced(Sensor):
    """A sensor with a clock of its own, which can run fast and stops with the game."""

    def __init__(self, app: App, time: float, speed: int) -> None:
        super().__init__(app)
        self.speed = speed
        self.paused = False
        self._time = time
        self._woken = app.clock

    def now(self) -> float:
        return self._time

    def change_speed(self, steps: int) -> None:
        self.speed = SPEEDS[max(0, min(len(SPEEDS) - 1, SPEEDS.index(self.speed) + steps))]

    def toggle_pause(self) -> None:
        self.paused, self._woken = not self.paused, self.app.clock

    def wake_at(self) -> int | None:
        return None if self.paused else self._woken + _FRAME_MS

    def on_wake(self) -> None:
        if not self.paused:
            elapsed, self._woken = min(1000, self.app.clock - self._woken), self.app.clock
            self._advance(elapsed / 1000)

    def _advance(self, real_seconds: float) -> None:
        raise NotImplementedError


class Simulated(Paced):
    """A runner who is steered by keys, or sent to a tapped point."""

    name = "simulated"

    def __init__(self, app: App, plane: Plane, at: Point, time: float) -> None:
        super().__init__(app, time, 8)
        self.plane = plane
        self.at = at
        self.waypoint: Point | None = None
        self.direction: Point = (0, 0)
        self._owed = 0.0

    def start(self, listener: Listener) -> None:
        super().start(listener)
        self._report()

    def is_moving(self) -> bool:
        return self.waypoint is not None or distance(self.direction, (0, 0)) > 0

    def _advance(self, real_seconds: float) -> None:
        # Time runs fast only on the move, so a player can stop and think.
        self._owed += real_seconds * (self.speed if self.is_moving() else 1)
        self._owed = min(self._owed, _MOST_FIXES_A_FRAME)
        while self._owed >= 1:
            was_moving = self.is_moving()
            self._owed, self._time = self._owed - 1, tidy(self._time + 1)
            self._stride()
            self._report()
            if was_moving and not self.is_moving():
                self._owed = 0

    def _stride(self) -> None:
        if distance(self.direction, (0, 0)) > 0:
            self.waypoint, self.heading = None, bearing((0, 0), self.direction)
            self.at = ahead(self.at, self.heading, RUNNING_M_S)
        elif self.waypoint is not None and distance(self.at, self.waypoint) <= RUNNING_M_S:
            self.at, self.waypoint = self.waypoint, None
        elif self.waypoint is not None:
            self.heading = bearing(self.at, self.waypoint)
            self.at = ahead(self.at, self.heading, RUNNING_M_S)

    def _report(self) -> None:
        lat, lon = self.plane.degrees(self.at[0], self.at[1])
        self.listener(["fix", self._time, lat, lon, 3])


class Replayed(Paced):
    """The fixes of a recorded track."""

    name = "replayed"

    def __init__(self, app: App, fixes: list[Move]) -> None:
        super().__init__(app, fixes[0][1], 15)
        self._fixes = fixes
        self._given = 0

    def _advance(self, real_seconds: float) -> None:
        self._time += real_seconds * self.speed
        for fix in self._fixes[self._given : self._given + _MOST_FIXES_A_FRAME]:
            if fix[1] > self._time:
                return
            self._given += 1
            self.listener(fix)
        self._time = self._fixes[self._given - 1][1]
        if self._given == len(self._fixes):
            self.listener(["end"])
