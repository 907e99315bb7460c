"""A flat map in metres around one place on Earth."""

import math
from collections.abc import Sequence

_NEAR_DEGREES = 0.003
_EQUATOR_M = 6378137.0
_ECCENTRICITY_SQUARED = 0.00669437999014


def rounded(value: float) -> float:
    """Round to hundredths, which hides the last bits in which the runtimes' sines differ."""
    return math.floor(value * 100 + 0.5) / 100


def rounded_degrees(value: float) -> float:
    """Round to about a centimetre."""
    return math.floor(value * 1e7 + 0.5) / 1e7


def reaches(corners: Sequence[Sequence[float]], place: Sequence[float]) -> bool:
    """Whether a map with these corners holds a place, give or take a few hundred metres."""
    lats = [corner[0] - place[0] for corner in corners]
    lons = [(corner[1] - place[1] + 180) % 360 - 180 for corner in corners]
    near = all(min(side) < _NEAR_DEGREES and max(side) > -_NEAR_DEGREES for side in (lats, lons))
    return near and max(lons) - min(lons) < 180


class Plane:
    """The plane that touches WGS 84 at an origin, with x east and y north.

    It is reached through Earth-centred coordinates, so poles and the 180th meridian are
    places like any other.
    """

    def __init__(self, lat: float, lon: float) -> None:
        self._lon = lon
        self._sin, self._cos = math.sin(math.radians(lat)), math.cos(math.radians(lat))
        self._out, self._high = _from_axis(lat)

    def metres(self, lat: float, lon: float) -> tuple[float, float]:
        out, high = _from_axis(lat)
        turn = math.radians(lon - self._lon)
        east, out, high = out * math.sin(turn), out * math.cos(turn) - self._out, high - self._high
        north, up = high * self._cos - out * self._sin, high * self._sin + out * self._cos
        if up < -_EQUATOR_M:
            # The far side of the Earth would otherwise fold back over the origin.
            return 0.0, 2 * _EQUATOR_M
        return rounded(east), rounded(north)

    def degrees(self, x: float, y: float) -> tuple[float, float]:
        """The latitude and longitude of a point within a few hundred kilometres."""
        up = -(x * x + y * y) / (2 * _EQUATOR_M)
        out = self._out + up * self._cos - y * self._sin
        high = self._high + up * self._sin + y * self._cos
        lat = math.atan2(high, (1 - _ECCENTRICITY_SQUARED) * math.sqrt(out * out + x * x))
        lon = (self._lon + math.degrees(math.atan2(x, out)) + 180) % 360 - 180
        return rounded_degrees(math.degrees(lat)), rounded_degrees(lon)


def _from_axis(lat: float) -> tuple[float, float]:
    """How far a latitude lies from the Earth's axis, and above the equator's plane."""
    sin, cos = math.sin(math.radians(lat)), math.cos(math.radians(lat))
    normal = _EQUATOR_M / math.sqrt(1 - _ECCENTRICITY_SQUARED * sin * sin)
    return normal * cos, normal * (1 - _ECCENTRICITY_SQUARED) * sin
