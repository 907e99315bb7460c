"""Work out the glow or shadow that a shape casts: a blurred, shifted copy of its silhouette."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

from minicade.art.geometry import Floats, Mask
from minicade.art.sheets.raster import Planes, distance_to, grow

_SAMPLES = 1500
_REDUCED_SIDE = 120  # a larger shape is reduced to about this for blurring


class Cast(NamedTuple):
    """The copy's geometry, in pixels."""

    blur: float
    spread: float
    down: float
    across: float


@dataclass(frozen=True)
class Silhouette:
    body: Mask

    @cached_property
    def _scale(self) -> int:
        return max(1, round(self.body.size**0.5 / _REDUCED_SIDE))

    @cached_property
    def _outwards(self) -> Floats:
        """The distance from the edge, which is negative inside."""
        signed = np.where(self.body, 0.5 - distance_to(~self.body), distance_to(self.body) - 0.5)
        return np.asarray(Image.fromarray(signed).reduce(self._scale))

    def strength(self, cast: Cast, points: NDArray[np.intp]) -> Floats:
        """The copy's strength, from 0 to 1, at each row and column."""
        scale = self._scale
        cover = ((cast.spread - self._outwards) / scale + 0.5).clip(0, 1)
        soft = ndimage.gaussian_filter(cover, cast.blur / scale, mode="constant")
        places = [(points[axis] - cast[2 + axis] + 0.5) / scale - 0.5 for axis in (0, 1)]
        return np.asarray(ndimage.map_coordinates(soft, places, order=1), np.float32)


class Surround:
    """The colours round a shape, in its glow and just beyond. `is_light` is a checkerboard's."""

    def __init__(self, planes: Planes, is_light: Mask, glow: Mask, clear: Mask) -> None:
        points = np.array(np.nonzero(grow(glow, 6) & clear))
        chosen = np.random.default_rng(0).permutation(points.shape[1])[:_SAMPLES]
        self._points = points[:, chosen]
        self._colours = planes[:, *self._points].T.astype(np.float32)
        self._is_light = is_light

    def fit(self, silhouette: Silhouette, width: float) -> Cast:
        """The cast that explains these colours best. `width` is the glow's, roughly."""
        from scipy.optimize import least_squares  # slow to import, and most sheets have no glow

        def errors(values: NDArray[np.float64], /) -> Floats:
            terms = self._terms(silhouette, Cast(*values), self._points)
            return np.ravel(terms @ self._weights(terms) - self._colours)

        reach = 2 * width + 4
        bounds = ([1, -2, -reach, -reach], [reach, reach, reach, reach])
        start = [1 + width / 2, 0.7, 0.3, 0.3]
        fitted = least_squares(
            errors,
            start,
            bounds=bounds,
            loss="soft_l1",
            f_scale=2,
            diff_step=[0.03] * len(start),
            ftol=0.005,
            max_nfev=14,
        )
        return Cast(*fitted.x)

    def expected(self, silhouette: Silhouette, cast: Cast) -> tuple[Floats, Floats]:
        """The planes as they would be with no paint, and the glow's own part in them."""
        shape = silhouette.body.shape
        weights = self._weights(self._terms(silhouette, cast, self._points))
        terms = self._terms(silhouette, cast, np.indices(shape).reshape(2, -1)).T
        whole, own = weights.T @ terms, weights[2:].T @ terms[2:]
        return whole.reshape(-1, *shape), own.reshape(-1, *shape)

    def _terms(self, silhouette: Silhouette, cast: Cast, points: NDArray[np.intp]) -> Floats:
        strength, light = silhouette.strength(cast, points), self._is_light[*points]
        return np.column_stack([np.ones_like(strength), light, strength, strength * light])

    def _weights(self, terms: Floats) -> Floats:
        """Least squares, and once more with little trust in what was far off, such as paint."""
        trust = np.ones((len(terms), 1), np.float32)
        for _ in range(2):
            weights: Floats = np.linalg.lstsq(terms * trust, self._colours * trust, rcond=1e-5)[0]
            errors = np.abs(terms @ weights - self._colours).max(axis=1, keepdims=True)
            trust = 1 / np.hypot(1, errors / 6)
        return weights
