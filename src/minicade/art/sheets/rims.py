"""Measure how hard the rim of a patch is, on average all round, so that noise does not count."""

import numpy as np
from scipy import ndimage

from minicade.art.geometry import Floats, Labels, Mask, Pixels
from minicade.art.sheets.raster import shrink

_RINGS = 9  # two inside the patch, and the rest round it


def hardness(away: Pixels, patches: Labels, count: int, room: Mask | bool) -> Floats:
    """For each patch, the most of its rim's rise that comes within two pixels: 1 for a step.

    Only the pixels in `room` are counted.
    """
    inside = patches > 0
    gap, nearest = ndimage.distance_transform_edt(~inside, return_indices=True)
    ring = np.rint(gap).astype(np.intp) + 1 - shrink(inside)
    counted = room & (ring < _RINGS) & ~shrink(inside, 2)
    bins = patches[*(axis[counted] for axis in nearest)] * _RINGS + ring[counted]
    size = (count + 1) * _RINGS
    means = np.bincount(bins, away[counted], size) / np.bincount(bins, minlength=size).clip(1)
    rise = np.maximum.accumulate(means.reshape(-1, _RINGS), axis=1)
    steepest: Floats = (rise[:, 2:] - rise[:, :-2]).max(axis=1) / rise[:, -1].clip(1)
    return steepest
