"""Find a glow that was painted over white, and that a hard cut-out then left opaque."""

import numpy as np

from minicade.art.geometry import Mask, Pixels
from minicade.art.sheets.raster import (
    CLEAR,
    FAINT,
    NEARLY_OPAQUE,
    Planes,
    blurred,
    extend_smoothly,
    grow,
    opened,
    reached,
    roughness,
    shrink,
)

_EDGE_REACH = 7  # roughness begins this far from an edge
_PALE = 165


def baked_glow(planes: Planes, alpha: Pixels) -> Mask:
    """A ragged, pale rim that deepens inwards.

    A sticker's white border is smooth in outline and does not deepen.
    """
    nothing = np.zeros(alpha.shape, bool)
    solid = opened(alpha >= FAINT)
    rim = solid & ~shrink(solid)
    paleness = planes.min(axis=0)
    if not rim.any() or (paleness[rim] >= _PALE).mean() < 0.5:
        return nothing
    inner = shrink(solid, 6)
    inner &= ~shrink(inner)
    if not inner.any() or np.median(paleness[rim]) - np.median(paleness[inner]) < 12:
        return nothing
    rounded = blurred(solid[None] * np.uint8(255), 4)[0] >= 128
    is_ragged = (rounded != solid).sum() > 0.35 * rim.sum()
    is_hard = ((alpha >= CLEAR) & (alpha < NEARLY_OPAQUE)).sum() < 0.2 * rim.sum()
    if not (is_ragged and is_hard):
        return nothing
    visible = alpha >= CLEAR
    brightness = planes.max(axis=0)
    # Such a glow only tints the white: its brightest channel stays near the top.
    bright = brightness >= np.median(brightness[rim]) - 24
    smooth = (roughness(planes) <= 8) | (paleness >= _PALE) | ~shrink(solid, 3)
    glow = reached(opened(visible & bright & smooth), grow(rim & (paleness >= _PALE)))
    glow = extend_smoothly(glow, planes, 24, _EDGE_REACH) & visible
    if glow.sum() > 0.5 * visible.sum():
        return nothing
    specks: Mask = visible & ~glow & ~opened(visible & ~glow, 2) & (paleness >= _PALE)
    return glow | specks
