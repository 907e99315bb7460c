"""A designer's picture, whether it is an SVG or a bitmap."""

from pathlib import Path

from PIL import Image

from minicade.art.images import read_image
from minicade.art.svg import read_svg


def read_picture(path: Path, svg_side: int) -> Image.Image:
    """A bitmap keeps its own size."""
    is_svg = path.suffix.lower() == ".svg"
    return read_svg(path, svg_side, svg_side) if is_svg else read_image(path)
