"""Shrink the built-in atlas. Its few hues fit 256 colours, which a designer's art may not."""

import io
from functools import cache

import numpy as np
from PIL import Image
from scipy.cluster.hierarchy import fcluster, linkage

from minicade.art.images import png_bytes

_ALPHA_STEP = 17  # sixteen levels are enough for an edge
# A gradient shows its steps, so its colours count for more than those of a one-pixel edge.
_EDGE_WEIGHT = 0.15


@cache
def with_palette(png: bytes) -> bytes:
    """Pillow's own quantiser for pictures with alpha leaves bands in the tiles."""
    pixels = np.array(Image.open(io.BytesIO(png)).convert("RGBA"))
    pixels[..., 3] = np.round(pixels[..., 3] / _ALPHA_STEP) * _ALPHA_STEP
    pixels[pixels[..., 3] == 0] = 0
    codes, places = np.unique(pixels.view(np.uint32), return_inverse=True)
    colours = codes.view(np.uint8).reshape(-1, 4)
    points = colours.astype(float)
    points[colours[:, 3] < 255, :3] *= _EDGE_WEIGHT
    groups = fcluster(linkage(points, "complete"), 256, "maxclust") - 1
    palette = [colours[groups == group].mean(axis=0) for group in range(groups.max() + 1)]
    picture = Image.fromarray(groups[places].reshape(pixels.shape[:2]).astype(np.uint8))
    picture.putpalette(np.round(palette).astype(np.uint8).tobytes(), "RGBA")
    return png_bytes(picture)
