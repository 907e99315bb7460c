"""On a pure key, open the holes in fine openwork that are too small to show the key's own colour.

Blur mixes such a hole with the bars round it, and leaves a dull spot of the key's hue.
"""

import numpy as np

from minicade.art.geometry import Mask, Pixels
from minicade.art.sheets.background import Key, key_hue
from minicade.art.sheets.raster import grow, label, reached, regions, select, shrink, tally
from minicade.art.sheets.spill import tint_of

_TINT = 16  # of the key's hue, for a pixel to show it
_STRONG_TINT = 48
_LEAST_HOLES = 4
_LEAST_SPOTS = 4
_MOST_OWN_HUE = 0.03  # of a sprite; one with more is painted in the key's hue
_MOST_PAINT = 0.25  # of the pixels round a spot


def open_pinholes(pixels: Pixels, key: Key, holes: Mask, keep: Mask) -> None:
    """Only on sprites with many `holes` for certain, and not where the designer says `keep`."""
    if not (key.is_pure and holes.any()):
        return
    hue = key_hue(key.colour)
    for box, shape in regions((pixels[..., 3] > 0) | holes, margin=1, least=200):
        at = box.window
        if label(shrink(holes[at] & shape))[1] >= _LEAST_HOLES:
            spots = _spots(pixels[at], hue, shape & (pixels[at][..., 3] > 0))
            _make_see_through(pixels[at], hue, spots & ~reached(grow(spots), keep[at]))


def _spots(pixels: Pixels, hue: Mask, shape: Mask) -> Mask:
    """Thin spots of the key's hue amid greys, if there are several."""
    planes = np.moveaxis(pixels[..., :3], 2, 0).astype(np.int16, order="C")
    high, low = planes[hue], planes[~hue]
    tint = high.min(axis=0) - low.max(axis=0)
    off_hue = np.ptp(high, axis=0) + np.ptp(low, axis=0)
    tinted = shape & (tint > _TINT) & (off_hue <= 10 + 0.12 * tint)
    strong = tinted & (tint > _STRONG_TINT)
    broad = reached(tinted, shrink(strong, 4))  # a hole so broad would show the key itself
    if (broad & strong).sum() > _MOST_OWN_HUE * shape.sum():
        return np.zeros_like(broad)
    tinted &= ~broad
    coloured = shape & ~tinted & (np.ptp(planes, axis=0) > 2 * _TINT + 8)
    labels, count = label(grow(tinted, 2) & shape)
    area, paint, cores = (tally(labels, count, one) for one in (labels > 0, coloured, strong))
    spots: Mask = (
        select(labels, (paint < _MOST_PAINT * area) & (cores > 0) & (cores < 0.5 * area)) & tinted
    )
    return spots if label(spots & strong)[1] >= _LEAST_SPOTS else np.zeros_like(spots)


def _make_see_through(pixels: Pixels, hue: Mask, pinholes: Mask) -> None:
    """Turn the key's share of each pixel into transparency."""
    colours = pixels[pinholes].astype(np.float32)
    tint = tint_of(colours[:, :3], hue)
    cover = 1 - tint / 255
    colours[:, :3] = (colours[:, :3] - tint[:, None] * hue) / cover.clip(0.6)[:, None]
    colours[:, 3] *= cover
    pixels[pinholes] = np.rint(colours.clip(0, 255))
