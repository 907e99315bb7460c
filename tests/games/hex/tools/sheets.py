"""Sheets as an image generator returns them."""

import numpy as np
from PIL import Image, ImageDraw

SWATCHES = {
    "blue": (0, 150, 160),
    "rose": (200, 30, 30),
    "yellow": (110, 160, 20),
    "purple": (60, 40, 130),
}


def ragged_tile_sheet(rows=2, columns=2, cell=157):
    """Four off-centre swatches with torn edges and white specks, on a painted checkerboard."""
    dice = np.random.default_rng(0)
    y, x = np.indices((rows * cell, columns * cell))
    grey = np.where((x // 12 + y // 12) % 2, 204, 255).astype(np.uint8)
    sheet = Image.fromarray(grey).convert("RGB")
    draw = ImageDraw.Draw(sheet)
    angles = np.linspace(0, 2 * np.pi, 70, endpoint=False)
    for place, color in enumerate(SWATCHES.values()):
        middle = (
            np.array([place % columns, place // columns]) + dice.uniform(0.43, 0.57, 2)
        ) * cell
        reach = dice.uniform(0.27, 0.37, len(angles)) * cell
        edge = middle + np.stack([np.cos(angles), np.sin(angles)], axis=1) * reach[:, None]
        draw.polygon([tuple(point) for point in edge], fill=color)
        for px, py in edge[::5]:
            draw.ellipse((px - 2, py - 2, px + 2, py + 2), fill="white")
    return sheet


def keyed_icon_sheet(missing=()):
    """Sixteen white discs on green."""
    sheet = Image.new("RGB", (320, 320), (0, 200, 0))
    for place in set(range(16)) - set(missing):
        x, y = place % 4 * 80 + 40, place // 4 * 80 + 40
        ImageDraw.Draw(sheet).ellipse((x - 22, y - 22, x + 22, y + 22), fill="white")
    return sheet
