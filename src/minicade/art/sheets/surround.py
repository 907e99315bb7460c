"""Erase what surrounds the sprites, and finish the edges that this leaves."""

import numpy as np

from minicade.art.geometry import Pixels
from minicade.art.sheets.background import Background, Key, key_hue
from minicade.art.sheets.checkerboard import Checkerboard
from minicade.art.sheets.contrast import Contrast
from minicade.art.sheets.faint_paint import smooth_edge
from minicade.art.sheets.flat_paint import restore_flat_paint
from minicade.art.sheets.foreground import Foreground
from minicade.art.sheets.matting import erase
from minicade.art.sheets.options import Step
from minicade.art.sheets.soft_edges import blurred_edges, drop_pale_rim, soften
from minicade.art.sheets.spill import despill

_PASTEL = 100  # a key's lowest channel


def erase_surround(
    pixels: Pixels,
    contrast: Contrast,
    behind: Background,
    found: Foreground,
    steps: frozenset[Step],
) -> None:
    gone = found.glow & ("glow" in steps)
    if "background" in steps and isinstance(behind, Key | Checkerboard):
        gone |= found.background
        # Edges were mixed with squares that an earlier cut-out may have cleared since.
        cleared = found.background & (pixels[..., 3] < 255)
        pixels[cleared, :3], pixels[cleared, 3] = contrast.planes[:, cleared].T, 255
    source = np.array(pixels)
    if not (steps >= {"fringe", "background"} and isinstance(behind, Key)):
        erase(pixels, gone, 2 if "fringe" in steps else 0)
        if "fringe" in steps and isinstance(behind, Key | Checkerboard):
            restore_flat_paint(pixels, source, contrast, ~gone, gone)
        return
    erase(pixels, gone, 2, blurred_edges(contrast, gone))
    softened = soften(pixels, contrast, gone)
    drop_pale_rim(pixels, contrast, gone)
    if found.faint is not None:
        smooth_edge(pixels, source, found.faint, gone)
    if behind.is_vivid:
        despill(pixels, key_hue(behind.colour), is_pastel=bool(behind.colour.min() >= _PASTEL))
    restore_flat_paint(pixels, source, contrast, ~gone & ~softened, gone & found.glow)
