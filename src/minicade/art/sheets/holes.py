"""Decide which enclosed patches in the key's colour are holes, and which are paint.

A hole's rim is part of the silhouette, so it looks like the outer edge: as sharp, as outlined, and
with the same glow. Lips, cheeks and shading fade into the paint round them.
"""

from typing import NamedTuple

import numpy as np

from minicade.art.geometry import Mask
from minicade.art.sheets.background import Key
from minicade.art.sheets.contrast import Contrast
from minicade.art.sheets.gaps import inside_limbs, is_lattice
from minicade.art.sheets.outlined_holes import outline_of, outlined_hole
from minicade.art.sheets.raster import (
    ending_at,
    frame,
    grow,
    label,
    reached,
    regions,
    select,
    shrink,
    tally,
)
from minicade.art.sheets.rims import hardness

_LEAK = 2  # half the widest break in an edge that still holds the background out

_HARD = 0.76  # an edge's hardness, with a generator's usual blur
_SOFT = 0.66  # of the outer edge's hardness
_SOFT_IN_GLOW = 0.6  # the least that an edge is taken to have, where glow hides some of it
_HARD_IF_BARE = 0.6
_SMALLEST = 12  # pixels; a smaller patch has no rim to judge
_SAME_COLOUR = 3.5
_PALEST_INK = 140


class Patches(NamedTuple):
    holes: Mask
    unsure: Mask  # holes or not, those that the pixels do not settle


def open_to_edge(keyed: Mask) -> Mask:
    """What is joined to the picture's edge by more than a narrow channel."""
    edge = frame(keyed.shape)
    return keyed & (grow(reached(shrink(keyed, _LEAK), edge), _LEAK) | edge)


def narrow_inlets(patches: Mask, outside: Mask) -> Mask:
    """Channels that lead in from outside, as far as any wider patch that they run into."""
    return reached(patches & ~grow(shrink(patches, _LEAK), _LEAK + 1), grow(outside))


def judge_patches(contrast: Contrast, key: Key, keyed: Mask, outside: Mask, glow: Mask) -> Patches:
    """`keyed` is everything in the key's colour, and `outside` its part round the sprites."""
    judged = Patches(np.zeros(keyed.shape, bool), np.zeros(keyed.shape, bool))
    for box, shape in regions(~outside, margin=6):
        at = box.window
        patches = keyed[at] & shape
        if patches.any():
            found = _judge_shape(contrast.within(box), key, shape, patches, glow[at] & shape)
            for whole, part in zip(judged, found):
                whole[at] |= part
    return judged


def _judge_shape(contrast: Contrast, key: Key, shape: Mask, patches: Mask, glow: Mask) -> Patches:
    inlets = narrow_inlets(patches, ~shape)
    if not key.is_pure:
        # Where two paints meet, their mix may pass through so mild a colour, in a thin line.
        patches = inlets | reached(patches, shrink(patches))
    if patches.sum() < _SMALLEST:
        return Patches(patches if key.is_vivid else inlets, np.zeros_like(patches))
    soft = _soft_patches(contrast, key, shape, patches, glow)
    holes = (patches if key.is_vivid else inlets) & ~soft
    unsure = soft & (not key.is_common_paint)
    enclosed = patches & ~inlets & ~soft
    if not enclosed.any():
        return Patches(holes, unsure)
    ink = outline_of(contrast, shape & ~glow & ~inlets)
    for box, patch in regions(enclosed, margin=7, least=_SMALLEST):
        at = box.window
        is_bare = (
            ink is not None and grow(ink[at] | glow[at], 3)[patch & ~shrink(patch)].mean() < 0.3
        )
        is_hole, is_sure = _judge_patch(contrast.within(box), key, patch, is_bare)
        holes[at][patch], unsure[at][patch] = is_hole, not is_sure
    if key.is_common_paint:
        sure, likely = _holes_by_shape(contrast, shape & ~glow, enclosed, enclosed & unsure, ink)
        holes, unsure = holes | (sure | likely) & ~soft, unsure & ~sure
    return Patches(holes, unsure)


