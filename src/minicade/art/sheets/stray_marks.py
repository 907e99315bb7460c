"""Marks on a background that belong to no sprite: JPEG's ripples, and ruled lines."""

import numpy as np
from scipy import ndimage

from minicade.art.geometry import Mask, Pixels
from minicade.art.sheets.raster import grow, label, opened, reached, shrink, tally

_RIPPLE = 32
_STEADY = 22


def ringing(away: Pixels, plain: Mask, on_dark: bool) -> Mask:
    """The faint ripples that JPEG leaves round strong edges, if this sheet has them."""
    faint = ~plain & (away <= _RIPPLE)
    strong = away > 2 * _RIPPLE
    loose = faint & ~grow(away > _RIPPLE, 2)
    edge = (strong & ~shrink(strong)).sum()
    if loose.sum() <= 0.1 * edge:
        return np.zeros(plain.shape, bool)
    labels, count = label(~plain)
    ripples = (tally(labels, count, ~loose & ~plain) == 0).sum() - 1
    if ripples <= 0.01 * edge or grow(strong, 16)[loose].mean() < 0.7:
        return np.zeros(plain.shape, bool)
    if on_dark:  # an ink outline dips as low in places, but stays high on the whole
        faint &= np.minimum(away, ndimage.median_filter(away, 3)) <= _STEADY
    return faint & grow(strong, 16) & ~grow(opened(faint & ~grow(strong, 3), 4), 4)


def ruled_lines(marked: Mask) -> Mask:
    """Thin lines from one side of the sheet to the other, which generators draw between cells."""
    ruled = np.zeros(marked.shape, bool)
    for lines, found in ((marked, ruled), (marked.T, ruled.T)):
        cover = lines.mean(axis=1)
        for (run,) in ndimage.find_objects(ndimage.label(cover > 0.93)[0]):
            before, after = max(run.start - 3, 0), min(run.stop + 2, len(cover) - 1)
            sides = [side for side in (before, after) if not run.start <= side < run.stop]
            is_thin = run.stop - run.start <= len(cover) / 70
            if is_thin and cover[sides].max() < 0.7:
                crossed = lines[sides].all(axis=0) & (len(sides) == 2)
                found[max(run.start - 1, 0) : run.stop + 1] |= ~crossed | (
                    lines.mean(axis=0) > 0.93
                )
    return ruled


def ripples(away: Pixels, palest_paint: int, background: Mask) -> Mask:
    """JPEG's faint, thin marks, which reach across a block of 8 pixels from any strong edge."""
    faint = ~background & (away <= palest_paint)
    thin = faint & ~opened(faint, 2) & (away < grow(away, 8) // 10)
    return reached(thin, grow(background))
