"""Find glow and soft shadow round each shape."""

from typing import NamedTuple

import numpy as np

from minicade.art.geometry import Mask
from minicade.art.sheets.contrast import Contrast
from minicade.art.sheets.ramps import Ramp
from minicade.art.sheets.raster import (
    blurred,
    difference,
    distance_to,
    ending_at,
    extend_smoothly,
    grow,
    label,
    mostly,
    opened,
    reached,
    regions,
    select,
    shrink,
    smoothed,
    solid_colour,
    tally,
)

MIN_BODY = 0.12  # a shape with less hard body than this is meant to be soft, like smoke
_EDGE_REACH = 4  # so near a hard edge, nothing counts as smooth
_GAP_REACH = 24  # how far glow is followed into a narrow gap


class Glow(NamedTuple):
    sure: Mask
    unsure: Mask  # as like paint as like glow, and so kept


def find_glow(contrast: Contrast, plain: Mask, outside: Mask, smooth: Mask) -> Glow:
    """`plain` has the background's colour, and `outside` is its part round the sprites.

    `smooth` is everything that is clear of hard edges.
    """
    glow = Glow(np.zeros(plain.shape, bool), np.zeros(plain.shape, bool))
    fading = reached(smooth & ~plain, grow(plain & smooth))
    if not fading.any():
        return glow
    for box, whole in regions(~outside, margin=4, least=40):
        at = box.window
        shape = whole & ~plain[at]
        if (fading[at] & shape).sum() < 12:
            continue
        local = contrast.within(box)
        sure, unsure = _glow_of_shape(local, shape, ~whole, fading[at] & shape, smooth[at])
        if (rim := unsure & ~shrink(shape, 8)).any():
            # Pointing at it must not take the other paints that it runs into.
            unsure = reached(local.coloured_like(rim, unsure, most=255), rim)
        if unsure.any():
            alike = local.coloured_like(unsure, shape)
            unsure = _up_to_edges(local, unsure, shape & ~smooth[at] & ~sure, alike)
        glow.sure[at] |= sure
        glow.unsure[at] |= unsure
    return glow


def _glow_of_shape(
    contrast: Contrast, shape: Mask, outside: Mask, fading: Mask, smooth: Mask
) -> Glow:
    texture = opened(shape & ~smooth & ~grow(contrast.edges(slack=6), 2))
    texture &= grow(opened(shape & ~smooth, 3))
    shaded = contrast.shaded(shape)
    sure, unsure = _judge_ramps(contrast, shape, fading, texture, shaded)
    paint = fading & ~sure | texture
    unsure &= reached(fading, grow(outside))
    outer = reached(sure, grow(outside))
    silhouette = grow(outside) & shape
    if outer.sum() <= 0.2 * silhouette.sum():  # only a few smooth spots on the edge
        return Glow(np.zeros_like(outer), unsure)
    # Glow in holes and gaps is believed only if it has the colour of the glow outside.
    alike, is_shadow = contrast.coloured_like(outer, shape), shaded[outer].mean() > 0.8
    sure = outer | mostly(sure & ~outer, alike)
    if (grow(outer) & silhouette).sum() > 0.3 * silhouette.sum():
        enclosed = mostly(shape & smooth & ~sure & ~reached(fading, grow(outside)), alike)
        strongest = np.percentile(contrast.away[outer], 97)
        # What lines the silhouette from within is the body, however like a shadow its grey is.
        enclosed &= ~_lining(enclosed, grow(outer | outside, 2 * _EDGE_REACH), silhouette.sum())
        sure |= _hollows(contrast, mostly(enclosed, contrast.away <= 2 * strongest, 0.3))
        unsure |= mostly(enclosed & ~sure, contrast.away <= strongest * (1 if is_shadow else 2))
    beside_edges = shape & ~smooth & ~grow(paint)
    followed = _up_to_edges(
        contrast, sure, beside_edges & alike if is_shadow else beside_edges, alike
    )
    sure = followed if is_shadow else followed & ~_level_band(contrast, shape, followed)
    # A gap ends at the paint's edges, and a patch of shading ends anywhere.
    inner = sure & ~reached(sure, outer)
    sure &= ~inner | ending_at(inner, ~smooth | ~shape)
    distinct = shape & (contrast.away > 3 * contrast.tolerance)
    if (shape & ~sure).sum() < MIN_BODY * distinct.sum():
        return Glow(np.zeros_like(sure), np.zeros_like(sure))
    return Glow(sure | slivers(shape & ~sure, sure), unsure)


