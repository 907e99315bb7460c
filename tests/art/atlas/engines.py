"""Rebuild sprites from atlas files as each engine does, knowing nothing of the writer."""

import io
import json
import plistlib
import re

import numpy as np
from PIL import Image

from minicade.art.atlas.packing import Picture


def lopsided_pictures(sizes, seed=0):
    """Noise with uneven clear margins, so that any wrong offset or turn shows."""
    rng = np.random.default_rng(seed)
    pictures = []
    for index, (width, height) in enumerate(sizes):
        noise = rng.integers(0, 256, (height, width, 4), np.uint8)
        noise[..., 3] = 255
        pixels = np.pad(noise, (rng.integers(0, 6, 2), rng.integers(0, 6, 2), (0, 0)))
        pictures.append(Picture(f"图{index}", Image.fromarray(pixels), (0.25, 1.0)))
    return pictures


def _stored(files, image, x, y, width, height, rotated):
    pixels = np.array(Image.open(io.BytesIO(files[image])).convert("RGBA"))
    pixels[pixels[..., 3] == 0] = 0  # as an engine premultiplies
    page = Image.fromarray(pixels)
    if not rotated:
        return page.crop((x, y, x + width, y + height))
    return page.crop((x, y, x + height, y + width)).transpose(Image.Transpose.ROTATE_90)


def from_pixi(files, first):
    atlas = json.loads(files[first])
    sprites = {}
    for name, entry in atlas["frames"].items():
        rect = [entry["frame"][key] for key in "xywh"]
        sprites[name] = Image.new("RGBA", (entry["sourceSize"]["w"], entry["sourceSize"]["h"]))
        corner = (entry["spriteSourceSize"]["x"], entry["spriteSourceSize"]["y"])
        sprites[name].paste(_stored(files, atlas["meta"]["image"], *rect, entry["rotated"]), corner)
    for other in atlas["meta"].get("related_multi_packs", []):
        sprites |= from_pixi(files, other)
    return sprites


def numbers(text):
    return [float(number) for number in re.findall(r"-?[\d.]+", text)]


def from_cocos(files):
    sprites = {}
    for atlas in (plistlib.loads(data) for file, data in files.items() if file.endswith(".plist")):
        for name, entry in atlas["frames"].items():
            x, y, width, height = map(int, numbers(entry["textureRect"]))
            full_width, full_height = map(int, numbers(entry["spriteSourceSize"]))
            offset = numbers(entry["spriteOffset"])
            # Cocos places the quad's bottom left corner, with y up.
            left = offset[0] + (full_width - width) / 2
            top = full_height - height - (offset[1] + (full_height - height) / 2)
            assert left.is_integer() and top.is_integer()
            image = atlas["metadata"]["textureFileName"]
            stored = _stored(files, image, x, y, width, height, entry["textureRotated"])
            sprites[name] = Image.new("RGBA", (full_width, full_height))
            sprites[name].paste(stored, (int(left), int(top)))
    return sprites
