"""Sort a sheet's pixels into background, glow and the bodies of sprites."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from minicade.art.geometry import Mask, Pixels, Point
from minicade.art.sheets.background import Background, FullBleed, Key, Transparent
from minicade.art.sheets.baked_glow import baked_glow
from minicade.art.sheets.board_glow import glow_on_board
from minicade.art.sheets.board_key import board_pixels
from minicade.art.sheets.checkerboard import Checkerboard
from minicade.art.sheets.contrast import Contrast
from minicade.art.sheets.faint_paint import find_faint_paint
from minicade.art.sheets.glow import find_glow, slivers
from minicade.art.sheets.glow_check import check_glow
from minicade.art.sheets.holes import judge_patches, narrow_inlets, open_to_edge
from minicade.art.sheets.options import Holes
from minicade.art.sheets.raster import (
    CLEAR,
    FAINT,
    NEARLY_OPAQUE,
    Planes,
    frame,
    grow,
    label,
    mask_of,
    opened,
    reached,
    select,
    shrink,
    tally,
)
from minicade.art.sheets.stray_marks import ringing, ripples, ruled_lines
from minicade.art.sheets.vivid_key import vivid_key_pixels


@dataclass(frozen=True)
class Foreground:
    background: Mask
    glow: Mask
    body: Mask  # specks included
    unsure_patches: Mask  # enclosed, in the background's colour, and either kept or cleared
    unsure_glow: Mask  # kept
    faint: Mask | None = None  # paint that is very like the key

    @cached_property
    def holes(self) -> Mask:
        return self.background & ~open_to_edge(self.background)

    def corrected(self, clear_at: Sequence[Point], keep_at: Sequence[Point]) -> "Foreground":
        """With the patch or glow at each point cleared or kept, and no longer in doubt."""
        clear, keep = (mask_of(points, self.body.shape) for points in (clear_at, keep_at))
        patches, glow = (reached(one, clear) for one in (self.unsure_patches, self.unsure_glow))
        kept = reached(self.holes, keep) | reached(self.glow, keep)
        return Foreground(
            (self.background | patches) & ~kept,
            (self.glow | glow) & ~kept,
            self.body & ~patches & ~glow | kept,
            self.unsure_patches & ~reached(self.unsure_patches, clear | keep),
            self.unsure_glow & ~reached(self.unsure_glow, clear | keep),
            self.faint,
        )


def separate(
    contrast: Contrast, planes: Planes, alpha: Pixels, behind: Background, holes: Holes
) -> Foreground:
    if isinstance(behind, FullBleed):
        nothing = np.zeros(alpha.shape, bool)
        return Foreground(nothing, nothing, ~nothing, nothing, nothing)
    if isinstance(behind, Transparent):
        return _on_alpha(contrast, planes, alpha, holes)
    plain = contrast.away <= contrast.tolerance
    plain |= ringing(contrast.away, plain, on_dark=bool(contrast.colour.max() < 64))
    ruled = ruled_lines(~plain)
    contrast = replace(contrast, away=contrast.away * ~ruled)
    if isinstance(behind, Checkerboard):
        return _on_board(contrast, behind, plain | ruled, ruled | (alpha < CLEAR))
    return _checked(_on_key(contrast, behind, plain | ruled, holes), contrast, holes)


def _checked(
    found: Foreground,
    contrast: Contrast,
    holes: Holes,
    allowed: Mask | bool = True,
    is_light: Mask | None = None,
) -> Foreground:
    """With the glow corrected by the one that each shape should cast."""
    if is_light is None:
        is_light = np.zeros(found.glow.shape, bool)
    missed, paint, unsure, settled = check_glow(contrast, found.background, found.glow, is_light)
    if not (missed.any() or paint.any() or unsure.any() or settled.any()):
        return found
    missed &= allowed
    if holes == "keep":
        missed = reached(missed, grow(found.glow))
    glow = found.glow & ~paint | missed
    glow |= slivers(found.body & ~glow | paint, missed) & allowed
    glow &= opened(glow | found.background) | ~grow(paint, 3)  # cracks in what was given back
    return replace(
        found,
        background=found.background & ~paint,
        glow=glow,
        body=(found.body | found.glow | paint) & ~glow,
        unsure_patches=found.unsure_patches & ~glow,
        unsure_glow=found.unsure_glow & ~(glow | paint | settled) | unsure & allowed,
    )


def _on_alpha(contrast: Contrast, planes: Planes, alpha: Pixels, holes: Holes) -> Foreground:
    clear, nothing = alpha < CLEAR, np.zeros(alpha.shape, bool)
    partial = ~clear & (alpha < NEARLY_OPAQUE)
    glow, unsure = nothing, nothing
    if shrink(partial).any():
        glow, unsure = find_glow(
            contrast, clear, reached(clear, frame(clear.shape)), ~contrast.edges(slack=2)
        )
    glow = glow & partial
    found = Foreground(clear, glow, ~clear & ~glow, nothing, unsure)
    if shrink(partial, 2).any():
        found = _checked(found, contrast, holes, partial)
    glow, unsure = found.glow | baked_glow(planes, alpha), found.unsure_glow
    seen = ~clear & ~glow
    # Faint pixels count beside or inside firm ones, or where a whole shape is faint on purpose.
    firm = seen & (alpha >= FAINT)
    if shrink(seen & ~firm).any():
        firm = ~reached(~firm, ~seen)
    labels, count = label(seen)
    is_faint = tally(labels, count, firm) < 0.1 * tally(labels, count, seen)
    faint_shapes = select(labels, is_faint) & (alpha >= 4 * CLEAR)
    return Foreground(clear, glow, grow(firm) & seen | faint_shapes, nothing, unsure & partial)


def _on_board(contrast: Contrast, board: Checkerboard, plain: Mask, bare: Mask) -> Foreground:
    background, is_light, tinted = board_pixels(contrast.planes, plain, board)
    background = _with_tinted_edge(contrast, background | bare, plain)
    glow, unsure = glow_on_board(contrast, board, background, is_light)
    glow &= ~opened(tinted, 2)
    found = Foreground(background, glow, ~background & ~glow, np.zeros(plain.shape, bool), unsure)
    return _checked(found, contrast, "auto", is_light=is_light)


def _on_key(contrast: Contrast, key: Key, plain: Mask, holes: Holes) -> Foreground:
    paint, beside = find_faint_paint(contrast, key, plain)
    plain = keyed = plain & ~paint | beside
    if key.is_vivid:
        keyed = vivid_key_pixels(plain, contrast.planes, contrast.away, key, holes) & ~paint
    outside = open_to_edge(keyed)
    smooth = ~contrast.edges(slack=2 if key.is_vivid else 0) & ~paint
    glow, unsure_glow = find_glow(contrast, plain, plain & outside, smooth)
    glow &= ~paint
    cleared, unsure = judge_patches(contrast, key, keyed, outside, glow)
    if holes == "keep":
        cleared &= narrow_inlets(keyed & ~outside, outside)
    background = keyed if holes == "clear" else outside | cleared
    # Glow in a hole stays if the hole does. Crumbs of the key amid glow are its faintest part.
    glow |= slivers(keyed & ~background, glow)
    staying = glow & ~reached(glow, grow(background))
    if holes != "keep":
        staying = reached(staying, grow(keyed & ~background & ~glow))
        unsure_glow |= staying & ~reached(staying, grow(shrink(unsure, 2), 3))
    glow &= ~staying
    background = _with_tinted_edge(contrast, background, plain | paint)
    if not key.is_vivid:
        background |= ripples(contrast.away, 3 * contrast.tolerance, background) & ~paint
    glow &= ~background
    body = ~background & ~glow
    pale_islands = body & ~reached(body, paint | (contrast.away > 3 * contrast.tolerance))
    glow |= reached(pale_islands, grow(glow)) & ~reached(pale_islands, grow(background))
    unsure &= holes == "auto"
    return Foreground(background, glow, ~background & ~glow, unsure, unsure_glow, paint)


def _with_tinted_edge(contrast: Contrast, background: Mask, settled: Mask) -> Mask:
    """Blur and JPEG ringing tint the pixels beside an edge, far less than the edge itself."""
    away = contrast.away
    tinted = (away < grow(away, 3) // 8) & (away < 3 * contrast.tolerance) & ~settled
    for _ in range(2):
        background = background | tinted & grow(background)
    return background
