"""Find glow and shadow on a checkerboard, whose squares show through them but not through paint."""

from dataclasses import replace

import numpy as np

from minicade.art.geometry import Mask, Pixels
from minicade.art.sheets.checkerboard import Checkerboard
from minicade.art.sheets.contrast import Contrast
from minicade.art.sheets.glow import Glow, find_glow
from minicade.art.sheets.raster import (
    Planes,
    difference,
    frame,
    grow,
    reached,
    regions,
    smoothed,
    solid_colour,
)

_GLOW_TINT = 150  # between the channels of a usual glow at its full strength
_ACROSS = 3  # pixels between the two that are compared over a seam


def glow_on_board(
    contrast: Contrast, board: Checkerboard, background: Mask, is_light: Mask
) -> Glow:
    """`is_light` is where the light squares should be."""
    planes = contrast.planes
    lift = _darkening(planes, board) * ~is_light
    even = planes + np.minimum(lift, 255 - planes)  # as if it were all on the light tone
    contrast = replace(contrast, planes=even, away=difference(even, solid_colour(board.light)))
    plain = background & ((contrast.away <= contrast.tolerance) | ~grow(~background, 10))
    outside = plain & reached(background, frame(plain.shape))
    found = find_glow(contrast, plain, outside, ~contrast.edges(slack=board.contrast / 14))
    glow = found.sure & ~background
    for box, own in regions(glow, margin=0):
        at = box.window
        paint = own & _hides_squares(planes[:, *at], own, is_light[at], lift[at], board.square)
        glow[at] &= ~(own if paint.sum() > 0.3 * own.sum() else grow(paint, 2))
    return Glow(reached(glow, grow(background)), np.zeros(glow.shape, bool))


def _darkening(planes: Planes, board: Checkerboard) -> Pixels:
    """How much a dark square would darken each pixel, if the pixel were glow or shadow."""
    brightest = planes.max(axis=0)
    unshaded = np.minimum(brightest / np.float32(max(board.dark.max(), 1)), 1)
    untinted = np.maximum(1 - (brightest - planes.min(axis=0)) / np.float32(_GLOW_TINT), 0)
    darkening: Pixels = np.rint(unshaded * untinted * board.contrast).astype(np.uint8)
    return darkening


def _hides_squares(planes: Planes, pixels: Mask, is_light: Mask, lift: Pixels, square: int) -> Mask:
    """Where the steps over the nearest seams are much smaller than a glow would leave them."""
    brightness = planes.mean(axis=0, dtype=np.float32)
    shortfall, seams = np.zeros(pixels.shape, np.float32), np.zeros(pixels.shape, bool)
    for axis in (0, 1):
        for step in (-_ACROSS, _ACROSS):
            crosses = pixels & ~is_light & np.roll(pixels & is_light, step, axis)
            seen = np.roll(brightness, step, axis) - brightness
            shortfall[crosses] = (0.4 * lift - seen)[crosses]
            seams |= crosses
    hidden: Mask = smoothed(shortfall, seams, max(3, square / 3)) >= 0
    return hidden
