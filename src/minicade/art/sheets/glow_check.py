"""Check the glow that was found against the one that each shape should cast.

That finds it in gaps and beside paint of a like colour, and gives back paint that was taken for it.
"""

from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy import ndimage

from minicade.art.geometry import Floats, Labels, Mask
from minicade.art.sheets.cast_glow import Cast, Silhouette, Surround
from minicade.art.sheets.contrast import Contrast
from minicade.art.sheets.flat_paint import paint_in_glow
from minicade.art.sheets.halos import find_halo
from minicade.art.sheets.holes import open_to_edge
from minicade.art.sheets.raster import (
    difference,
    frame,
    grow,
    label,
    mostly,
    opened,
    reached,
    regions,
    select,
    shrink,
    tally,
)

_EXPLAINED = 0.8  # of the glow found, for the cast to be believed
_THINNEST = 0.5  # px of glow, averaged round the shape
_FAINT = 80
_ROUNDS = 3
_FITS = 3  # for a whole sheet, whose sprites are drawn alike


class Corrections(NamedTuple):
    glow: Mask  # that was kept
    paint: Mask  # that was taken for glow
    unsure: Mask  # kept, such as a halo that is no copy of its shape
    settled: Mask  # no glow, whatever it looked like


class _Fit(NamedTuple):
    """Of each pixel to the cast."""

    error: Floats
    agrees: Mask
    strength: Floats  # the glow's


def check_glow(contrast: Contrast, background: Mask, glow: Mask, is_light: Mask) -> Corrections:
    """`is_light` is where a checkerboard's light squares should be."""
    found = Corrections(*(np.zeros(glow.shape, bool) for _ in range(4)))
    casts: list[Cast] = []
    tinted = background & (contrast.away > contrast.tolerance)  # a glow's tail on a vivid key
    for box, whole in regions(~background | tinted, margin=8, least=400):
        at = box.window
        local, kept = contrast.within(box), whole & ~background[at] & ~glow[at]
        halo = find_halo(local, whole & ~background[at], kept)
        has_glow = (shrink(glow[at] | halo) & whole).sum() >= 12
        if not (has_glow or _has_tail(local, tinted[at], whole)):
            continue
        paint = paint_in_glow(local, kept & ~halo, glow[at] & whole | halo)
        halo &= ~paint
        found.paint[at] |= paint
        shape = _Shape(local, whole, background[at], glow[at] & ~paint | halo, is_light[at])
        if shape.width < _THINNEST:
            continue
        changes = next(filter(None, map(shape.changes, casts)), None)
        if changes is None and len(casts) < _FITS:
            casts.append(shape.fit())
            changes = shape.changes(casts[-1])
        if changes is None:
            found.unsure[at] |= halo
        else:
            found.glow[at] |= (changes.glow | halo & ~changes.paint) & (kept | paint)
            found.paint[at] |= changes.paint & (glow[at] | ~open_to_edge(background[at] | glow[at]))
            found.unsure[at] |= changes.unsure & kept
            found.settled[at] |= changes.settled & whole & has_glow  # soft paint has a tail too
    return found


def _has_tail(contrast: Contrast, tinted: Mask, whole: Mask) -> bool:
    """Whether much of the edge fades out smoothly, through colours that were taken for the key."""
    rim = whole & ~shrink(whole)
    return bool((tinted & (contrast.bend <= 3.5 + contrast.noise))[rim].mean() > 0.25)


