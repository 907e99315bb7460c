"""On a checkerboard, tell the board from white and grey paint, by where the squares should be."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from minicade.art.geometry import Floats, Mask
from minicade.art.sheets.background import tolerance
from minicade.art.sheets.checkerboard import Checkerboard, tones_of
from minicade.art.sheets.raster import (
    Planes,
    blurred,
    difference,
    frame,
    grow,
    label,
    opened,
    reached,
    select,
    shrink,
    smoothed,
    solid_colour,
    tally,
)

_FAINTEST_TINT = 3


class BoardPixels(NamedTuple):
    bare: Mask
    is_light: Mask  # where the light squares should be
    tinted: Mask  # paint that is very like the squares under it


def board_pixels(planes: Planes, plain: Mask, board: Checkerboard) -> BoardPixels:
    """Which of the `plain` pixels, those in the board's range of greys, really are board."""
    if board.noise * 5 > board.contrast:
        planes = blurred(planes, 1)
    tones = tones_of(planes, board.dark, board.light) * plain
    expected = _fit_pattern(tones)
    reach = min(tolerance(board), 0.4 * board.contrast)
    light, dark = (
        plain & (difference(planes, solid_colour(tone)) <= reach)
        for tone in (board.light, board.dark)
    )
    masks = [light & expected, dark & ~expected, light & ~expected, dark & expected]
    is_irregular = min(masks[2].sum(), masks[3].sum()) > 0.001 * plain.sum()
    right_light, right_dark, wrong_light, wrong_dark = map(opened, masks) if is_irregular else masks
    wrong, other_wrong, bare = (
        (wrong_light, wrong_dark, right_dark)
        if wrong_light.sum() >= wrong_dark.sum()
        else (wrong_dark, wrong_light, right_light)
    )
    # Where both tones are wrong, the generator drew the squares out of step; paint has one tone.
    out_of_step = shrink(other_wrong, max(1, board.square // 8))
    if out_of_step.any():
        wrong &= ~ndimage.maximum_filter(out_of_step, 3 * board.square)
    proven = wrong | _neither_tone(plain & ~light & ~dark, plain)
    tinted = np.zeros(plain.shape, bool)
    if shrink(proven).any():
        tinted, untinted = _by_tint(planes, wrong, plain & ~proven & ~bare, board)
        proven, bare = proven | tinted, bare | untinted
        paint = _paint(proven, shrink(wrong) | shrink(proven, 2), bare, plain, board.square)
        # Squares are drawn least faithfully beside a sprite, so small misfits there are board.
        plain = plain & ~_large_or_certain(paint, grow(~plain) | is_irregular, board.square**2 / 2)
    return BoardPixels(_open_or_chequered(plain, right_light, right_dark), expected, tinted)


def _by_tint(planes: Planes, paint: Mask, hidden: Mask, board: Checkerboard) -> tuple[Mask, Mask]:
    """The paint and the board among the `hidden` squares, if the paint is not quite their tone."""
    nothing = np.zeros(paint.shape, bool)
    sample = shrink(paint)
    if sample.sum() < board.square**2:
        return nothing, nothing
    colour = planes[:, sample].mean(axis=1)
    tone = min(board.light, board.dark, key=lambda tone: np.abs(tone - colour).max())
    step = colour - tone
    if np.abs(step).max() < _FAINTEST_TINT + board.noise:
        return nothing, nothing
    near = hidden & ndimage.maximum_filter(sample, 4 * board.square + 1)
    offsets = planes[:, near].T - tone
    share = np.zeros(paint.shape, np.float32)
    share[near] = (offsets @ step / (step @ step)).clip(-1, 3)
    share = smoothed(share, near, 0.8 + board.noise / 3)
    tinted = opened(near & (np.abs(share - 1.05) < 0.5) | paint) & near
    return reached(tinted, grow(sample, 3)), opened(near & (share < 0.35))


def _neither_tone(between: Mask, plain: Mask) -> Mask:
    """Mid greys, but for the thin seams between squares."""
    return grow(opened(between | ~plain, 2) & between) & between


def _large_or_certain(paint: Mask, doubtful: Mask, least: float) -> Mask:
    labels, count = label(paint)
    is_large = tally(labels, count, paint) >= least
    return select(labels, is_large | (tally(labels, count, paint & doubtful) == 0))


def _fit_pattern(tones: Floats) -> Mask:
    """Where the light squares are. Rows and columns are fitted, as their widths are uneven."""
    changes = np.abs(np.diff(tones[:, ::2], axis=1)).sum(axis=1) * np.abs(tones).mean(axis=1)
    columns = tones[changes.argmax()]
    for _ in range(3):
        # Centring takes out the one-toned paint, which would pull every line its way.
        rows = np.sign(tones @ (columns - columns.mean()))
        columns = np.sign((rows - rows.mean()) @ tones)
    expected: Mask = (rows[:, None] > 0) == (columns[None, :] > 0)
    return expected


def _paint(proven: Mask, broad: Mask, bare: Mask, plain: Mask, square: int) -> Mask:
    """Paint shows only on squares of the other tone. Between those, its edges are carried on.

    That is done only near `broad` paint, since JPEG's ripples look like thin paint.
    """
    evidence = proven.astype(np.int8) - bare
    known = proven | bare | ~plain
    score = _votes(evidence, known) + _votes(evidence.T, known.T).T
    unknown = ndimage.maximum_filter(broad, 2 * square + 5) & ~known
    paint = proven | unknown & (score > 0)
    for _ in range(3):  # smooth the guessed stretches
        cover = blurred((paint | ~plain)[None] * np.uint8(255), max(1, square // 6))[0]
        paint = proven | unknown & grow(paint) & (cover > 127)
    return opened(paint)


def _votes(evidence: NDArray[np.int8], known: Mask) -> Floats:
    """What the nearest known pixels to the left and right say. Agreement outweighs nearness."""
    columns = np.arange(known.shape[1], dtype=np.int32)
    sides = []
    for way in (slice(None), slice(None, None, -1)):
        last = np.maximum.accumulate(np.where(known[:, way], columns, 0), axis=1)
        said = np.take_along_axis(evidence[:, way], last, axis=1)
        sides.append((said / (columns - last + 1).astype(np.float32))[:, way])
    left, right = sides
    votes: Floats = left + right + 4 * np.sign(left) * (left * right > 0)
    return votes


def _open_or_chequered(plain: Mask, light: Mask, dark: Mask) -> Mask:
    """An enclosed region is a hole if both tones show in it, or just a dark square does."""
    labels, count = label(plain, corners=False)
    area = tally(labels, count, plain)
    lights, darks = (tally(labels, count, shrink(tone)) for tone in (light, dark))
    is_open = tally(labels, count, frame(plain.shape)) > 0
    is_chequered = np.minimum(lights, darks) > 0.04 * area
    return select(labels, is_open | is_chequered | (darks > 0.4 * area))
