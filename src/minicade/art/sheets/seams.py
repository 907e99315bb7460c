"""Part sprites that touch, along the path that crosses the least of them."""

from typing import Literal, TypeAlias

import numpy as np
from scipy import ndimage

from minicade.art.geometry import Labels, Mask, Rect
from minicade.art.sheets.parts import Part

Axis: TypeAlias = Literal[0, 1]  # the coordinate that a cut is at: 0 for x, 1 for y

_PULL = 0.05  # the cost of a step at the far side of the search, in pixels crossed


class PartSplitter:
    """Splits parts, and renumbers `labels` to match."""

    def __init__(self, labels: Labels) -> None:
        self._labels = labels
        self._last_label = int(labels.max())

    def split(
        self, part: Part, axis: Axis, place: float, slack: float, widest: float = np.inf
    ) -> list[Part]:
        """Cut within `slack` of `place`. A part with no neck under `widest` stays whole."""
        window = self._labels[part.rect.window]
        own = window == part.label
        beyond, crossed = _beyond_seam(own.T if axis else own, place - part.rect[axis], slack)
        beyond = own & (beyond.T if axis else beyond)
        if crossed > widest or not 0 < beyond.sum() < part.area:
            return [part]
        self._last_label += 1
        window[beyond] = self._last_label
        return [
            _piece(part.label, own & ~beyond, part.rect),
            _piece(self._last_label, beyond, part.rect),
        ]


def _piece(label: int, pixels: Mask, within: Rect) -> Part:
    rect = Rect.around(pixels) or within
    return Part(label, rect._replace(x=rect.x + within.x, y=rect.y + within.y), int(pixels.sum()))


def _beyond_seam(shape: Mask, place: float, slack: float) -> tuple[Mask, int]:
    """What lies right of the cheapest path from top to bottom, and the pixels that it crosses."""
    height, width = shape.shape
    columns = np.arange(width)
    off_course = np.abs(columns - place)
    pull = np.where(off_course <= max(slack, 1), _PULL * off_course / max(slack, 1), height)
    # Depth is the cost, which keeps the path to the crease between two shapes.
    depth = ndimage.distance_transform_cdt(np.pad(shape, 1), "taxicab")[1:-1, 1:-1]
    totals = pull + np.minimum(depth, max(slack, 1))
    for row in range(1, height):
        above = totals[row - 1].copy()
        np.minimum(above[1:], totals[row - 1, :-1], out=above[1:])
        np.minimum(above[:-1], totals[row - 1, 1:], out=above[:-1])
        totals[row] += above
    path = np.empty(height, np.intp)
    path[-1] = totals[-1].argmin()
    for row in range(height - 2, -1, -1):
        start = max(path[row + 1] - 1, 0)
        path[row] = start + totals[row, start : path[row + 1] + 2].argmin()
    return columns >= path[:, None], int(shape[np.arange(height), path].sum())
