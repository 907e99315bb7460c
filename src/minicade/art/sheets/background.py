"""Measure what lies behind the sprites: transparency, a key colour or a checkerboard."""

from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from scipy import ndimage

from minicade.art.geometry import Floats, Mask, Pixels, Rect
from minicade.art.sheets.checkerboard import Checkerboard, find_checkerboard, find_half_keyed
from minicade.art.sheets.raster import (
    CLEAR,
    Planes,
    common_colour,
    difference,
    excess,
    frame,
    grow,
    label,
    select,
    shrink,
    solid_colour,
    tally,
)

_VIVID = 60  # between a key's channels
_PURE = 190
_SAME_KEY = 48  # how far a second shade, or the end of a gradient, may be from the key


@dataclass(frozen=True)
class Transparent:
    """Real transparency."""


@dataclass(frozen=True)
class FullBleed:
    """No background: the picture reaches every edge."""


@dataclass(frozen=True)
class Key:
    colour: Floats
    noise: float

    @property
    def is_vivid(self) -> bool:
        """A vivid key was chosen to be unlike the subject. White, grey and black were not."""
        return bool(np.ptp(self.colour) >= _VIVID)

    @property
    def is_pure(self) -> bool:
        """A subject seldom has even the darker shades of so pure a colour."""
        return bool(np.ptp(self.colour) >= _PURE)

    @property
    def is_common_paint(self) -> bool:
        """Subjects have pure white and black in them, but seldom any other key's exact colour."""
        return bool(self.colour.min() >= 244 or self.colour.max() <= 16)


Background: TypeAlias = Transparent | FullBleed | Key | Checkerboard


def key_hue(colour: Floats) -> Mask:
    """Which of a vivid key's channels are high."""
    high: Mask = colour > (colour.max() + colour.min()) / 2
    return high


def measure_background(planes: Planes, alpha: Pixels) -> Background:
    clear = alpha < CLEAR
    if clear.mean() > 0.002:
        board = _board_within_margin(planes, clear) or find_half_keyed(planes, alpha)
        return board or Transparent()
    return find_checkerboard(planes) or _find_key(planes) or FullBleed()


def _board_within_margin(planes: Planes, clear: Mask) -> Checkerboard | None:
    box = Rect.around(~clear)
    if box is None or box.w * box.h < 0.7 * clear.size or clear[box.window].mean() > 0.02:
        return None
    return find_checkerboard(planes[:, *box.window])


def _find_key(planes: Planes) -> Key | None:
    shape = planes.shape[1:]
    outer, _ = _ring_key(planes, 0)
    inner, inner_margin = _ring_key(planes, min(shape) // 70)
    sample = planes[:, ::4, ::4]
    outer_share, inner_share = (
        (difference(sample, solid_colour(key.colour)) <= 24).mean() for key in (outer, inner)
    )
    # A ruled frame round the sheet is not its background.
    if inner_margin > 0.7 and inner_share > 0.3 and outer_share < 0.12:
        return inner if inner_share + outer_share < 0.97 else outer
    return outer if outer.noise < 12 and _surrounds(planes, outer) else None


def _surrounds(planes: Planes, key: Key) -> bool:
    """The key is on every side, or most of three, or is one gradient all the way round."""
    sides = (planes[:, :1], planes[:, -1:], planes[:, :, :1], planes[:, :, -1:])
    lines = [side.reshape(3, 1, -1) for side in sides]
    shares = [(difference(line, solid_colour(key.colour)) <= _SAME_KEY).mean() for line in lines]
    steps = [difference(line[..., 4:], line[..., :-4]).max(initial=0) for line in lines]
    is_gradient = max(steps) <= 6 + 6 * key.noise
    return bool(is_gradient or np.mean(shares) >= (0.4 if min(shares) > 0.1 else 0.6))


def _ring_key(planes: Planes, inset: int) -> tuple[Key, float]:
    """The commonest colour on a ring of pixels, and the share of the ring that is like it."""
    colours = planes[:, frame(planes.shape[1:], inset, 2)].T
    colour = common_colour(colours)
    alike = np.abs(colours - colour).max(axis=1) <= _SAME_KEY
    on_key = colours[alike].astype(np.float32)
    steps = np.abs(on_key[5:] - on_key[:-5])
    noise = np.percentile(steps, 75, axis=0).max() / 1.6 if len(steps) else 0
    return Key(colour, float(noise)), float(alike.mean())


def tolerance(background: Key | Checkerboard) -> int:
    """How far from the background a pixel may be and still be part of it."""
    if isinstance(background, Checkerboard):
        return round(7 + 3.5 * background.noise)
    return round((14 if background.is_vivid else 4) + 3.5 * background.noise)


def distance_from(background: Key | Checkerboard, planes: Planes) -> Pixels:
    """How far each pixel is from the background's colour at that place."""
    if isinstance(background, Key):
        return excess(planes, *_local_range(planes, background))
    between = excess(planes, solid_colour(background.dark), solid_colour(background.light))
    untinted = planes - solid_colour(background.dark - background.dark.min()).astype(np.int16)
    tint: Pixels = (np.ptp(untinted, axis=0) // 2).astype(np.uint8)
    return np.maximum(between, tint)


def _local_range(planes: Planes, key: Key) -> tuple[Planes, Planes]:
    """Keys come back with gradients and second shades, so follow the key block by block."""
    _, height, width = planes.shape
    side = max(2, min(height, width) // 128)
    padded = np.pad(planes, ((0, 0), (0, -height % side), (0, -width % side)), mode="edge")
    strips = padded.reshape(3, -1, side, padded.shape[2])
    blocks = (3, strips.shape[1], -1, side)
    spread = difference(
        strips.max(axis=2).reshape(blocks).max(axis=3),
        strips.min(axis=2).reshape(blocks).min(axis=3),
    )
    sums = strips.sum(axis=2, dtype=np.uint16).reshape(blocks).sum(axis=3)
    means = np.rint(sums / side**2).astype(np.uint8)
    known = _key_blocks(means, spread <= 4 + 7 * key.noise, key)
    if not known.any():
        return solid_colour(key.colour), solid_colour(key.colour)
    rows, columns = ndimage.distance_transform_edt(
        ~known, return_distances=False, return_indices=True
    )
    field = means[:, rows, columns]
    low, high = (
        bound.repeat(side, axis=2).repeat(side, axis=1)[:, :height, :width]
        for bound in (shrink(field, 2), grow(field, 2))
    )
    return low, high


def _key_blocks(means: Planes, flat: Mask, key: Key) -> Mask:
    """Even stretches that have the key's colour, or a like one and much of the picture's edge."""
    away = difference(means, solid_colour(key.colour))
    even = difference(grow(means), shrink(means)) <= 4 + key.noise
    labels, count = label(flat & even, corners=False)
    edge = frame(flat.shape)
    on_edge = tally(labels, count, edge)
    is_key = (tally(labels, count, away <= 2) > 0) & (on_edge > 0)
    is_shade = tally(labels, count, edge & (away <= _SAME_KEY)) > 0.12 * edge.sum()
    return select(labels, is_key | is_shade)
