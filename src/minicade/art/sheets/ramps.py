"""Tell glow from paint that only has a soft edge.

Both fade into the background. Going inwards, a glow grows until it meets the hard edge of its
body, whereas paint levels off.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from minicade.art.geometry import Floats, Mask
from minicade.art.sheets.contrast import Contrast
from minicade.art.sheets.raster import distance_to, grow, reached, shrink

_THICK = 0.3  # half a level patch's width, over its depth, for it to be paint
_DARKEST_SHADOW = 0.6


@dataclass(frozen=True)
class Ramp:
    """One smooth stretch that meets the background with no edge."""

    contrast: Contrast
    pixels: Mask
    depth: Floats  # from the background
    hard: Mask  # the rest of the shape
    texture: Mask  # paint that is too rough to be smooth, but has no hard edge
    is_shadow: bool  # by its colour

    @cached_property
    def glow(self) -> Mask:
        """The part that is nearer to a hard edge than to paint, if that is much of it."""
        nothing = np.zeros(self.pixels.shape, bool)
        is_thin = not self.is_shadow and shrink(self.pixels).sum() < 4
        if is_thin or self._is_abrupt() or not (self._fades() and self._meets_body()):
            return nothing
        if not self.paint.any():
            return self.pixels
        own = self.pixels & (distance_to(self.hard) < distance_to(self.paint) - 2)
        return own if own.sum() > 0.4 * (self.pixels & ~self.paint).sum() else nothing

    @cached_property
    def paint(self) -> Mask:
        level = self.contrast.level(self.pixels, self.depth)
        if level.sum() < 0.5 * self.pixels.sum():
            level = self._thick(level)
        if self.is_shadow:
            level &= not (level.any() and self._is_cast(level))
            return level | self.texture
        return level | self.texture | self._far_from_body()

    def is_unsure(self, side: int) -> bool:
        """Whether what is kept has an edge so wide, for its shape, that it may be glow."""
        rim = self.pixels & ~self.glow & ~self.contrast.level(self.pixels, self.depth)
        length = (rim & (self.depth < 1.5)).sum()
        return bool(length > 0.3 * side and rim.sum() > length * max(8, 0.09 * side))

    def _is_abrupt(self) -> bool:
        """A hard edge that JPEG has smeared still reaches its full colour within a few pixels."""
        away = self.contrast.away
        full = np.percentile(away[self.pixels], 90)
        strong = self.pixels & (away >= 0.8 * full)
        is_distinct = full > 3 * self.contrast.tolerance and not self.is_shadow
        return bool(is_distinct and np.percentile(self.depth[strong], 25) <= 4)

    def _fades(self) -> bool:
        """Paint with one weak spot in its edge meets the background only there."""
        rim = self.pixels & ~shrink(self.pixels) & (self.depth <= 4)
        open_length = (rim & (self.depth < 2)).sum()
        return bool(open_length >= max(0.2 * rim.sum(), 0.5 * np.sqrt(self.pixels.sum())))

    def _meets_body(self) -> bool:
        inner_rim = self.pixels & ~shrink(self.pixels) & (self.depth >= 2)
        return bool((inner_rim & grow(self.hard, 3)).sum() >= 0.5 * inner_rim.sum())

    def _thick(self, level: Mask) -> Mask:
        """A glow also levels off, but only in slivers: in a narrow gap, or where two glows meet."""
        if not shrink(level).any():
            return np.zeros(level.shape, bool)
        level = shrink(grow(level))
        return reached(level, distance_to(~level) >= np.maximum(_THICK * self.depth, 2))

    def _far_from_body(self) -> Mask:
        """A glow reaches about as far all round, so what sticks out well beyond it is paint."""
        contact = self.pixels & grow(self.hard)
        if not contact.any():
            return self.pixels
        reach = float(np.percentile(self.depth[contact], 75))
        is_far = distance_to(self.hard) + self.depth > 2 * reach + 6
        return self.pixels & (self.depth > 2) & is_far

    def _is_cast(self, level: Mask) -> bool:
        """A level patch is still shadow if it is see-through, soft, and under all that is hard."""
        is_soft = np.percentile(self.depth[level & ~shrink(level)], 10) >= 4
        darkness = np.median(self.contrast.away[level]) / (self.contrast.colour.max() or 255)
        body = self.hard | self.texture
        hard_below = np.logical_or.accumulate(body[::-1])[::-1]
        hard_above = np.logical_or.accumulate(body)
        is_under = hard_below[level].mean() < min(0.3, hard_above[level].mean())
        return bool(is_soft and is_under and darkness < _DARKEST_SHADOW)
