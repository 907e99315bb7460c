"""Find paint that differs from the key by little more than its noise, such as white on cream.

One pixel cannot show it, but the average of a few can.
"""

from typing import NamedTuple

import numpy as np
from scipy import ndimage

from minicade.art.geometry import Floats, Mask, Pixels
from minicade.art.sheets.background import Key
from minicade.art.sheets.contrast import Contrast
from minicade.art.sheets.raster import grow, opened, reached, regions, shrink, smoothed

_PALE = 40  # from the key; anything further stands out by itself


class FaintPaint(NamedTuple):
    paint: Mask
    beside: Mask  # the noise and slight shadow just outside it


def find_faint_paint(contrast: Contrast, key: Key, plain: Mask) -> FaintPaint:
    found = FaintPaint(np.zeros(plain.shape, bool), np.zeros(plain.shape, bool))
    if key.is_pure:  # what is near a pure key is its own spill
        return found
    least = max(4.0, 0.3 * contrast.tolerance)
    off_key = opened(contrast.away >= least)
    # A vivid key comes back in several shades, so there only what is beside a sprite counts.
    off_key = off_key & grow(~plain, 4) if key.is_vivid else reached(off_key, ~plain)
    if not shrink(off_key & (contrast.away <= _PALE)).any():
        return found
    for box, shape in regions(off_key, margin=24, least=100):
        at = box.window
        local = contrast.within(box)
        share = _share_of_paint(local, shape, plain[at], least)
        if share is not None:
            for whole, part in zip(found, _level_paint(local, shape, share)):
                whole[at] |= part
    return found._replace(beside=found.beside & ~found.paint)


def _pale(contrast: Contrast) -> Mask:
    return (contrast.away <= _PALE) | contrast.shaded(contrast.away <= 2 * _PALE)


def _share_of_paint(contrast: Contrast, shape: Mask, plain: Mask, least: float) -> Floats | None:
    """0 on the key and 1 on the pale colour round the shape. None if there is no such colour."""
    pale = _pale(contrast)
    pale &= ~grow(opened(~pale))
    sample = reached(
        shape & pale, ~shrink(ndimage.binary_fill_holes(shape), 2)
    )  # not what an outline encloses
    sample &= ~contrast.shaded(sample)
    if sample.sum() < max(40, 0.25 * (shape & ~shrink(shape)).sum()):
        return None
    ring = grow(shape, 12) & ~grow(shape, 8) & plain
    if not ring.any():
        return None
    ground = np.median(contrast.offsets(ring), axis=0)
    step = np.median(contrast.offsets(sample), axis=0) - ground
    if np.abs(step).max() < 1.5 * least:
        return None
    offsets = contrast.planes - (contrast.colour + ground)[:, None, None]
    share = np.tensordot(step, offsets, 1) / (step @ step)
    return smoothed(share.clip(0, 3), pale, 0.7 + contrast.noise / 4)


def _level_paint(contrast: Contrast, shape: Mask, share: Floats) -> FaintPaint:
    """Paint begins with a step and then stays level. Glows and blotches do neither."""
    pale = _pale(contrast)
    strong = grow(opened(~pale))
    paint = reached(opened((share > 0.4) | ~pale), shape & ~pale) & pale
    paint = reached(paint, ~shrink(ndimage.binary_fill_holes(paint | ~pale), 2))
    inside = paint & shrink(paint | ~pale, 2) & ~strong
    outside = grow(paint, 3) & ~grow(paint | ~pale, 2)
    if inside.sum() > 0.2 * paint.sum() and outside.any():
        is_level = np.median(np.hypot(*np.gradient(share))[inside]) < 0.07 + contrast.noise / 150
        if is_level and np.median(share[outside]) < 0.2:
            beside = grow(paint, 12) & pale & ~paint & ~grow(strong, 2)
            if grow(paint, 3)[strong & ~shrink(strong)].mean() < 0.8:  # not a border all round
                beside &= contrast.away <= 2 * contrast.tolerance
            return FaintPaint(paint, reached(beside, beside & ~grow(paint, 3)))
    return FaintPaint(np.zeros_like(pale), np.zeros_like(pale))


def smooth_edge(pixels: Pixels, source: Pixels, paint: Mask, gone: Mask) -> None:
    """Anti-alias by the outline's shape, since the colours there are too close to unmix."""
    for box, edge in regions(paint & ~gone, margin=4):
        at = box.window
        cover = ndimage.gaussian_filter((~gone[at]).astype(np.float32), 1.1)
        pixels[at][edge] = source[at][edge]
        pixels[at][edge, 3] = np.rint(255 * ((cover[edge] - 0.35) / 0.45).clip(0, 1))
