"""The error that a phone adds to a true position."""

import math
import random

from ..rules.geometry import Point

# Receivers filter their output, so the error wanders instead of jumping about.
DRIFT_S = 30
_WHITE_SHARE = 0.2


class GpsError:
    """Error with a standard deviation of `error` metres on each axis, for fixes `seconds` apart.

    Most of it is a Gauss-Markov drift with a time constant of `DRIFT_S`; the rest is white.
    """

    def __init__(self, error: float, rng: random.Random, seconds: float = 1) -> None:
        self._rng = rng
        self._white = error * _WHITE_SHARE
        drift = math.sqrt(error**2 - self._white**2)
        self._keep = math.exp(-seconds / DRIFT_S)
        self._kick = drift * math.sqrt(1 - self._keep**2)
        self._drift = [rng.gauss(0, drift), rng.gauss(0, drift)]

    def measure(self, place: Point) -> Point:
        gauss = self._rng.gauss
        self._drift = [self._keep * drift + gauss(0, self._kick) for drift in self._drift]
        x, y = (true + drift + gauss(0, self._white) for true, drift in zip(place, self._drift))
        return x, y
