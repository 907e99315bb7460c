"""Convert pictures to what a target can show, and gather numbered ones into animations."""

import io
import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from lxml import etree
from PIL import ExifTags, Image

from minicade.art.images import MAX_IMAGE_BYTES, decode_image, image_suffix, png_bytes
from minicade.art.svg import MAX_BYTES, render_svg
from minicade.studio.assets.cache import cached
from minicade.support.files import read_bytes
from minicade.support.xml_files import decode_xml, parse_xml

_SVG_SIDES = (384, 2048)  # the least and most pixels along the longer side, where SVG is drawn
_PIXEL_RATIO = 3
_PIXELS_IN = {"": 1, "px": 1, "pt": 96 / 72, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_FRAME = re.compile(r"(.+)-(\d{2,})")


def convert_picture(path: Path, target: str) -> tuple[str, bytes, float]:
    """The suffix and content to ship, and how many pixels stand for one of the original's."""
    if path.suffix.lower() == ".svg":
        return _convert_svg(read_bytes(path, MAX_BYTES), path, target)
    data = read_bytes(path, MAX_IMAGE_BYTES)
    shipped = cached(lambda: _bitmap(data, path, target), data, target.encode())
    return image_suffix(shipped) or ".png", shipped, 1


def numbered_frames(names: Iterable[str]) -> dict[str, list[str]]:
    """`jump-01`, `jump-02` and so on are the frames of `jump`."""
    frames = defaultdict(list)
    for name in names:
        if match := _FRAME.fullmatch(name):
            frames[match[1]].append((int(match[2]), name))
    return {key: [name for _, name in sorted(own)] for key, own in frames.items() if len(own) > 1}


def _bitmap(data: bytes, path: Path, target: str) -> bytes:
    picture, suffix = decode_image(data, path), image_suffix(data)
    with Image.open(io.BytesIO(data)) as stored:
        plain = stored.mode != "CMYK" and stored.getexif().get(ExifTags.Base.Orientation, 1) == 1
    if plain and (suffix != ".webp" or target == "web"):
        return data
    # A photograph would be many times larger as a PNG.
    if suffix == ".jpg" or data[12:16] == b"VP8 ":  # the lossy kind of WebP, with no alpha
        buffer = io.BytesIO()
        picture.convert("RGB").save(buffer, "JPEG", quality=90)
        return buffer.getvalue()
    return png_bytes(picture)


def _convert_svg(data: bytes, path: Path, target: str) -> tuple[str, bytes, float]:
    root = parse_xml(decode_xml(data, path), path)
    box = root.get("viewBox", "").replace(",", " ").split()[2:]
    sides = box if len(box) == 2 else [root.get("width", ""), root.get("height", "")]
    width, height = map(_pixels, sides)
    least, most = _SVG_SIDES
    scale = min(max(_PIXEL_RATIO * max(width, height), least), most) / max(width, height)
    size = max(1, round(width * scale)), max(1, round(height * scale))
    # It is drawn for the web too, so that a broken file is refused for every target.
    drawn = cached(lambda: png_bytes(render_svg(data, *size, path)), data)
    if target == "web" and root.tag != "svg":  # without its namespace, a browser shows nothing
        return ".svg", etree.tostring(root, encoding="utf-8"), 1
    return ".png", drawn, scale


def _pixels(length: str) -> float:
    match = re.fullmatch(r"(\d*\.?\d+)([a-z]*)", length.strip())
    return (float(match[1]) * _PIXELS_IN.get(match[2], 1) if match else 0) or 100
