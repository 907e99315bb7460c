"""Look at the pixels round a list of points, which is quicker than working on a whole picture."""

from collections.abc import Iterator
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from minicade.art.geometry import Mask

Points: TypeAlias = tuple[NDArray[np.intp], ...]  # rows and columns


def around(points: Points, shape: tuple[int, ...], radius: int) -> Iterator[NDArray[np.intp]]:
    """For each step within `radius`, nearest first: the flat index that it takes each point to."""
    span = range(-radius, radius + 1)
    steps = sorted(
        (down * down + across * across, down, across) for down in span for across in span
    )
    rows = {down: np.clip(points[0] + down, 0, shape[0] - 1) * shape[1] for down in span}
    columns = {across: np.clip(points[1] + across, 0, shape[1] - 1) for across in span}
    for length, down, across in steps:
        if length <= radius * (radius + 1):
            yield rows[down] + columns[across]


def nearest(points: Points, mask: Mask, radius: int) -> tuple[NDArray[np.intp], Mask]:
    """The flat index of each point's nearest pixel in a mask, and whether there was one."""
    index = points[0] * mask.shape[1] + points[1]
    found = np.zeros(len(index), bool)
    for step in around(points, mask.shape, radius):
        hit = mask.ravel()[step] & ~found
        index[hit] = step[hit]
        found |= hit
    return index, found
