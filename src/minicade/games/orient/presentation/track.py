"""The track, for drawing. The run's log of fixes is the record, so this is never saved."""

from dataclasses import dataclass

from minicade.core.rules import Move

from ..rules.geometry import Point, between, distance
from ..rules.plane import Plane
from ..rules.telemetry import WORST_ACCURACY_M

_SPACING_M = 5


@dataclass
class TrackPoint:
    time: float
    lat: float
    lon: float
    metres: float  # along the track


class Track:
    def __init__(self, plane: Plane) -> None:
        self.points: list[TrackPoint] = []
        self._plane = plane
        self._last: Point | None = None

    def add(self, move: Move) -> None:
        """Take any move. Only usable fixes that have gone somewhere are kept."""
        if move[0] != "fix" or move[4] > WORST_ACCURACY_M:
            return
        at = self._plane.metres(move[2], move[3])
        step = 0 if self._last is None else distance(self._last, at)
        if self._last is None or step >= _SPACING_M:
            metres = step + (self.points[-1].metres if self.points else 0)
            self.points.append(TrackPoint(move[1], move[2], move[3], metres))
            self._last = at

    def place_at(self, time: float) -> tuple[float, float]:
        """Where the runner was, by bisection. The track must not be empty."""
        low, high = 0, len(self.points) - 1
        while high - low > 1:
            middle = (low + high) // 2
            low, high = (middle, high) if self.points[middle].time <= time else (low, middle)
        a, b = self.points[low], self.points[high]
        share = max(0.0, min(1.0, (time - a.time) / max(0.01, b.time - a.time)))
        ends = self._plane.metres(a.lat, a.lon), self._plane.metres(b.lat, b.lon)
        return self._plane.degrees(*between(ends[0], ends[1], share))
