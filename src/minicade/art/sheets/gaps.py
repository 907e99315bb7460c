"""On white or black, tell the gaps between a shape's parts from paint of the same colour."""

import numpy as np

from minicade.art.geometry import Mask
from minicade.art.sheets.contrast import Contrast
from minicade.art.sheets.raster import (
    difference,
    distance_to,
    grow,
    label,
    opened,
    regions,
    shrink,
    solid_colour,
    tally,
)

_LEAST_CELLS = 4
_INK = 190  # from the background; so strong a line may be an outline round paint
_THINNEST_LIMB = 0.035  # of the shape's length; anything thinner may be an outline too
_SAME_PAINT = 20


def is_lattice(contrast: Contrast, shape: Mask, patches: Mask) -> bool:
    """Like cells between thin bars, whose ends stick out. A window's bars end at its frame."""
    labels, count = label(patches)
    areas = tally(labels, count, patches)[1:]
    if count < _LEAST_CELLS or areas.sum() < 0.2 * shape.sum():
        return False
    is_usual = np.abs(areas / np.median(areas) - 1) < 0.3
    bars = shape & ~patches
    is_ink = contrast.planes[:, shrink(bars)].max(axis=0) < 255 - _INK
    if is_usual.sum() < _LEAST_CELLS or is_usual.mean() < 0.7 or not is_ink.size:
        return False
    reach = float(distance_to(~bars).max()) + 1
    depth = distance_to(~shape)
    ends = distance_to(depth > reach) > 1.3 * reach
    ends &= depth > 0.3 * reach  # as thick as the bars, and no crumbs
    return bool(is_ink.mean() < 0.5 and label(ends)[1] >= _LEAST_CELLS)


def inside_limbs(contrast: Contrast, shape: Mask, patches: Mask) -> Mask:
    """Patches between a body and a limb of even width that is painted as a part of its own."""
    found = np.zeros(shape.shape, bool)
    depth, bulk = distance_to(~shape), distance_to(~shape | patches)
    for box, patch in regions(patches, margin=3, least=40):
        at = box.window
        wall = grow(patch, 2) & ~grow(patch)
        width = float(np.percentile(depth[at][wall], 10)) + 1
        limb = wall & (depth[at] <= 1.15 * width)
        if not (
            _THINNEST_LIMB * max(shape.shape) <= width <= max(box.w, box.h)
            and 0.4 < limb.sum() / wall.sum() < 0.85
            and patch.sum() < 0.15 * shape.sum()
            and bulk.max() > width
            and label(grow(limb, 2))[1] == 1
            and label(opened(~patch))[1] == 1  # an eye holds a pupil
        ):
            continue
        planes = contrast.planes[:, *at]
        paint = np.median(planes[:, limb], axis=1)
        is_limb = difference(planes, solid_colour(paint)) <= _SAME_PAINT
        if not is_limb[limb].any():
            continue
        is_ink = np.abs(paint - contrast.colour).min() > _INK
        is_own_part = is_limb[wall].mean() < 0.85 and limb[is_limb & wall].mean() > 0.7
        if is_own_part and not is_ink:
            found[at] |= patch
    return found