def _judge_ramps(
    contrast: Contrast, shape: Mask, fading: Mask, texture: Mask, shaded: Mask
) -> Glow:
    found = Glow(np.zeros(shape.shape, bool), np.zeros(shape.shape, bool))
    depth = distance_to(~shape)
    hard = shape & ~fading & ~texture & (depth > 2)
    shadows = shrink(grow(opened(shaded & fading) | shaded & fading & (depth <= 2))) & fading
    for is_shadow, pixels in ((True, shadows), (False, fading & ~shadows)):
        for box, own in regions(pixels, margin=6, least=12):
            at = box.window
            ramp = Ramp(contrast.within(box), own, depth[at], hard[at], texture[at], is_shadow)
            found.sure[at] |= ramp.glow
            if ramp.is_unsure(min(shape.shape)):
                found.unsure[at] |= own & ~ramp.glow
    return found


def _up_to_edges(contrast: Contrast, glow: Mask, allowed: Mask, alike: Mask) -> Mask:
    """Follow the glow to the body, and along the gaps that are too narrow to be smooth."""
    gentle = round(5 + 2 * contrast.noise)
    slope = np.percentile((grow(contrast.away) - shrink(contrast.away))[glow], 90) / 2
    even = difference(contrast.planes, blurred(contrast.planes, 1)) <= gentle // 2
    glow = extend_smoothly(glow, contrast.planes, gentle, _GAP_REACH, allowed & alike & even)
    return extend_smoothly(
        glow, contrast.planes, gentle + min(round(slope), 16), _EDGE_REACH, allowed
    )


def _level_band(contrast: Contrast, shape: Mask, glow: Mask) -> Mask:
    """Paint in the glow's own colour. It is level on an open side, where a glow would slope."""
    height = blurred(contrast.away[None], 1)[0]
    rise = (grow(height) - shrink(height)) * distance_to(~shape)
    level = opened(glow & (rise < 0.5 * height) & (height > 3 * contrast.tolerance))
    if not level.any():
        return level
    rest = np.pad(opened(shape & ~glow), _GAP_REACH)
    inside = (slice(_GAP_REACH, -_GAP_REACH),) * 2
    in_gap = shrink(grow(rest, _GAP_REACH // 2), _GAP_REACH // 2)[inside]
    band = reached(level, opened(level & ~in_gap & grow(rest[inside], _GAP_REACH // 2)))
    if band.sum() < 40:
        return np.zeros_like(band)
    colour = solid_colour(np.median(contrast.planes[:, band], axis=1))
    same = glow & (difference(contrast.planes, colour) <= 4 + 3 * contrast.noise)
    return grow(reached(opened(same), band))


def _lining(patches: Mask, near_edge: Mask, perimeter: int) -> Mask:
    labels, count = label(patches)
    return select(labels, tally(labels, count, patches & near_edge) > perimeter)


def _hollows(contrast: Contrast, enclosed: Mask) -> Mask:
    """Holes that the glow fills: they have its colour, and are faintest in the middle."""
    hollows = np.zeros(enclosed.shape, bool)
    for box, patch in regions(enclosed, margin=1, least=6):
        away, inner = smoothed(contrast.away[box.window], patch, 1), shrink(patch)
        rim, middle = away[patch & ~inner], away[inner if inner.any() else patch]
        dip = np.percentile(rim, 75) - np.percentile(middle, 15)
        # A face with soft lips dips too, but is level over most of its area.
        is_bowl = np.percentile(rim, 75) - np.median(middle) >= 0.25 * dip
        if is_bowl and dip >= 2 + contrast.noise + 0.08 * rim.mean():
            hollows[box.window] |= patch
    return hollows


def slivers(rest: Mask, glow: Mask) -> Mask:
    """Thin arcs of glow, left where it was too steep to follow."""
    labels, count = label(rest)
    in_glow = tally(labels, count, rest & grow(glow, 2))
    return select(labels, (in_glow > 0) & (tally(labels, count, shrink(rest)) == 0))
