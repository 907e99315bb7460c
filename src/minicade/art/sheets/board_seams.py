"""Read a checkerboard's seams: they show through glow, shadow and glass, but not through paint."""

from typing import NamedTuple

import numpy as np

from minicade.art.geometry import Mask
from minicade.art.sheets.checkerboard import Checkerboard
from minicade.art.sheets.contrast import Contrast
from minicade.art.sheets.raster import (
    Planes,
    distance_to,
    extend_smoothly,
    grow,
    label,
    select,
    smoothed,
    tally,
)

_FAINTEST = 0.25  # of the board's contrast, for a seam to show


class Seams(NamedTuple):
    shown: Mask
    hidden: Mask


def read_seams(planes: Planes, is_light: Mask, board: Checkerboard) -> Seams:
    """The pixels either side of where a seam should be, away from the sprites' own edges."""
    found = Seams(np.zeros(is_light.shape, bool), np.zeros(is_light.shape, bool))
    for turn in (np.asarray, np.transpose):
        light = turn(is_light)
        rows, columns = np.nonzero(light[:, 2:-3] != light[:, 3:-2])
        far, near, next_near, next_far = (
            np.stack([turn(plane)[rows, columns + step] for plane in planes]).astype(np.float32)
            for step in (0, 1, 4, 5)
        )
        slopes = np.stack([near - far, next_far - next_near])
        steps = (next_near - near - 3 * slopes.mean(axis=0)) / board.contrast
        steps *= np.where(light[rows, columns + 2], -1, 1)
        is_calm = np.abs(slopes).max(axis=(0, 1)) <= 12 + 3 * board.noise
        is_calm &= np.ptp(steps, axis=0) < 0.25 + 12 * board.noise / board.contrast
        step = steps.mean(axis=0)
        is_shown = (step > _FAINTEST) & (step < 1.3)
        for marked, chosen in zip(found, (is_shown, step < _FAINTEST)):
            for side in (1, 4):
                turn(marked)[rows[is_calm & chosen], columns[is_calm & chosen] + side] = True
    return found


def see_through(even: Contrast, seams: Seams, board: Checkerboard, covered: Mask) -> Mask:
    """What the squares show through. `even` is the picture with the squares levelled out."""
    shown, hidden = seams.shown & covered, seams.hidden & covered
    shown &= smoothed(shown.astype(np.float32), seams.shown | hidden, 2) > 0.75
    if not shown.any():
        return shown
    gentle, reach = round(8 + 2 * even.noise), round(board.square)
    veil = extend_smoothly(shown, even.planes, gentle, reach, covered)
    # Where paint fades into its glow, the nearer evidence wins.
    paint = extend_smoothly(hidden, even.planes, gentle, reach, covered)
    veil &= ~paint | (2 * distance_to(shown) < distance_to(hidden))
    labels, count = label(grow(veil))
    # Texture shows a few seams by chance, so inside a sprite it takes whole ones, and more
    # of them on a faint board.
    whole = board.square * max(1, 50 / board.contrast)
    least = np.where(tally(labels, count, ~covered) > 0, 4, whole)
    is_proven = tally(labels, count, shown) > 3 * tally(labels, count, hidden & veil) + least
    return select(labels, is_proven) & veil
