"""Find stray specks, and tell them from a sprite's own small details."""

from dataclasses import dataclass

import numpy as np

from minicade.art.geometry import Mask, Pixels
from minicade.art.sheets.layout import Layout
from minicade.art.sheets.raster import (
    Planes,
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

_SAME_SPECK = 48
_RIPPLE = 24


@dataclass(frozen=True)
class Specks:
    mask: Mask
    count: int
    strays: int  # those outside every sprite's rectangle


def find_specks(planes: Planes, alpha: Pixels, seen: Mask, layout: Layout) -> Specks:
    """`seen` is everything visible but glow. Dots beside a sprite are its own on a clean sheet."""
    owned = layout.owners > 0
    labels, count = label(seen)
    is_loose = tally(labels, count, owned) == 0
    is_loose[0] = False
    if not is_loose.any():
        return Specks(np.zeros(seen.shape, bool), 0, 0)
    boxes = np.zeros(seen.shape, bool)
    for sprite in layout.sprites:
        boxes[sprite.rect.window] = True
    is_stray = is_loose & (tally(labels, count, grow(boxes, 2) & seen) == 0)
    # Resampling leaves a barely visible ripple close round every edge.
    is_ripple = tally(labels, count, seen & ((alpha >= _RIPPLE) | ~grow(owned, 5))) == 0
    strays, specks = (int((kind & ~is_ripple).sum()) for kind in (is_stray, is_loose))
    has_many_specks = strays >= 3 or specks > 12 * len(layout.sprites)
    if not has_many_specks:
        return Specks(select(labels, is_stray), strays, strays)
    loose = select(labels, is_loose)
    if not alpha.all():  # a cut-out leaves specks of what it cut away
        loose |= _specks_on_edges(planes, loose, seen & ~loose)
    return Specks(loose, specks, strays)


def _specks_on_edges(planes: Planes, loose: Mask, kept: Mask) -> Mask:
    """Crumbs of the specks' own colour on the edges of sprites that are not that colour."""
    colour = common_colour(planes[:, loose].T)
    if np.ptp(colour) > _SAME_SPECK:  # a key's colour, which goes with the fringe
        return np.zeros(kept.shape, bool)
    speck_coloured = difference(planes, solid_colour(colour)) <= _SAME_SPECK
    inside = shrink(kept, 4)
    under_edge = inside & ~shrink(inside, 2)
    if (
        speck_coloured[loose].mean() < 0.6
        or not under_edge.any()
        or speck_coloured[under_edge].mean() > 0.2
    ):
        return np.zeros(kept.shape, bool)
    speck_coloured &= kept
    specks = speck_coloured & ~inside & ~grow(reached(opened(speck_coloured), inside), 2)
    specks = reached(specks, grow(~kept))
    rest = kept & ~specks
    labels, count = label(rest)
    return specks | select(labels, tally(labels, count, shrink(rest)) == 0) & grow(specks, 2)
