"""Find what cleaning left at a sprite's edge that still looks like the background."""

import numpy as np

from minicade.art.geometry import Mask, Pixels
from minicade.art.sheets.contrast import Contrast
from minicade.art.sheets.foreground import Foreground
from minicade.art.sheets.raster import (
    grow,
    opened,
    reached,
    regions,
    shrink,
)

_UNEVEN = 0.2
_PALE = 32
_TINTED = 0.35  # of a vivid key's chroma


def find_remains(contrast: Contrast, found: Foreground, cleaned_alpha: Pixels) -> Mask:
    """Uneven patches near the background's colour: a mesh, a trace of glow, or JPEG's ripples."""
    near = max(_PALE, _TINTED * float(np.ptp(contrast.colour)))
    kept = cleaned_alpha >= 128
    alike = kept & (contrast.away <= near) & ~found.unsure_patches & ~found.unsure_glow
    if found.faint is not None:
        alike &= ~grow(found.faint, 2)
    alike = reached(opened(alike), grow(~kept, 2))
    if not alike.any():
        return alike
    remains = np.zeros(alike.shape, bool)
    for box, patch in regions(alike, margin=0, least=12):
        low, high = np.percentile(contrast.away[box.window][shrink(patch)], (15, 85))
        if high - low > _UNEVEN * high + 2 + 2 * contrast.noise:
            remains[box.window] |= patch
    return remains
