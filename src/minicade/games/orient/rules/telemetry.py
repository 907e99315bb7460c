"""What every mode shares: time, position, distance, pace and accuracy."""

from dataclasses import dataclass

from .geometry import Point, distance
from .plane import rounded

WORST_ACCURACY_M = 50
LONGEST_GAP_S = 30
TOP_SPEED_M_S = 14
_JITTER_M = 10
# Distance grows in steps, so that standing still adds next to none.
_ODOMETER_STEP_M = 6
_PACE_WINDOW_S = 20


@dataclass
class Stride:
    """The way from one fix to the next. If that is unknown, it is the new fix alone."""

    a: Point
    b: Point
    began: float
    ended: float
    known: bool = True

    def time_at(self, share: float) -> float:
        return rounded(self.began + (self.ended - self.began) * share)


def is_followable(metres: float, seconds: float) -> bool:
    """Whether a runner can be taken to have gone straight between two fixes."""
    return seconds <= LONGEST_GAP_S and metres <= TOP_SPEED_M_S * seconds + _JITTER_M


class Telemetry:
    def __init__(self) -> None:
        self.time: float | None = None  # of the last usable fix
        self.at: list[float] = [0.0, 0.0]
        self.accuracy = 0.0  # of the last fix, usable or not
        self.distance = 0.0
        self.speed = 0.0
        self.mark: list[float] = []  # x, y and time where the distance last grew

    def record(self, time: float, at: Point, accuracy: float) -> Stride | None:
        """Take a fix. Gives None for one that is too vague or out of date."""
        self.accuracy = accuracy
        before, then = self.at, self.time
        if accuracy > WORST_ACCURACY_M or (then is not None and time < then):
            return None
        self.time, self.at = time, [at[0], at[1]]
        self._measure(time)
        if then is None or not is_followable(distance(before, at), time - then):
            return Stride(at, at, time, time, False)
        return Stride(before, at, then, time)

    def pace(self) -> float | None:
        """Recent seconds per kilometre, or None while standing."""
        if self.time is None or self.speed < 0.3 or self.time - self.mark[2] > _PACE_WINDOW_S:
            return None
        return 1000 / self.speed

    def _measure(self, time: float) -> None:
        if self.mark:
            metres, seconds = distance(self.mark, self.at), time - self.mark[2]
            if metres < _ODOMETER_STEP_M or seconds == 0:
                return
            if metres <= TOP_SPEED_M_S * seconds + _JITTER_M:
                weight = min(1.0, seconds / _PACE_WINDOW_S) if self.speed else 1.0
                self.speed = rounded(self.speed + (metres / seconds - self.speed) * weight)
                self.distance = rounded(self.distance + metres)
        self.mark = self.at + [time]
