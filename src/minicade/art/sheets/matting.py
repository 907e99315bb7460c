"""Take the background back out of edge pixels, which are a mix of it and the sprite."""

import numpy as np
from PIL import Image

from minicade.art.geometry import Floats, Mask, Pixels
from minicade.art.sheets.glow import FAINT
from minicade.art.sheets.raster import Points, around, grow, nearest

_MIN_CONTRAST = 20
_PURE = 0.92  # a pixel with this much sprite in it is left as it is


def erase(pixels: Pixels, gone: Mask, depth: int) -> None:
    """Clear `gone`, and unmix it from what lies within `depth` pixels of it."""
    visible = pixels[..., 3] > 0
    points = np.nonzero(grow(gone, depth) & ~gone & visible)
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
    best[:, 3] = np.minimum(np.rint(best[:, 3] * np.maximum(cover, 0)), pixels[points][:, 3])
    pixels[points] = best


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
