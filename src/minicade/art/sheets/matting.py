"""Take the background back out of edge pixels, which are a mix of it and the sprite."""

import numpy as np
from PIL import Image

from minicade.art.geometry import Floats, Mask, Pixels
from minicade.art.sheets.nearby import Points, around, nearest
from minicade.art.sheets.raster import FAINT, grow

_MIN_CONTRAST = 20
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
    behind = _premultiplied(pixels.reshape(-1, 4)[source[found]])
    pixels[gone] = 0
    unmix(pixels, points, behind)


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
        neighbour = flat[step]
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
    best[:, 3] = np.minimum(np.rint(best[:, 3] * np.maximum(cover, 0)), pixels[points][:, 3])
    pixels[points] = best


def _is_paint(
    pixels: Pixels, points: Points, cover: Floats, behind: Floats, strength: Floats
) -> Mask:
    """On grey, a dark or pale outline looks like a mix, but is too wide and too even to be one."""
    flat, own = pixels.reshape(-1, 4), pixels[points].astype(np.float32)
    alike = sum(
        ((flat[step] - own) ** 2).sum(axis=1) < 0.03 * strength + 12**2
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
    values[:, :3] *= values[:, 3:] / 255
    return values
