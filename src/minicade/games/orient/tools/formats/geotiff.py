"""Where a GeoTIFF says that it lies."""

import io
from dataclasses import dataclass

import numpy as np
from PIL import Image

_PIXEL_SCALE, _TIE_POINTS, _TRANSFORMATION, _KEYS = 33550, 33922, 34264, 34735
_MODEL_TYPE, _RASTER_TYPE, _GEOGRAPHIC, _PROJECTED = 1024, 1025, 2048, 3072
_IN_DEGREES, _PIXEL_IS_POINT, _USER_DEFINED = 2, 2, 32767


@dataclass(frozen=True)
class Placement:
    corners: list[tuple[float, float]]  # east and north, clockwise from the top left
    crs: str | None  # None if the file has a system of its own, with no code


def placement_of(data: bytes) -> Placement | None:
    """None for a picture with no usable position in its tags."""
    try:
        with Image.open(io.BytesIO(data), formats=["TIFF"]) as image:
            tags, (width, height) = dict(image.getexif()), image.size
        matrix = _pixel_to_ground(tags)
        entries = np.reshape(tags.get(_KEYS, ()), (-1, 4))[1:]
    except (OSError, ValueError, TypeError, LookupError, Image.DecompressionBombError):
        return None
    if not np.isfinite(matrix).all() or np.linalg.det(matrix[:2]) == 0:
        return None
    keys = {int(key): int(value) for key, elsewhere, _, value in entries if not elsewhere}
    edge = -0.5 if keys.get(_RASTER_TYPE) == _PIXEL_IS_POINT else 0
    pixels = [(0, 0), (width, 0), (width, height), (0, height)]
    corners = np.array([(across + edge, down + edge, 1) for across, down in pixels]) @ matrix
    code = keys.get(_GEOGRAPHIC if keys.get(_MODEL_TYPE) == _IN_DEGREES else _PROJECTED)
    crs = f"EPSG:{code}" if code and code != _USER_DEFINED else None
    return Placement([(float(east), float(north)) for east, north in corners], crs)


def _pixel_to_ground(tags: dict[int, tuple[float, ...]]) -> np.ndarray:
    """The matrix that turns (across, down, 1) into (east, north)."""
    if _TRANSFORMATION in tags:
        return np.reshape(tags[_TRANSFORMATION], (4, 4))[:2, [0, 1, 3]].T
    ties = np.reshape(tags[_TIE_POINTS], (-1, 6))
    if _PIXEL_SCALE in tags:
        (wide, tall), (across, down, _, east, north, _) = tags[_PIXEL_SCALE][:2], ties[0]
        return np.array([(wide, 0), (0, -tall), (east - across * wide, north + down * tall)])
    pixels = np.column_stack([ties[:, :2], np.ones(len(ties))])
    if np.linalg.matrix_rank(pixels) < 3:
        raise ValueError("too few tie points")
    return np.array(np.linalg.lstsq(pixels, ties[:, 3:5])[0])
