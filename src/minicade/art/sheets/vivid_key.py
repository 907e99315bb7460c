"""On a vivid key, tell the key, which comes back duller in holes, from paint that is like it."""

import numpy as np

from minicade.art.geometry import Mask, Pixels
from minicade.art.sheets.background import Key, key_hue, tolerance
from minicade.art.sheets.options import Holes
from minicade.art.sheets.raster import (
    Planes,
    blurred,
    frame,
    grow,
    label,
    opened,
    select,
    shrink,
    tally,
)

# As shares of the key's chroma: paint is never nearer than the first, a hole never past the second.
_NEAREST_PAINT = 0.1
_DULLEST_HOLE = 0.2


def vivid_key_pixels(plain: Mask, planes: Planes, away: Pixels, key: Key, holes: Holes) -> Mask:
    """Everything open to the edge, and every hole."""
    chroma = float(np.ptp(key.colour))
    hue = key_hue(key.colour)
    high, low = planes[hue].min(axis=0), planes[~hue].max(axis=0)
    tinted = high - np.minimum(high, low) > round(0.4 * chroma)
    keyed = plain | (away <= round(_DULLEST_HOLE * chroma))
    if key.is_pure:
        is_shade = (high >= round(0.55 * key.colour.max())) & (low <= round(key.colour.min()) + 22)
        keyed |= is_shade & grow(is_shade & ~grow(keyed, 2), 2)
        keyed |= shrink(grow(keyed)) & tinted & ~shrink(grow(plain))
    keyed &= plain | ~_near_key_paint(keyed & ~plain, away, key)
    # Where such paint meets the key, its half of the edge is the paint's.
    full = grow(away, 4)
    keyed &= (
        plain | ~grow(~keyed, 2) | (away <= full // 2) | (full > round(2 * _DULLEST_HOLE * chroma))
    )
    labels, count = label(keyed, corners=False)
    is_key = tally(labels, count, frame(plain.shape)) > 0
    if holes != "keep":
        area = tally(labels, count, keyed)
        exact = tally(labels, count, away <= round(0.6 * tolerance(key)))
        is_key |= (exact >= np.maximum(0.15 * area, 9)) | (holes == "clear")
        # A near-key spot amid bright paint of its hue is a part of that paint, as on a petal.
        paint = tinted & (high >= round(0.6 * key.colour.max())) & ~grow(keyed)
        amid_paint = blurred(paint[None] * np.uint8(255), 7)[0] > 0.08 * 255
        is_key |= tally(labels, count, keyed & amid_paint) <= 0.5 * area
    return select(labels, is_key)


def _near_key_paint(dull: Mask, away: Pixels, key: Key) -> Mask:
    """Patches that are level or broad, and that step away from the key instead of fading."""
    patches = opened(dull)
    labels, count = label(patches)
    area = tally(labels, count, patches)
    level = patches & (grow(away) - shrink(away) <= round(2 + 4 * key.noise))
    is_level = tally(labels, count, level) >= 0.3 * area
    is_broad = tally(labels, count, shrink(patches, max(3, min(dull.shape) // 300))) > 0
    nearest_paint = max(tolerance(key) + 2, round(_NEAREST_PAINT * float(np.ptp(key.colour))))
    fades = tally(labels, count, patches & (away <= nearest_paint)) > 0.08 * area
    return grow(select(labels, (is_level | is_broad) & ~fades))
