"""Recognise pixel art, whether drawn a dot to a pixel, enlarged, or imitated by a generator."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

import numpy as np
from PIL import Image
from scipy import ndimage

from minicade.art.geometry import Floats, Mask, Pixels, Rect

_MOST_COLOURS = 96
_EDGE = 24
_FEWEST_DOTS = 7  # along a sprite's shorter side
_MOST_DOTS = 160  # along its longer side, at a dot to a pixel
_SPRITES_TRIED = 5
_FREQUENCIES = 4096


@dataclass(frozen=True)
class PixelArt:
    scale: float  # pixels of the picture to a dot of the drawing
    is_exact: bool  # no blur, noise or soft edge


def has_few_colours(image: Image.Image) -> bool:
    """A small palette, and no pixel that is partly clear."""
    colours = image.convert("RGBa").getcolors(_MOST_COLOURS)
    return colours is not None and not any(image.getchannel("A").histogram()[1:255])


def find_pixel_art(image: Image.Image, sprites: Sequence[Rect], drawn: Mask) -> PixelArt | None:
    is_exact = has_few_colours(image)
    largest = sorted(sprites, key=lambda rect: -rect.w * rect.h)[:_SPRITES_TRIED]
    pieces = [
        np.asarray(image.crop(rect.edges)) * drawn[rect.window][..., None] for rect in largest
    ]
    scales = [scale for piece in pieces if (scale := _dot_size(piece, is_exact))]
    return PixelArt(round(median(scales), 1), is_exact) if 2 * len(scales) > len(pieces) else None


def _dot_size(pixels: Pixels, is_exact: bool) -> float | None:
    if min(pixels.shape[:2]) < _FEWEST_DOTS:
        return None
    down, across = (np.abs(np.diff(pixels.astype(np.int16), axis=n)).max(axis=2) for n in (0, 1))
    rows, columns = (down > _EDGE).sum(axis=1), (across > _EDGE).sum(axis=0)
    if period := _shared_period(rows.astype(np.float32), columns.astype(np.float32)):
        return period
    is_busy = (across > 0).mean() + (down > 0).mean() > 0.25
    return 1 if is_exact and is_busy and max(pixels.shape) <= _MOST_DOTS else None


def _shared_period(*edges: Floats) -> float | None:
    """The spacing that the edges keep, both down and across, more than chance would."""
    if min(np.count_nonzero(counts) for counts in edges) < _FEWEST_DOTS - 1:
        return None
    size = max(_FREQUENCIES, 2 * max(map(len, edges)))
    # From 0 to 1: how nearly every edge lies on lines of each spacing.
    fits = [np.abs(np.fft.rfft(counts, size)) / counts.sum() for counts in edges]
    fit = np.minimum(*(ndimage.maximum_filter1d(one, 5) for one in fits))
    fit[: size * (_FEWEST_DOTS - 1) // min(map(len, edges))] = 0
    lines = min(counts.sum() ** 2 / (counts**2).sum() for counts in edges)
    if fit.max() < max(0.3, min(0.9, 2.4 / lines**0.5)):
        return None
    # Whatever keeps one spacing also keeps a half and a third of it, so take the widest.
    first = int((fit >= 0.9 * fit.max()).argmax())
    peak = slice(first, first + first // 4 + 5)
    return size / (first + int((fits[0] + fits[1])[peak].argmax()))
