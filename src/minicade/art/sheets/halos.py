"""Find a glow by its colour alone, where the body has no hard edge to end it."""

import numpy as np

from minicade.art.geometry import Mask
from minicade.art.sheets.contrast import Contrast
from minicade.art.sheets.raster import distance_to, grow, reached, shrink

_OWN_HUE = 0.2  # the sine of the angle between a halo's colour and the paint's
_FAINT_TAIL = 90
_PAINT = 0.25  # the most of the paint that a pixel of the halo holds


def find_halo(contrast: Contrast, whole: Mask, kept: Mask) -> Mask:
    """A rim that fades out nearly all round `whole`, in a colour that the paint within lacks."""
    nothing = np.zeros(whole.shape, bool)
    ring = shrink(whole)
    ring &= ~shrink(ring)
    tail = ring & kept & (contrast.bend <= 3 + contrast.noise) & (contrast.away < _FAINT_TAIL)
    if tail.sum() < max(40, 0.4 * ring.sum()):
        return nothing
    alike = contrast.coloured_like(tail, kept & (contrast.away > contrast.tolerance // 3), most=255)
    halo = reached(alike, tail)
    if not halo.any() or _is_level(contrast, halo, tail, whole):
        return nothing
    body = kept & ~halo
    inner = shrink(body, 6) & ~shrink(body, 8)
    if body.sum() < 0.5 * whole.sum() or not inner.any():
        return nothing
    way = contrast.offsets(halo).mean(axis=0)
    way /= np.linalg.norm(way)
    # What the halo's colour cannot explain is paint.
    offsets = contrast.planes - contrast.colour[:, None, None]
    stray = np.linalg.norm(offsets - np.tensordot(way, offsets, 1) * way[:, None, None], axis=0)
    if np.median(stray[inner] / np.linalg.norm(offsets[:, inner], axis=0).clip(1)) < _OWN_HUE:
        return nothing
    full = grow(stray.clip(0, 255).astype(np.uint8) * body, 6)
    mixed = (stray < _PAINT * full) & (contrast.bend <= 3 + contrast.noise + 0.06 * full)
    halo |= reached(kept & ~shrink(body, 4) & mixed, grow(halo))
    # Paint that goes on shading into another colour, like a flame, has no body for it to be round.
    width = min(halo.sum() / ring.sum(), 0.04 * min(whole.shape))
    depth = distance_to(halo)
    near, far = (body & (np.abs(depth - inset) < 1) for inset in (0.8 * width + 2, 2 * width + 6))
    return halo if far.any() and np.median(stray[near]) > 0.8 * np.median(stray[far]) else nothing


def _is_level(contrast: Contrast, halo: Mask, tail: Mask, whole: Mask) -> bool:
    """As a sticker's border is."""
    climbs = np.percentile(contrast.away[halo], 85) >= 1.4 * np.median(contrast.away[tail])
    return not climbs or contrast.level(halo, distance_to(~whole)).sum() > 0.15 * halo.sum()
