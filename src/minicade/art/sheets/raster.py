"""Small operations on masks and colour planes.

Planes are a picture with its channels first, which NumPy works through several times faster.
"""

from collections.abc import Iterator, Sequence
from types import EllipsisType
from typing import TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from minicade.art.geometry import Floats, Labels, Mask, Pixels, Point, Rect

Planes: TypeAlias = Pixels
Values = TypeVar("Values", Mask, Pixels, Labels)

CLEAR = 8  # alpha below this cannot be seen
FAINT = 96  # alpha below this is never the body of a sprite
NEARLY_OPAQUE = 235

_ALL = slice(None)
_LATER, _EARLIER = slice(1, None), slice(None, -1)
# Indexes of every pixel and of its neighbour: the one above, then the one to the left.
_NEIGHBOURS: list[tuple[tuple[EllipsisType, slice, slice], ...]] = [
    ((..., _LATER, _ALL), (..., _EARLIER, _ALL)),
    ((..., _ALL, _LATER), (..., _ALL, _EARLIER)),
]


def _spread(values: Values, radius: int, pick: np.ufunc) -> Values:
    result = values.copy()
    for later, earlier in _NEIGHBOURS * radius:
        pairs = pick(result[later], result[earlier])
        result[later] = pairs
        pick(result[earlier], pairs, out=result[earlier])
    return result


def grow(values: Values, radius: int = 1) -> Values:
    """The largest value within a square about each pixel."""
    return _spread(values, radius, np.maximum)


def shrink(values: Values, radius: int = 1) -> Values:
    """The smallest value within a square about each pixel."""
    return _spread(values, radius, np.minimum)


def opened(mask: Mask, radius: int = 1) -> Mask:
    """The mask without whatever is thinner than `2 * radius + 1`."""
    return grow(shrink(mask, radius), radius)


def label(mask: Mask, corners: bool = True) -> tuple[Labels, int]:
    """Number the connected regions. With `corners`, pixels that meet at a corner connect."""
    labels, count = ndimage.label(mask, np.ones((3, 3), bool) if corners else None)
    return labels.astype(np.int32, copy=False), int(count)


def tally(labels: Labels, count: int, where: Mask) -> NDArray[np.intp]:
    """How many pixels of each region lie in `where`."""
    return np.bincount(labels[where], minlength=count + 1)


def select(labels: Labels, chosen: Mask) -> Mask:
    """The pixels of the regions that `chosen` marks."""
    table = chosen.copy()
    table[0] = False
    return table[labels] if table.any() else np.zeros(labels.shape, bool)


def reached(mask: Mask, seeds: Mask) -> Mask:
    """The regions of a mask that hold a seed. Nothing passes through a corner."""
    labels, count = label(mask, corners=False)
    return select(labels, tally(labels, count, seeds & mask) > 0)


def mostly(mask: Mask, wanted: Mask, share: float = 0.85) -> Mask:
    """The regions of a mask that have over this share of their pixels in `wanted`."""
    labels, count = label(mask)
    return select(labels, tally(labels, count, mask & wanted) > share * tally(labels, count, mask))


def ending_at(mask: Mask, edges: Mask) -> Mask:
    """The regions of a mask whose rims lie mostly along `edges`."""
    labels, count = label(mask)
    rim = mask & ~shrink(mask)
    return select(labels, tally(labels, count, rim & grow(edges)) > 0.6 * tally(labels, count, rim))


def regions(mask: Mask, margin: int, least: int = 1) -> Iterator[tuple[Rect, Mask]]:
    """Each region of at least so many pixels: its box with a margin, and its pixels in that box."""
    if not mask.any():
        return
    labels, count = label(mask)
    area = tally(labels, count, mask)
    height, width = mask.shape
    for number, (rows, columns) in enumerate(ndimage.find_objects(labels), 1):
        if area[number] >= least:
            left, top = max(columns.start - margin, 0), max(rows.start - margin, 0)
            right, bottom = min(columns.stop + margin, width), min(rows.stop + margin, height)
            box = Rect.from_edges(left, top, right, bottom)
            yield box, labels[box.window] == number


