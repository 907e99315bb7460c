"""Give back flat paint that was taken for glow, or for a mix of the background and other paint.

Brown lies between red and teal, but neither a mix nor a glow is even over several pixels.
"""

import numpy as np

from minicade.art.geometry import Mask, Pixels
from minicade.art.sheets.contrast import Contrast
from minicade.art.sheets.nearby import nearest
from minicade.art.sheets.raster import (
    common_colour,
    difference,
    grow,
    label,
    opened,
    regions,
    select,
    shrink,
    solid_colour,
    tally,
)

_REACH = 4
_LEAST_PIXELS = 12
_PAINTS = 5  # the commonest of a shape's colours


def _flat_paint(contrast: Contrast, body: Mask) -> Mask:
    """Stretches that vary far less than they differ from the background."""
    spread = difference(grow(contrast.planes), shrink(contrast.planes))
    flat = shrink(body, 2) & (spread <= contrast.away // 4 + round(min(3 * contrast.noise, 20)))
    labels, count = label(flat)
    return select(labels, tally(labels, count, flat) >= _LEAST_PIXELS)


def paint_in_glow(contrast: Contrast, kept: Mask, glow: Mask) -> Mask:
    """Level strokes in a colour that the shape has elsewhere, like brown bars in their shadow."""
    found = np.zeros(kept.shape, bool)
    strong = contrast.away > 3 * contrast.tolerance
    unseen = shrink(kept) & strong
    for _ in range(_PAINTS):
        if unseen.sum() < 4 * _LEAST_PIXELS or not shrink(glow & strong).any():
            break
        colour = common_colour(contrast.planes[:, unseen].T)
        slack = 6 + 3 * contrast.noise + 0.1 * np.abs(colour - contrast.colour).max()
        apart = difference(contrast.planes, solid_colour(colour))
        unseen &= apart > max(slack, 16)
        same = (apart <= slack) & (kept | glow)
        for box, stroke in regions(opened(same & glow), margin=1, least=_LEAST_PIXELS):
            at = box.window
            # A glow only passes through the colour, and has no edge on its far side.
            edged = contrast.within(box).edges()[stroke & ~shrink(stroke)].mean()
            if np.median(apart[at][stroke]) < slack * (0.35 if edged > 0.75 else 0.12):
                found[at] |= grow(stroke) & same[at]
    return found


def restore_flat_paint(
    pixels: Pixels, source: Pixels, contrast: Contrast, body: Mask, uneven: Mask
) -> None:
    """No pixel of the body stays much thinner than its share of the nearest flat paint.

    `uneven` is what was erased and had another colour than the background's own.
    """
    thinned = body & (pixels[..., 3] < 192) & (source[..., 3] == 255)
    flat = _flat_paint(contrast, body)
    flat &= ~contrast.shaded(flat & grow(thinned, _REACH)) | (np.ptp(contrast.colour) < 30)
    points = np.nonzero(thinned)
    index, found = nearest(points, flat, _REACH)
    points = tuple(axis[found] for axis in points)
    paint = source.reshape(-1, 4)[index[found], :3]
    index, found = nearest(points, uneven, _REACH)
    behind = np.where(found[:, None], source.reshape(-1, 4)[index, :3], contrast.colour)
    pure, seen = paint - behind, source[points][:, :3] - behind
    strength = np.maximum((pure * pure).sum(axis=1), 1)
    share = (seen * pure).sum(axis=1) / strength
    stray = ((seen - share[:, None] * pure) ** 2).sum(axis=1)
    alpha = np.rint(255 * share.clip(0, 1))
    is_paint = (share > 0.5) & (alpha > pixels[points][:, 3] + 32.0) & (stray < 0.2 * strength)
    is_paint &= strength > (2 * contrast.tolerance) ** 2
    restored = np.column_stack([paint, alpha])[is_paint]
    pixels[tuple(axis[is_paint] for axis in points)] = restored
