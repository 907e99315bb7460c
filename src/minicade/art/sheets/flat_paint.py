"""Give back flat paint that was taken for a mix of the background and the paint next to it.

Brown lies between red and teal, but a mix is never even over several pixels.
"""

import numpy as np

from minicade.art.geometry import Mask, Pixels
from minicade.art.sheets.contrast import Contrast
from minicade.art.sheets.nearby import nearest
from minicade.art.sheets.raster import difference, grow, label, select, shrink, tally

_REACH = 4
_LEAST_PIXELS = 12


def _flat_paint(contrast: Contrast, body: Mask) -> Mask:
    """Stretches that vary far less than they differ from the background."""
    spread = difference(grow(contrast.planes), shrink(contrast.planes))
    flat = shrink(body, 2) & (spread <= contrast.away // 4 + round(min(3 * contrast.noise, 20)))
    labels, count = label(flat)
    return select(labels, tally(labels, count, flat) >= _LEAST_PIXELS)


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