def distance_to(mask: Mask) -> Floats:
    """How far each pixel is from the mask."""
    if not mask.any():
        return np.full(mask.shape, sum(mask.shape), np.float32)
    return np.asarray(ndimage.distance_transform_edt(~mask), np.float32)


def smoothed(values: Pixels | Floats, within: Mask, sigma: float) -> Floats:
    """A blur that takes nothing from outside the mask."""
    weight = within.astype(np.float32)
    total, cover = (ndimage.gaussian_filter(one, sigma) for one in (values * weight, weight))
    return np.asarray(total / np.maximum(cover, 1e-6), np.float32)


def mask_of(points: Sequence[Point], shape: tuple[int, ...]) -> Mask:
    """Points that lie off the picture are left out."""
    marked = np.zeros(shape, bool)
    for x, y in points:
        if 0 <= y < shape[0] and 0 <= x < shape[1]:
            marked[y, x] = True
    return marked


def frame(shape: tuple[int, ...], inset: int = 0, width: int = 1) -> Mask:
    """A ring of pixels, `inset` from the picture's edge."""
    ring = np.zeros(shape, bool)
    rows, columns = shape
    inner = inset + width
    ring[inset : rows - inset, inset : columns - inset] = True
    ring[inner : max(rows - inner, 0), inner : max(columns - inner, 0)] = False
    return ring


def difference(first: Planes, second: Planes) -> Pixels:
    """The largest difference in any channel."""
    apart: Pixels = (np.maximum(first, second) - np.minimum(first, second)).max(axis=0)
    return apart


def excess(planes: Planes, low: Planes, high: Planes) -> Pixels:
    """How far each pixel lies outside a range of colours."""
    return difference(planes, np.minimum(np.maximum(planes, low), high))


def solid_colour(colour: Floats | Pixels) -> Planes:
    return np.rint(colour).astype(np.uint8).reshape(-1, 1, 1)


def blurred(planes: Planes, radius: int) -> Planes:
    """The mean within a square about each pixel."""
    side, (_, height, width) = 2 * radius + 1, planes.shape
    result = np.empty(planes.shape, np.uint8)
    for plane, out in zip(planes, result):
        padded = np.pad(plane, radius, mode="edge")
        down = _mean([padded[step : step + height] for step in range(side)])
        out[:] = _mean([down[:, step : step + width] for step in range(side)])
    return result


def _mean(layers: list[Pixels]) -> Pixels:
    total = np.full(layers[0].shape, len(layers) // 2, np.min_scalar_type(256 * len(layers)))
    for layer in layers:
        total += layer
    total //= len(layers)
    return total.astype(np.uint8)


def clear_pixels(pixels: Pixels, where: Mask) -> None:
    """Make them clear and black. Taking each RGBA pixel as one number is many times quicker."""
    pixels.view(np.uint32)[..., 0] *= ~where


def roughness(planes: Planes) -> Pixels:
    """Near 0 on flat colour and on any gentle ramp, such as a glow; high beside an edge."""
    return difference(blurred(planes, 1), blurred(planes, 3))


def extend_smoothly(
    region: Mask, planes: Planes, step: int, distance: int, within: Mask | bool = True
) -> Mask:
    """Extend a region by up to `distance` pixels, but never over a step in colour."""
    gentle = [difference(planes[later], planes[earlier]) <= step for later, earlier in _NEIGHBOURS]
    region = region.copy()
    for _ in range(distance):
        before = region.copy()
        for (later, earlier), passable in zip(_NEIGHBOURS, gentle):
            region[later] |= before[earlier] & passable
            region[earlier] |= before[later] & passable
        region &= within | before
    return region


def common_colour(colours: Pixels) -> Floats:
    """The middle of the most crowded cluster in a list of colours."""
    coarse = colours[:, :3].astype(np.intp) >> 4
    bins = coarse[:, 0] << 8 | coarse[:, 1] << 4 | coarse[:, 2]
    first_guess = np.median(colours[bins == np.bincount(bins).argmax()], axis=0)
    cluster = colours[np.abs(colours - first_guess).max(axis=1) <= 16]
    middle: Floats = np.median(cluster, axis=0).astype(np.float32)
    return middle


def hex_colour(colour: Floats) -> str:
    return "#" + np.rint(colour).astype(np.uint8).tobytes().hex()
