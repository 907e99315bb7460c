"""GCJ-02, the shifted datum in which Chinese map apps often save positions."""

import math

# The Krasovsky ellipsoid, on which the shift's metres become degrees.
_AXIS_M = 6378245
_ECCENTRICITY_SQUARED = 0.006693421622965943


def is_in_china(lat: float, lon: float) -> bool:
    return 0.8293 <= lat <= 55.8271 and 72.004 <= lon <= 137.8347


def to_gcj02(lat: float, lon: float) -> tuple[float, float]:
    north, east = _shift(lat, lon)
    return lat + north, lon + east


def from_gcj02(lat: float, lon: float) -> tuple[float, float]:
    """The shift changes slowly, so taking it off twice is right to centimetres."""
    north, east = _shift(lat, lon)
    north, east = _shift(lat - north, lon - east)
    return lat - north, lon - east


def _shift(lat: float, lon: float) -> tuple[float, float]:
    x, y = lon - 105, lat - 35
    shared, root = 0.1 * x * y + _waves(x, (20, 1 / 6), (20, 1 / 2)), math.sqrt(abs(x))
    north = -100 + 2 * x + 3 * y + 0.2 * y * y + 0.2 * root + shared
    north += _waves(y, (20, 1), (40, 3), (160, 12), (320, 30))
    east = 300 + x + 2 * y + 0.1 * x * x + 0.1 * root + shared
    east += _waves(x, (20, 1), (40, 3), (150, 12), (300, 30))
    squash = 1 - _ECCENTRICITY_SQUARED * math.sin(math.radians(lat)) ** 2
    meridian = _AXIS_M * (1 - _ECCENTRICITY_SQUARED) / squash**1.5
    parallel = _AXIS_M / math.sqrt(squash) * math.cos(math.radians(lat))
    return math.degrees(north / meridian), math.degrees(east / parallel)


def _waves(value: float, *terms: tuple[float, float]) -> float:
    return sum([size * math.sin(math.pi * value / period) for size, period in terms]) / 1.5