def _holes_by_shape(
    contrast: Contrast, shape: Mask, enclosed: Mask, exact: Mask, ink: Mask | None
) -> tuple[Mask, Mask]:
    """On white or black, only the drawing can say: the sure holes, and the likely ones."""
    nothing = np.zeros(shape.shape, bool)
    if is_lattice(contrast, shape, exact):
        return exact, nothing
    is_dark = contrast.planes.min(axis=0) < _PALEST_INK  # a pale rim is only a blurred edge
    if ink is None or (ink & shape & is_dark).sum() <= (ink & shape).sum() / 2:
        return nothing, inside_limbs(contrast, shape, exact) if exact.any() else nothing
    return outlined_hole(shape, enclosed, contrast.planes, ink), nothing


def _soft_patches(contrast: Contrast, key: Key, shape: Mask, patches: Mask, glow: Mask) -> Mask:
    """Those whose rims are much softer than the silhouette, with no glow to explain it."""
    if glow.any():  # in a hole it ends at an edge, and a cheek's shading does not
        glow = glow & (
            reached(glow | patches, grow(~shape)) | ending_at(glow | patches, contrast.edges())
        )
    explained = grow(glow, 3)
    usual = _HARD
    if explained[shape & ~shrink(shape)].mean() < 0.7:
        # JPEG's ripples and a faint glow lie outside the edge itself.
        outside = ~shape | grow(~shape, 6) & (contrast.away < grow(contrast.away, 4) // 5)
        outer = hardness(contrast.away, outside.astype(np.int32), 1, ~patches & ~explained)[1]
        usual = min(max(outer, _SOFT_IN_GLOW * glow.any()), _HARD)
    if key.is_pure:  # a hole that is in shade fades, but only into more of the key
        explained |= grow(contrast.shaded(shape & ~grow(patches) & grow(patches, 3)), 2)
    rim = patches & grow(shape & ~patches)
    labels, count = label(patches)
    is_soft = hardness(contrast.away, labels, count, shape) < _SOFT * usual
    is_plain = tally(labels, count, rim & ~explained) > 0.5 * tally(labels, count, rim)
    return select(labels, is_soft & is_plain)


def _judge_patch(contrast: Contrast, key: Key, patch: Mask, is_bare: bool) -> tuple[bool, bool]:
    """Whether it is a hole, and whether that is sure. A bare one lacks the shape's outline."""
    stray = _stray(contrast, key, patch)
    if not key.is_vivid:
        is_hole = stray <= _SAME_COLOUR and not (is_bare or key.is_common_paint)
        return is_hole, is_hole or stray > 2 * _SAME_COLOUR
    if is_bare:
        is_hard = hardness(contrast.away, patch.astype(np.int32), 1, True)[1] > _HARD_IF_BARE
        return stray <= _SAME_COLOUR and bool(is_hard), False
    is_hole = stray <= 3 * _SAME_COLOUR or not shrink(patch, 5).any()
    return is_hole, is_hole


def _stray(contrast: Contrast, key: Key, patch: Mask) -> float:
    """How far the patch's middle is from the key, beyond what noise and dimming explain."""
    core = shrink(patch, 3) if shrink(patch, 3).sum() >= 9 else shrink(patch)
    if core.sum() < 9:
        core = patch
    offset = np.median(contrast.offsets(core), axis=0)
    if key.is_vivid:
        # Generators paint the key darker in holes.
        offset -= min(float(offset @ key.colour), 0) / (key.colour @ key.colour) * key.colour
    local = np.median(contrast.away[core]) + 2 + contrast.noise
    return float(min(np.abs(offset).max(), local) - (40 + 6 * contrast.noise) / np.sqrt(core.sum()))
