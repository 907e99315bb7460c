"""Turn a softly painted edge, which is a wide mix of paint and key, into soft transparency."""

import numpy as np
from scipy import ndimage

from minicade.art.geometry import Mask, Pixels
from minicade.art.sheets.contrast import Contrast
from minicade.art.sheets.raster import (
    clear_pixels,
    distance_to,
    grow,
    label,
    opened,
    reached,
    regions,
    select,
    shrink,
    smoothed,
    tally,
)

_WIDEST = 24
_SHORTEST = 0.2  # of the shape's side
_NARROWEST_ON_BLACK = 10
_TAIL = 14  # from the background


def blurred_edges(contrast: Contrast, gone: Mask) -> Mask:
    """Where the colour still climbs gently two pixels in, by when a hard edge has its own."""
    second = grow(gone, 2) & ~grow(gone)
    away, full = contrast.away[second], grow(contrast.away, 3)[second]
    second[second] = (
        (away < 0.85 * full)
        & (away > 0.2 * full)
        & (grow(contrast.bend, 2)[second] < 0.085 * full + contrast.noise)
    )
    return grow(second, 3)


def drop_pale_rim(pixels: Pixels, contrast: Contrast, gone: Mask) -> None:
    """The tail of a wide ramp is too faint to unmix, and would stay as an opaque ring."""
    thinned = ~gone & (pixels[..., 3] < 128)
    stronger = grow(contrast.away * thinned, 2) > contrast.away
    clear_pixels(
        pixels, stronger & (contrast.away <= _TAIL) & (pixels[..., 3] == 255) & grow(gone, 2)
    )
    for box, shape in regions(~gone, margin=1, least=200):
        at = box.window
        _drop_downhill(pixels[at], contrast.within(box), shape, thinned[at] & shape)


def _drop_downhill(pixels: Pixels, contrast: Contrast, shape: Mask, thinned: Mask) -> None:
    """Whatever only fades further, from a pixel that is mostly background, is background too."""
    gentle = shape & (contrast.bend <= 2.5 + contrast.noise + 0.05 * grow(contrast.away, 2))
    tail = thinned & gentle & (contrast.away < 0.7 * grow(contrast.away * shape, 6))
    if not (tail & shrink(shape, 2)).any():
        return
    for _ in range(_WIDEST // 2):
        tail |= gentle & (grow(contrast.away * tail) > contrast.away)
    pixels[tail & ~thinned] = 0


def soften(pixels: Pixels, contrast: Contrast, gone: Mask) -> Mask:
    """Give the mixed pixels their paint's colour, and their share of it as alpha. Returns them."""
    before = pixels[..., 3].copy()
    # Two pixels in, a hard edge has already reached its full colour.
    rising = grow(gone, 2) & ~grow(gone) & (contrast.away < 0.6 * grow(contrast.away, 3))
    for box, shape in regions(~gone, margin=2, least=200):
        if (rising[box.window] & shape).sum() >= 12:
            _soften_shape(pixels[box.window], contrast.within(box), shape)
    softened: Mask = pixels[..., 3] != before
    return softened


def _soften_shape(pixels: Pixels, contrast: Contrast, shape: Mask) -> None:
    limit = 2.5 + contrast.noise + 0.06 * grow(contrast.away, 4)
    gentle = shape & ~shrink(grow(contrast.bend > limit))
    if (opened(gentle) & ~shrink(shape)).sum() < _SHORTEST * min(shape.shape) / 2:
        return
    depth = distance_to(~shape)
    paint = opened(contrast.level(gentle, depth, share=0.15))
    slopes = reached(opened(gentle & ~paint & (depth <= _WIDEST)), depth < 2)
    if not (slopes.any() and paint.any()):
        return
    gap, (rows, columns) = ndimage.distance_transform_edt(~paint, return_indices=True)
    band = (
        grow(slopes, 3) & shape & ~paint & (gap + depth <= _WIDEST) & (depth < depth[rows, columns])
    )
    if contrast.colour.max() < 64:  # where a dark outline looks like a short ramp
        band &= gap + depth >= _NARROWEST_ON_BLACK
    own = pixels[rows[band], columns[band], :3]
    pure, seen = own - contrast.colour, contrast.offsets(band)
    share = np.zeros(shape.shape, np.float32)
    share[band] = (seen * pure).sum(axis=1) / np.maximum((pure * pure).sum(axis=1), 1)
    stray = np.abs(seen - share[band][:, None] * pure).max(axis=1)
    # A mix has the colours of paint and key alone, and climbs steadily from one to the other.
    lead = share[band] - (depth / (depth + gap))[band]
    mixed = band.copy()
    mixed[band] = (stray <= 12 + 3 * contrast.noise) & (lead > -0.2) & (lead < 0.55)
    rise = np.abs(pure).max(axis=1)
    slope = (grow(contrast.away) - shrink(contrast.away))[band] * (depth + gap)[band] / 2
    is_shelf = (np.abs(share[band] - 0.5) < 0.3) & (slope < 0.7 * rise)
    mixed[band] &= ~is_shelf & (contrast.bend[band] <= 1.5 + contrast.noise + 0.055 * rise)
    mixed &= smoothed(mixed.astype(np.float32), band, 3) > 0.85
    mixed = reached(mixed & (share < 1), grow(~shape, 2))
    # JPEG makes a dark outline on black look like a ramp, but only in short stretches.
    labels, count = label(mixed)
    mixed = select(labels, tally(labels, count, depth < 1.5) >= _SHORTEST * min(shape.shape))
    alpha = np.rint(255 * share[mixed].clip(0, 1))
    pixels[mixed] = np.column_stack([own[mixed[band]], alpha])
