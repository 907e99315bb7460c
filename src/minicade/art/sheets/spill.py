"""Take a vivid key's hue out of the sprites' edges, where blur and compression spilled it."""

import numpy as np

from minicade.art.geometry import Floats, Mask, Pixels
from minicade.art.sheets.nearby import Points, around
from minicade.art.sheets.raster import FAINT, grow, shrink

_DEEPEST = 4


def tint_of(colours: Floats, hue: Mask) -> Floats:
    """How far a hue's channels stand above the others."""
    tint: Floats = colours.T[hue].min(axis=0) - colours.T[~hue].max(axis=0)
    return tint


def despill(pixels: Pixels, hue: Mask, is_pastel: bool = False) -> None:
    """Near an edge, turn whatever of the hue the sprite lacks further in into transparency."""
    depth = np.zeros(pixels.shape[:2], np.uint8)
    inside = pixels[..., 3] >= FAINT
    for _ in range(_DEEPEST + 1):
        depth += inside
        inside = shrink(inside)
    # Much paint has more of a pastel's hue than its spill has.
    reach = 1 if is_pastel else _spill_depth(pixels, depth, hue)
    points = np.nonzero((pixels[..., 3] > 0) & (depth <= reach))
    colours = pixels[points][:, :3].astype(np.float32)
    inner = _colours_further_in(pixels, np.minimum(depth, reach + 1), points, hue)
    # Sharpening overshoots into the opposite hue.
    overshoot = tint_of(colours, ~hue) - np.maximum(tint_of(inner, ~hue), 0)
    colours[:, ~hue] -= np.maximum(overshoot, 0)[:, None]
    allowed = np.maximum(tint_of(inner, hue), 0)
    spill = ((tint_of(colours, hue) - allowed) / np.maximum(255 - allowed, 1)).clip(0, 1)
    colours = (colours - spill[:, None] * 255 * hue) / np.maximum(1 - spill[:, None], 0.05)
    alpha = pixels[points][:, 3] * np.where(spill < 0.6, 1 - spill, 0)
    pixels[points] = np.rint(np.column_stack([colours.clip(0, 255), alpha]))


def _spill_depth(pixels: Pixels, depth: Pixels, hue: Mask) -> int:
    """How far in the hue still shows, which grows with the sheet's blur."""
    edge = (depth > 0) & grow(depth <= _DEEPEST)
    tints = np.maximum(tint_of(pixels[edge][:, :3].astype(np.float32), hue), 0)
    means = [tints[depth[edge] == level].mean() for level in np.unique(depth[edge])]
    return max((level for level, mean in enumerate(means, 1) if mean > means[-1] + 4), default=1)


def _colours_further_in(pixels: Pixels, depth: Pixels, points: Points, hue: Mask) -> Floats:
    """The least tinted of the few nearest deep pixels. A mere sliver has none, and gets black."""
    flat = pixels.reshape(-1, 4)
    radius = int(depth.max())
    deepest = np.maximum(grow(depth, radius)[points], 2)
    colours = np.zeros((len(deepest), 3), np.float32)
    least = np.full(len(deepest), np.inf, np.float32)
    asked = np.zeros(len(deepest), np.uint8)
    for step in around(points, depth.shape, radius + 1):
        deep = np.flatnonzero((depth.take(step) >= deepest) & (asked < 8))
        asked[deep] += 1
        offered = flat.take(step[deep], axis=0)[:, :3].astype(np.float32)
        tints = tint_of(offered, hue)
        better = tints < least[deep]
        least[deep[better]], colours[deep[better]] = tints[better], offered[better]
    return colours
