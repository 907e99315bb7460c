"""How each pixel stands out from the background, whichever kind of background it is."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from minicade.art.geometry import Floats, Mask, Pixels, Rect
from minicade.art.sheets.background import Background, Key, distance_from, tolerance
from minicade.art.sheets.checkerboard import Checkerboard, filled
from minicade.art.sheets.raster import (
    CLEAR,
    FAINT,
    Planes,
    blurred,
    difference,
    grow,
    shrink,
    smoothed,
)

_LEVEL = 0.3  # of the average slope on the way in from the background


@dataclass(frozen=True)
class Contrast:
    planes: Planes  # on transparency, premultiplied and with alpha as a fourth
    away: Pixels  # from the background's colour at that place
    colour: Floats  # the background's
    tolerance: int  # of `away`, for what is still background
    noise: float

    def within(self, box: Rect) -> "Contrast":
        part = replace(self, planes=self.planes[:, *box.window], away=self.away[box.window])
        if "bend" in vars(self):  # already worked out
            vars(part)["bend"] = self.bend[box.window]
        return part

    def offsets(self, where: Mask) -> Floats:
        """A list of the pixels' colours, measured from the background's."""
        offsets: Floats = self.planes[:, where].T - self.colour
        return offsets

    @cached_property
    def bend(self) -> Pixels:
        """Near 0 on flat colour and on any ramp; about a fifth of its step beside an edge."""
        return difference(blurred(self.planes, 1), blurred(self.planes, 2))

    @cached_property
    def even(self) -> Mask:
        """Where the colour changes by no more than noise from pixel to pixel."""
        calm = blurred(self.planes, 1) if self.noise > 1.5 else self.planes
        return difference(grow(calm), shrink(calm)) <= 3 + 1.5 * self.noise

    def edges(self, slack: float = 0) -> Mask:
        """Hard edges and texture, with the two or three pixels on each side of them."""
        limit = self.away // 48 + np.uint8(min(2.5 + 0.8 * self.noise + slack, 200))
        # An edge's own middle is straight, so the gap there is closed.
        return shrink(grow(self.bend > limit))

    def coloured_like(self, glow: Mask, where: Mask, most: float = 0) -> Mask:
        """Which of the pixels could be more or less of this glow over the background."""
        way = self.offsets(glow).mean(axis=0)
        way /= max(np.abs(way).max(), 1e-6)
        offsets = self.offsets(where)
        amount = offsets @ way / max(way @ way, 1e-6)
        stray = np.abs(offsets - amount[:, None] * way).max(axis=1)
        most = most or 2.5 * np.percentile(self.away[glow], 97) + 20
        alike = np.zeros(where.shape, bool)
        alike[where] = (
            (stray <= 4 + 2.5 * self.noise + 0.08 * amount)
            & (amount < most)
            & (amount > -self.tolerance)
        )
        return alike

    def shaded(self, where: Mask) -> Mask:
        """Which of the pixels are the background's colour made darker, as by a shadow."""
        colours = self.planes[:, where].T.astype(np.float32)
        if len(self.colour) == 4:
            is_shade = colours[:, :3].max(axis=1) <= 0.3 * colours[:, 3] + 1
        else:
            light = colours @ self.colour / max(float(self.colour @ self.colour), 1)
            stray = np.abs(colours - light[:, None] * self.colour).max(axis=1)
            is_shade = (light < 1) & (
                stray
                <= 3
                + 2.5 * self.noise
                + np.ptp(self.colour) / 2500 * self.away[where]
                + 0.04 * self.away[where]
            )
        shaded = np.zeros(where.shape, bool)
        shaded[where] = is_shade & self.colour.any() if len(self.colour) == 3 else is_shade
        return shaded

    def level(self, region: Mask, depth: Floats, share: float = _LEVEL) -> Mask:
        """Where the colour has stopped changing. A glow keeps growing all the way to its body."""
        inner = region & (depth >= 3)
        height = smoothed(self.away, grow(region) | (depth == 0), 1.3)
        gradient = [np.asarray(part) for part in np.gradient(height)]
        slope = np.hypot(*gradient)
        if (deep := inner & (depth >= 12)).any():  # where there is room to average grain away
            averaged = np.hypot(*(smoothed(part, inner, 3) for part in gradient))
            slope[deep] = np.minimum(slope, averaged)[deep]
        level: Mask = inner & (slope * depth < share * (height - 0.7 * self.tolerance))
        return level


def measure_contrast(planes: Planes, alpha: Pixels, behind: Background) -> Contrast:
    if not isinstance(behind, Key | Checkerboard):
        premultiplied = (planes.astype(np.uint16) * alpha // 255).astype(np.uint8)
        return Contrast(
            np.vstack([premultiplied, alpha[None]]), alpha, np.zeros(4, np.float32), CLEAR, 0
        )
    if isinstance(behind, Checkerboard) and behind.cleared is not None:
        planes = filled(planes, alpha < FAINT, behind.cleared)
    away = distance_from(behind, planes) * (alpha >= CLEAR)
    colour = behind.colour if isinstance(behind, Key) else behind.light
    return Contrast(planes, away, colour, tolerance(behind), behind.noise)
