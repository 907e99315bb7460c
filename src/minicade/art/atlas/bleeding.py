"""Choose the colour of clear pixels, which filtering mixes into the edges beside them."""

import numpy as np

from minicade.art.geometry import Pixels
from minicade.art.sheets.nearby import nearest
from minicade.art.sheets.raster import grow

_REACH = 4  # enough for drawing at a quarter of the size
_HALO = 64  # a difference in colour that shows when half of it is mixed in


def bleed(pixels: Pixels) -> None:
    """Give clear pixels near an edge that edge's colour, and make all the others black."""
    visible = pixels[..., 3] > 0
    pixels[~visible] = 0
    points = np.nonzero(grow(visible, _REACH) & ~visible)
    sources, _ = nearest(points, visible, _REACH)
    pixels[..., :3][points] = pixels.reshape(-1, 4)[sources, :3]


def hides_colour(pixels: Pixels) -> bool:
    """Whether much of the edge has a hidden colour that is neither its own nor plain black."""
    solid = pixels[..., 3] >= 128
    points = np.nonzero(grow(solid) & (pixels[..., 3] == 0))
    sources, _ = nearest(points, solid, 1)
    hidden = pixels[points][:, :3].astype(np.int16)
    differs = np.abs(hidden - pixels.reshape(-1, 4)[sources, :3]).max(axis=1) > _HALO
    return bool((differs & hidden.any(axis=1)).sum() > 0.25 * len(hidden))
