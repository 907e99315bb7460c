"""What a run asks of a source of positions, and those that are simulated or replayed."""

from collections.abc import Callable
from typing import TypeAlias

from minicade.core.app import App
from minicade.core.rules import Move
from minicade.core.text import Text

from ...rules.geometry import Point, ahead, bearing, distance
from ...rules.plane import Plane, rounded
from ...rules.recordings import Recording

Listener: TypeAlias = Callable[[Move], object]

SPEEDS = (1, 2, 4, 8, 15, 30, 60, 120, 300, 1000)
RUNNING_M_S = 3.5
STEERING = {"ArrowUp": (0, 1), "ArrowDown": (0, -1), "ArrowLeft": (-1, 0), "ArrowRight": (1, 0)}
STEERING.update({"w": (0, 1), "s": (0, -1), "a": (-1, 0), "d": (1, 0)})
_FRAME_MS = 200
_LONGEST_FRAME_MS = 1500
_MOST_FIXES_A_FRAME = 200


class Sensor:
    """Gives its listener moves: fixes, and `["end"]` if it runs out."""

    name: str
    speed = 1

    def __init__(self, app: App) -> None:
        self.app = app
        self.heading: float | None = None  # degrees clockwise from north

    def start(self, listener: Listener) -> None:
        self.listener = listener

    def stop(self) -> None:
        """Give no more moves."""

    def now(self) -> float:
        """Seconds since 1970, on the same clock as the fixes."""
        raise NotImplementedError

    def blocked(self) -> Text | None:
        """Trouble that waiting will not mend."""
        return None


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

    def is_moving(self) -> bool:
        return True

    def wake_at(self) -> int | None:
        return None if self.paused else self._woken + (_FRAME_MS if self.is_moving() else 1000)

    def catch_up(self) -> None:
        """Give the moves that are due."""
        elapsed, self._woken = self.app.clock - self._woken, self.app.clock
        if not self.paused:
            self._advance(min(elapsed, _LONGEST_FRAME_MS) / 1000)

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
        self._steered: float | None = None  # the heading that the held keys give
        self._held: list[str] = []
        self._owed = 0.0  # seconds still to simulate

    def start(self, listener: Listener) -> None:
        super().start(listener)
        self._report()

    def run_to(self, lat: float, lon: float) -> None:
        self.catch_up()  # the time spent standing must not count at speed
        self.waypoint = self.plane.metres(lat, lon)

    def steer(self, key: str, down: bool, up: float) -> None:
        """`up` is the bearing at the top of the screen."""
        self.catch_up()
        self._held = [other for other in self._held if other != key] + ([key] if down else [])
        push = [sum([STEERING[held][axis] for held in self._held]) for axis in (0, 1)]
        self._steered = round(bearing((0, 0), push) + up) % 360 if any(push) else None

    def is_moving(self) -> bool:
        return self.waypoint is not None or self._steered is not None

    def _advance(self, real_seconds: float) -> None:
        # Time runs fast only on the move, so a player can stop and think.
        self._owed += real_seconds * (self.speed if self.is_moving() else 1)
        self._owed = min(self._owed, _MOST_FIXES_A_FRAME)
        while self._owed >= 1:
            was_moving = self.is_moving()
            self._owed, self._time = self._owed - 1, rounded(self._time + 1)
            self._stride()
            self._report()
            if was_moving and not self.is_moving():
                self._owed = 0

    def _stride(self) -> None:
        if self._steered is not None:
            self.waypoint, self.heading = None, self._steered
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
    """The moves of a recorded track."""

    name = "replayed"

    def __init__(self, app: App, recording: Recording) -> None:
        self._moves = recording.moves()
        self._next = next(self._moves)
        super().__init__(app, self._next[1], 15)

    def _advance(self, real_seconds: float) -> None:
        until = self._time + real_seconds * self.speed
        for _ in range(_MOST_FIXES_A_FRAME):
            move = self._next
            if len(move) > 1 and move[1] > until:
                self._time = until
                return
            self._time = max(self._time, move[1]) if len(move) > 1 else self._time
            self.listener(move)
            if move[0] == "end":
                return
            self._next = next(self._moves)