class _Shape:
    def __init__(
        self, contrast: Contrast, whole: Mask, background: Mask, glow: Mask, is_light: Mask
    ) -> None:
        self._contrast, self._is_light = contrast, is_light
        self._body = ~background & ~glow
        self._glow = whole & ~self._body
        self._clear = ~grow(self._body)
        self._slack = 4 + 2.5 * contrast.noise
        own = whole & self._body
        self.width = (self._glow & self._clear).sum() / max((own & ~shrink(own)).sum(), 1)

    @cached_property
    def _surround(self) -> Surround:
        return Surround(self._contrast.planes, self._is_light, self._glow, self._clear)

    @cached_property
    def _flat(self) -> Mask:
        contrast = self._contrast
        return opened(contrast.even & (self._body | (contrast.away > contrast.tolerance)))

    @cached_property
    def _least(self) -> Silhouette:
        """The shape, if all that could be glow is."""
        alike = self._contrast.coloured_like(self._glow, self._body)
        # A broad flat stretch in the background's own colour may be the middle of a hole.
        is_tinted = self._contrast.away > self._contrast.tolerance
        flat = self._flat & (is_tinted | reached(self._flat, grow(~self._body, 4)))
        flat &= ~mostly(flat, self._is_faint() & alike)
        alike &= ~grow(reached(flat, shrink(flat, 2)))
        return Silhouette(self._body & ~(alike & grow(opened(alike | ~self._body))))

    def _is_faint(self) -> Mask:
        """No stronger than the glow gets, and so faint that its slope would not show."""
        away, tolerance = self._contrast.away, self._contrast.tolerance
        most = min(1.5 * np.percentile(away[self._glow], 97) + 2 * tolerance, _FAINT)
        return (away > tolerance) & (away <= most)

    def fit(self) -> Cast:
        return self._surround.fit(self._least, self.width)

    def changes(self, cast: Cast) -> Corrections | None:
        """None if this shape's glow is no such cast."""
        silhouette, edges = self._least, self._contrast.edges()
        unsure = np.zeros_like(edges)
        for _ in range(_ROUNDS):
            fit = self._compare(silhouette, cast)
            if fit.agrees[self._glow & self._clear].mean() < 0.7 * _EXPLAINED:
                return None
            paint = self._paint(fit)
            missed, level = self._gaps(
                self._body & fit.agrees & ~paint, edges | grow(paint, 2), fit.strength
            )
            unsure |= level
            restored = reached(self._glow & paint, grow(self._body & ~missed))
            body = self._body & ~missed | restored
            if (body != silhouette.body).sum() < 0.005 * body.sum():
                break
            silhouette = Silhouette(body)
        if fit.agrees[self._glow & self._clear & ~restored].mean() < _EXPLAINED:
            return None
        restored |= self._false_holes(fit)
        settled = ~fit.agrees & (self._least.body | ~reached(~self._least.body, ~self._body))
        return Corrections(missed, restored, unsure & ~missed, settled)

    def _false_holes(self, fit: _Fit) -> Mask:
        """Enclosed patches that were taken to hold glow, but not the glow that would fall there."""
        enclosed = ~self._body & ~reached(~self._body, frame(self._body.shape))
        labels, count = label(mostly(enclosed, self._glow, 0.08))
        lit = shrink(enclosed) & (fit.strength > self._contrast.tolerance)
        return select(
            labels, tally(labels, count, lit & ~fit.agrees) > 0.7 * tally(labels, count, lit) + 4
        )

    def _compare(self, silhouette: Silhouette, cast: Cast) -> _Fit:
        expected, own = self._surround.expected(silhouette, cast)
        error = self._contrast.planes - expected
        strength = np.abs(own).max(axis=0)
        # The glow's colour is known better than its strength.
        more = (error * own).sum(axis=0) / ((own * own).sum(axis=0) + 4)
        agrees = np.abs(error - more * own).max(axis=0) <= self._slack + 0.03 * strength
        agrees &= np.abs(more) * strength <= self._slack + 0.2 * strength
        return _Fit(np.abs(error).max(axis=0), agrees, strength)

    def _paint(self, fit: _Fit) -> Mask:
        """Flat stretches that the cast does not explain, and what is more like them than it."""
        flat = mostly(self._flat, ~fit.agrees | (fit.strength > 0.97 * fit.strength.max()), 0.4)
        if not flat.any():
            return flat
        planes = self._contrast.planes
        gap, nearest = ndimage.distance_transform_edt(~flat, return_indices=True)
        apart = difference(planes, planes[:, *nearest])
        return reached(
            flat | (gap <= 8) & (apart <= np.minimum(fit.error, 1.5 * self._slack)), flat
        )

    def _gaps(self, alike: Mask, edges: Mask, strength: Floats) -> tuple[Mask, Mask]:
        """Paint may pass through the glow's colour, but only a gap has it from edge to edge.

        Also gives the enclosed patches that would be gaps, but are as level as paint.
        """
        gone = ~self._body
        alike = alike & grow(opened(alike | gone))
        labels, count = label(alike, corners=False)
        rim = alike & ~shrink(alike | gone)
        length, hard, lit, opening = (
            tally(labels, count, pixels)
            for pixels in (
                rim,
                rim & edges,
                rim & (strength > 2 * self._contrast.tolerance),
                alike & grow(gone),
            )
        )
        is_bounded = (hard >= 0.6 * length) | (opening >= 1.5 * length)
        is_gap = is_bounded & ((lit >= 0.25 * length) | (opening > 0))
        is_sure = (opening > 0) | self._varies(labels, count, shrink(alike))
        return select(labels, is_gap & is_sure), select(labels, is_gap & ~is_sure)

    def _varies(self, labels: Labels, count: int, where: Mask) -> Mask:
        """For each region, whether it fades as glow does. A grey button is level."""
        away, owners = self._contrast.away[where].astype(np.float32), labels[where]
        area = tally(labels, count, where).clip(1)
        mean, square = (np.bincount(owners, one, count + 1) / area for one in (away, away**2))
        varies: Mask = square - mean**2 > (0.3 + 1.2 * self._contrast.noise + 0.025 * mean) ** 2
        return varies
