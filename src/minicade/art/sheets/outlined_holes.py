"""On white, tell an outlined hole from outlined white paint: a mug's handle from an eye."""

import numpy as np
from scipy import ndimage

from minicade.art.geometry import Mask
from minicade.art.sheets.contrast import Contrast
from minicade.art.sheets.raster import (
    Planes,
    common_colour,
    difference,
    grow,
    label,
    opened,
    shrink,
    solid_colour,
    tally,
)

_LEAK = 2  # half the widest break in an outline that still holds the background out
_SAME_INK = 40
_SAME_WHITE = 16


def outline_of(contrast: Contrast, shape: Mask) -> Mask | None:
    """The pixels in the colour of the shape's outline. None if it has no outline all round."""
    planes = contrast.planes
    for depth in (2, 1):
        rim = shrink(shape, depth) & ~shrink(shape, depth + 1)
        if rim.any():
            inked = difference(planes, solid_colour(common_colour(planes[:, rim].T))) <= _SAME_INK
            shows = inked & (contrast.away > _SAME_WHITE)  # as dark ink on black barely does
            if inked[rim].mean() >= 0.75 and shows[shape].mean() < 0.5:
                return shows
    return None


def outlined_hole(shape: Mask, enclosed: Mask, planes: Planes, inked: Mask) -> Mask:
    """Eyes, windows and teeth are outlined too, but come in numbers or hold something."""
    nothing = np.zeros(shape.shape, bool)
    if not enclosed.any():
        return nothing
    white = difference(planes, solid_colour(common_colour(planes[:, enclosed].T))) <= _SAME_WHITE
    patches, count = label(opened(white & shape, _LEAK))
    sizeable = np.flatnonzero(tally(patches, count, patches > 0) >= 0.004 * shape.sum())
    near_ink = grow(inked, 2)
    outlined = [n for n in sizeable[:32] if near_ink[_rim(patches == n)].mean() >= 0.95]
    if len(outlined) != 1:
        return nothing
    hole = patches == outlined[0]
    has_islands = label(~grow(hole))[1] > 1
    to_outside = ndimage.distance_transform_edt(shape)
    to_hole = ndimage.distance_transform_edt(~hole)
    wall = shape & ~hole & (to_outside + to_hole <= to_outside[hole].min() + 2)
    # A thin wall with a fill between its two outlines is a handle or a ring.
    is_loop = (~inked[wall]).mean() > 0.25 and to_outside[hole].min() < 0.25 * max(shape.shape)
    return grow(hole, _LEAK) & white if is_loop and not has_islands else nothing


def _rim(region: Mask) -> Mask:
    return grow(region, 3) & ~grow(region, 2)
