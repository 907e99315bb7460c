"""Find glow and shadow on a checkerboard, whose squares show through them but not through paint."""

from dataclasses import replace

import numpy as np

from minicade.art.geometry import Floats, Mask, Pixels
from minicade.art.sheets.board_seams import read_seams, see_through
from minicade.art.sheets.checkerboard import Checkerboard
from minicade.art.sheets.contrast import Contrast
from minicade.art.sheets.glow import MIN_BODY, Glow, find_glow, slivers
from minicade.art.sheets.raster import (
    Planes,
    difference,
    ending_at,
    frame,
    grow,
    mostly,
    reached,
    regions,
    shrink,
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
    for box, own in regions(found.sure, margin=0):
        at = box.window
        paint = own & _hides_squares(planes[:, *at], own, is_light[at], lift[at], board.square)
        glow[at] &= ~(own if paint.sum() > 0.3 * own.sum() else grow(paint, 2))
    glow = reached(glow, grow(background))
    veil = see_through(contrast, read_seams(planes, is_light, board), board, ~background)
    sure, unsure = _with_veil(contrast, glow, veil & ~glow, background)
    return Glow(sure | _shaded_scraps(contrast, ~background & ~sure, sure, board, is_light), unsure)


def _shaded_scraps(
    contrast: Contrast, body: Mask, glow: Mask, board: Checkerboard, is_light: Mask
) -> Mask:
    """Where a shadow fades out, it shows only on the dark squares, as thin loose patches."""
    if not glow.any():
        return glow
    strong = contrast.away > board.contrast
    pale = body & ~grow(strong, 2)
    thin = pale & ~reached(pale, shrink(pale, 3))
    is_darkened = contrast.shaded(thin) & (contrast.away > contrast.tolerance // 2)
    # A grey outline would cross the light squares too.
    return mostly(thin, is_darkened & grow(~body, 3) & ~is_light)


def _with_veil(contrast: Contrast, glow: Mask, veil: Mask, background: Mask) -> Glow:
    """What the squares show through goes if it is like the glow outside. It may also be glass."""
    found = Glow(glow.copy(), np.zeros(glow.shape, bool))
    for box, shape in regions(~background, margin=2, least=40):
        at = box.window
        own, local = veil[at] & shape, contrast.within(box)
        if not own.any():
            continue
        faded = grow(background[at], 2) & (local.away <= 2 * local.tolerance)
        outer = reached(shrink(grow(own)) & shape, faded) & own | glow[at] & shape
        is_soft = (shape & ~own & ~outer).sum() < MIN_BODY * shape.sum()
        if outer.sum() > 0.5 * (shape & ~shrink(shape)).sum() and not is_soft:
            tint = np.median(local.offsets(outer), axis=0)
            inner = mostly(shrink(grow(own)) & shape, _tinted_like(local, tint))
            gone = outer | ending_at(inner, background[at] | outer | local.edges(slack=6))
            gone = shrink(grow(gone | background[at])) & (gone | _tinted_like(local, tint)) & shape
            found.sure[at] |= gone | slivers(shape & ~gone, gone)
        found.unsure[at] |= shrink(grow(own)) & shape & ~found.sure[at]
    return found


def _tinted_like(contrast: Contrast, tint: Floats) -> Mask:
    """Levelling the squares leaves the brightness unsure, so only the hue is compared."""
    offsets = contrast.planes - contrast.colour[:, None, None]
    hues, way = offsets - offsets.mean(axis=0), tint - tint.mean()
    way /= max(float(np.linalg.norm(way)), 3)
    amount = np.tensordot(way, hues, 1).clip(0)
    stray = np.abs(hues - way[:, None, None] * amount).max(axis=0)
    alike: Mask = (stray <= 4 + 2.5 * contrast.noise + 0.15 * amount) & (contrast.away < 140)
    return alike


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
