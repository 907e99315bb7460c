"""Simulated runners on a set route."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass

from ..rules.geometry import Point, between
from .gps_error import GpsError


@dataclass(frozen=True)
class Stop:
    at: Point
    wait: int = 0  # seconds


def walk(stops: Sequence[Stop], speed: float) -> list[Point]:
    """True positions, one a second, straight from stop to stop."""
    places: list[Point] = [stops[0].at] * (stops[0].wait + 1)
    for before, stop in zip(stops, stops[1:]):
        seconds = max(1, round(math.dist(before.at, stop.at) / speed))
        places += [
            between(before.at, stop.at, second / seconds) for second in range(1, seconds + 1)
        ]
        places += [stop.at] * stop.wait
    return places


def with_gps_error(places: Sequence[Point], error: float, rng: random.Random) -> list[Point]:
    """Positions a second apart, as a phone measures them."""
    return list(map(GpsError(error, rng).measure, places))


def route_through(points: Sequence[Point], rng: random.Random) -> list[Stop]:
    """A wait at the start, a bend in each leg, and up to three seconds at each flag."""
    stops = [Stop(points[0], 20)]
    for a, b in zip(points, points[1:]):
        x, y = between(a, b, rng.uniform(0.3, 0.7))
        bend = rng.gauss(0, 0.12)
        stops.append(Stop((x + (b[1] - a[1]) * bend, y - (b[0] - a[0]) * bend)))
        stops.append(Stop(b, rng.randint(0, 3)))
    return [*stops, Stop(points[-1], 15)]
