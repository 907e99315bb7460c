"""Find and remove the thin rim of key colour that an earlier cut-out left on the sprites."""

from dataclasses import dataclass
from itertools import product

import numpy as np

from minicade.art.geometry import Floats, Mask, Pixels
from minicade.art.sheets.background import key_hue
from minicade.art.sheets.matting import erase, unmix
from minicade.art.sheets.nearby import nearest
from minicade.art.sheets.raster import (
    FAINT,
    common_colour,
    difference,
    grow,
    label,
    opened,
    reached,
    select,
    shrink,
    solid_colour,
    tally,
)
from minicade.art.sheets.spill import despill, tint_of

# The colours that sheets are keyed on: white, and every other corner of the cube but black.
_HUES = np.array(list(product((True, False), repeat=3))[:-1])
_DEPTH = 4  # a fringe is gone this far in; a painted outline is not
_MIN_SHARE = 0.15
_SAME_KEY = 30
_DULL_KEY = 70


@dataclass(frozen=True)
class Fringe:
    colour: Floats  # as it shows
    key: Floats  # the colour that it is left over from
    share: float  # of the sprites' edges
    where: Mask


def find_fringe(pixels: Pixels, body: Mask) -> Fringe | None:
    seen = pixels[..., 3] >= FAINT // 2
    body = body & seen
    points = np.nonzero(body & ~shrink(seen))
    inner_index, found = nearest(points, shrink(body, _DEPTH - 1), _DEPTH + 1)
    if found.sum() < 40:
        return None
    points = tuple(axis[found] for axis in points)
    rim = pixels[points][:, :3].astype(np.float32)
    inner = pixels.reshape(-1, 4)[inner_index[found], :3].astype(np.float32)
    hue, tinted = max(
        ((hue, _is_tinted(rim, inner, hue)) for hue in _HUES), key=lambda pair: pair[1].sum()
    )
    if tinted.mean() < _MIN_SHARE:
        return None
    where = np.zeros(body.shape, bool)
    where[points] = tinted
    if _is_outline(pixels, where, body):
        return None
    key = hue * np.float32(255)
    return Fringe(np.median(rim[tinted], axis=0), key, float(tinted.mean()), where)


def _is_tinted(rim: Floats, inner: Floats, hue: Mask) -> Mask:
    if hue.all():
        paler = rim.min(axis=1) > np.maximum(inner.min(axis=1) + 60, 120)
        tinted: Mask = paler & (np.ptp(rim, axis=1) < 70)
    else:
        tint = tint_of(rim, hue)
        off_hue = np.ptp(rim[:, hue], axis=1) + np.ptp(rim[:, ~hue], axis=1)
        is_pure = (tint > 0.35 * rim.max(axis=1)) & (off_hue < 0.4 * tint)
        tinted = is_pure & (tint > np.maximum(tint_of(inner, hue), 0) + 20)
    return tinted


def _is_outline(pixels: Pixels, where: Mask, body: Mask) -> bool:
    """A painted line is of one colour, and is either dark or more than a pixel thick."""
    colour = common_colour(pixels[where][:, :3])
    is_even = (np.abs(pixels[where][:, :3] - colour).max(axis=1) <= 6).mean() > 0.7
    beneath = pixels[grow(where) & shrink(body)][:, :3]
    is_thick = (np.abs(beneath - colour).max(axis=1) <= 24).sum() > 0.4 * len(beneath)
    return bool(is_even and (is_thick or colour.max() < 160))


def remove_fringe(pixels: Pixels, key: Floats) -> None:
    is_vivid = np.ptp(key) > 0
    if is_vivid:
        erase(pixels, _missed_holes(pixels, key), 2)
    points = np.nonzero((pixels[..., 3] > 0) & ~shrink(pixels[..., 3] >= FAINT, 2))
    unmix(pixels, points, np.append(key, 255).astype(np.float32), straight=True)
    if is_vivid:
        despill(pixels, key_hue(key))


def possible_holes(pixels: Pixels, key: Floats) -> Mask:
    """Enclosed patches of a duller key: holes that the earlier cut-out missed, or paint."""
    if not np.ptp(key):
        return np.zeros(pixels.shape[:2], bool)
    away = difference(np.moveaxis(pixels[..., :3], 2, 0), solid_colour(key))
    seen = pixels[..., 3] >= FAINT
    patches = opened((away <= _DULL_KEY) & seen)
    at_edge = reached(opened((away <= 2 * _DULL_KEY) & seen), ~shrink(seen, _DEPTH))
    return patches & ~at_edge & ~reached(patches, _missed_holes(pixels, key))


def _missed_holes(pixels: Pixels, key: Floats) -> Mask:
    """Pure key that the earlier cut-out never reached. A highlight on like paint has no edge."""
    away = difference(np.moveaxis(pixels[..., :3], 2, 0), solid_colour(key))
    pure = opened((away <= _SAME_KEY) & (pixels[..., 3] > 0))
    labels, count = label(pure)
    edged = tally(labels, count, pure & (grow(away, 3) > 4 * _SAME_KEY))
    return select(labels, edged > 0.6 * tally(labels, count, pure & ~shrink(pure)))
