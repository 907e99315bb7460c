"""Take the background back out of edge pixels, which are a mix of it and the sprite."""

import numpy as np
from PIL import Image

from minicade.art.geometry import Floats, Mask, Pixels
from minicade.art.sheets.nearby import Points, around, nearest
from minicade.art.sheets.raster import FAINT, clear_pixels, grow, shrink

_MIN_CONTRAST = 20
_LIKE = 48
_STRONG_KEY = 150  # between its channels
_RISE = 1.5  # of alpha, from one pixel to the next on the way in
_DIP = 64.0  # in alpha, on that way, beyond which a pixel was no mix at all
_PURE = 0.92  # a pixel with this much sprite in it is left as it is


def erase(pixels: Pixels, gone: Mask, depth: int, blurred: Mask | None = None) -> None:
    """Clear `gone`, and unmix it from what lies within `depth` pixels of it.

    Where the edge is `blurred`, that goes twice as deep.
    """
    visible = pixels[..., 3] > 0
    near = grow(gone, depth)
    if blurred is not None and blurred.any():
        near |= grow(near, depth) & blurred
        depth *= 2
    points = np.nonzero(near & ~gone & visible)
    source, found = nearest(points, gone, depth + 1)
    points = tuple(axis[found] for axis in points)
    flat, own, source = pixels.reshape(-1, 4), pixels[points].astype(np.int16), source[found]
    # What touches a like paint may be largely that paint, so there, look a pixel further.
    is_like = np.abs(flat[source] - own).max(axis=1) < _LIKE
    is_shade = (own <= flat[source] + 16.0).all(axis=1) & (
        np.ptp(flat[source, :3], axis=1) > _STRONG_KEY
    )
    is_like &= ~is_shade  # generators darken a pure key beside an outline
    further, has_room = nearest(tuple(axis[is_like] for axis in points), shrink(gone), depth + 2)
    source[is_like] = np.where(has_room, further, source[is_like])
    behind = _premultiplied(flat[source])
    clear_pixels(pixels, gone)
    before = pixels[points]
    unmix(pixels, points, behind)
    _thicken_inwards(pixels, points, before, gone, depth)
    _carry_paint_outwards(pixels, points, before, behind, gone)


def _carry_paint_outwards(
    pixels: Pixels, points: Points, before: Pixels, behind: Floats, gone: Mask
) -> None:
    """A pixel in the very colour of the solid paint further in is that paint, and no mix."""
    thinned = pixels[points][:, 3] < 192
    points, before = tuple(axis[thinned] for axis in points), before[thinned]
    own = before.astype(np.float32)
    slack = np.minimum(np.abs(own - behind[thinned]).max(axis=1) / 6 - 1, 5)
    flat, inner = pixels.reshape(-1, 4), ~grow(gone, 2).ravel()
    is_paint = np.zeros(len(own), bool)
    for step in around(points, gone.shape, 2):
        asked = np.flatnonzero(inner[step])
        is_paint[asked] |= np.abs(flat[step[asked]] - own[asked]).max(axis=1) <= slack[asked]
    pixels[tuple(axis[is_paint] for axis in points)] = before[is_paint]


def _thicken_inwards(
    pixels: Pixels, points: Points, before: Pixels, gone: Mask, depth: int
) -> None:
    """The background cannot show in a pixel more than in those between it and the edge."""
    outer = grow(gone)
    for _ in range(depth - 1):
        reach = grow(outer)
        chosen = reach[points] & ~outer[points]
        ring = tuple(axis[chosen] for axis in points)
        alpha = pixels.reshape(-1, 4)[:, 3]
        steps = np.array(list(around(ring, gone.shape, 1)))
        counted = outer.ravel()[steps]
        usual = (alpha[steps] * counted).sum(axis=0) / counted.sum(axis=0)
        own, whole = pixels[ring], before[chosen]
        is_paint = own[:, 3] + _DIP < usual
        own[:, 3] = np.maximum(own[:, 3], np.minimum(_RISE * usual, whole[:, 3]))
        pixels[ring] = np.where(is_paint[:, None], whole, own)
        outer = reach


def unmix(pixels: Pixels, points: Points, behind: Floats, straight: bool = False) -> None:
    """Give each point the colour of the purest neighbour that, thinned with `behind`, explains it.

    Searching the neighbours, and not only the interior, keeps thin outlines their own colour.
    With `straight`, the mixing was done before the pixels were given their alpha.
    """
    flat = pixels.reshape(-1, 4)
    values = _opaque if straight else _premultiplied
    mixed = values(pixels[points]) - behind
    strength = np.einsum("ij,ij->i", mixed, mixed)
    cover = np.ones(len(mixed), np.float32)
    best = pixels[points]
    for step in around(points, pixels.shape, 3):
        neighbour = flat.take(step, axis=0)
        pure = values(neighbour) - behind
        length = np.einsum("ij,ij->i", pure, pure)
        share = np.einsum("ij,ij->i", mixed, pure) / np.maximum(length, 1)
        unexplained = strength - share * share * length
        better = (
            (share > -0.1)
            & (share < np.minimum(cover - 0.04, _PURE))
            & (unexplained <= 20**2 + 0.02 * strength)
            & (length > _MIN_CONTRAST**2)
            & (neighbour[:, 3] >= FAINT)
        )
        cover[better] = share[better]
        best[better] = neighbour[better]
    is_paint = (not straight) & _is_paint(pixels, points, cover, behind, strength)
    cover[is_paint], best[is_paint] = 1, pixels[points][is_paint]
    best[:, 3] = np.minimum(np.rint(best[:, 3] * (cover / _PURE).clip(0, 1)), pixels[points][:, 3])
    pixels[points] = best


def _is_paint(
    pixels: Pixels, points: Points, cover: Floats, behind: Floats, strength: Floats
) -> Mask:
    """On grey, a dark or pale outline looks like a mix, but is too wide and too even to be one."""
    flat, own = pixels.reshape(-1, 4), pixels[points].astype(np.float32)
    alike = sum(
        ((flat.take(step, axis=0) - own) ** 2).sum(axis=1) < 0.03 * strength + 12**2
        for step in around(points, pixels.shape, 1)
    )
    is_inner = ~grow(pixels[..., 3] == 0)[points]
    on_grey = (np.ptp(behind[..., :3], axis=-1) < 30) & (behind[..., 3] == 255)
    on_black = behind[..., 0] < 64
    thinnest = np.where(on_black, 0.6, 0.3)  # dark outlines are much the commoner
    outline = np.zeros(pixels.shape[:2], bool)
    outline[points] = (
        on_grey & (strength > 2 * _MIN_CONTRAST**2) & ((alike >= 5) | is_inner & (cover < thinnest))
    )
    beside = grow(outline)[points] & (is_inner | on_black & (alike >= 3))
    is_paint: Mask = outline[points] | beside
    return is_paint


def hardened(cleaned: Image.Image, source: Image.Image) -> Image.Image:
    """Each pixel that cleaning thinned either goes, or gets its alpha back."""
    pixels, before = np.array(cleaned), np.asarray(source)[..., 3]
    thinned = pixels[..., 3] < before
    pixels[thinned, 3] = np.where(pixels[..., 3] > before // 2, before, 0)[thinned]
    pixels[pixels[..., 3] == 0] = 0
    return Image.fromarray(pixels)


def _opaque(colours: Pixels) -> Floats:
    values = colours.astype(np.float32)
    values[:, 3] = 255
    return values


def _premultiplied(colours: Pixels) -> Floats:
    values = colours.astype(np.float32)
    for channel in range(3):
        values[:, channel] *= values[:, 3] / 255
    return values
