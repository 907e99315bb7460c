"""Recognise a checkerboard painted in place of transparency."""

from dataclasses import dataclass, replace

import numpy as np

from minicade.art.geometry import Floats, Mask, Pixels
from minicade.art.sheets.raster import (
    FAINT,
    Planes,
    common_colour,
    difference,
    frame,
    solid_colour,
)

_MAX_TINT = 40  # between a tone's channels: the squares are greys, or nearly
_MIN_CONTRAST = 4
_MIN_ALTERNATION = 0.35  # 1 for a perfect board, 0 for noise


@dataclass(frozen=True)
class Checkerboard:
    dark: Floats
    light: Floats
    square: int
    noise: float
    cleared: Floats | None = None  # the tone that an earlier cut-out made transparent

    @property
    def contrast(self) -> float:
        return float((self.light - self.dark).mean())


def find_checkerboard(planes: Planes) -> Checkerboard | None:
    """Two greys that alternate both along and across the picture's margins."""
    shape = planes.shape[1:]
    if min(shape) < 16:
        return None
    colours = planes[:, frame(shape, width=max(2, min(shape) // 100))].T.astype(np.float32)
    greys = colours[np.ptp(colours, axis=1) <= _MAX_TINT]
    if len(greys) < 0.4 * len(colours):
        return None
    brightness = greys.mean(axis=1)
    is_light = brightness > np.percentile(brightness, [20, 80]).mean()
    if not 0.2 < is_light.mean() < 0.8:
        return None
    dark, light = np.median(greys[~is_light], axis=0), np.median(greys[is_light], axis=0)
    if (light - dark).mean() < _MIN_CONTRAST:
        return None
    sides = (planes, planes[:, ::-1], planes.transpose(0, 2, 1), planes.transpose(0, 2, 1)[:, ::-1])
    square = _square_size([tones_of(side[:, 1:2], dark, light)[0] for side in sides])
    if not 2 <= square <= min(shape) // 4:
        return None
    margins = [tones_of(side[:, : 2 * square], dark, light) for side in sides]
    along = np.mean(
        [-(band[:square, square:] * band[:square, :-square]).mean() for band in margins]
    )
    across = np.mean([-(band[square:] * band[:square]).mean() for band in margins])
    if along < _MIN_ALTERNATION or across < _MIN_ALTERNATION / 2:
        return None
    noise = 1.5 * np.median(np.abs(greys - np.where(is_light[:, None], light, dark)))
    return Checkerboard(dark, light, square, float(noise))


def find_half_keyed(planes: Planes, alpha: Pixels) -> Checkerboard | None:
    """A board that has lost one of its tones to transparency, and still has the other."""
    clear, margin = alpha < FAINT, frame(alpha.shape, width=max(2, min(alpha.shape) // 100))
    if not 0.25 < clear[margin].mean() < 0.75:
        return None
    left, hidden = (common_colour(planes[:, margin & side].T) for side in (~clear, clear))
    # Many tools write black under what they clear, so the lost tone may have to be guessed.
    guess = np.minimum(left + 50, 255) if left.max() < 245 else left - 50
    for tone in (hidden, guess) if hidden.any() else (guess,):
        board = find_checkerboard(filled(planes, clear, tone))
        if board and board.contrast < 100:
            # The filled squares have no noise, so it is measured on the others.
            noise = 1.5 * np.median(np.abs(planes[:, margin & ~clear].T - left))
            return replace(board, cleared=tone, noise=float(noise))
    return None


def filled(planes: Planes, where: Mask, colour: Floats) -> Planes:
    return np.where(where, solid_colour(colour), planes)


def tones_of(planes: Planes, dark: Floats, light: Floats) -> Floats:
    """1 for the light tone, -1 for the dark one, 0 for any other colour."""
    reach = (light - dark).mean() / 2
    is_light = difference(planes, solid_colour(light)) < reach
    is_dark = difference(planes, solid_colour(dark)) < reach
    tones: Floats = is_light.astype(np.float32) - is_dark
    return tones


def _square_size(lines: list[Floats]) -> int:
    """The length of the run of one tone that the middle pixel, by run length, lies in."""
    runs = []
    for line in lines:
        known = np.flatnonzero(line)
        runs += np.diff(known[1:][np.diff(line[known]) != 0]).tolist()
    return int(np.median(np.repeat(runs, np.minimum(runs, 16)))) if len(runs) >= 6 else 0
