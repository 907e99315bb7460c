"""A project's icon, at the sizes that a page and a home screen want."""

from pathlib import Path

from PIL import Image, ImageOps

from minicade.art.images import png_bytes
from minicade.art.pictures import read_picture


def icon_png(path: Path, side: int) -> bytes:
    """The picture, centred in a clear square. Raises `InputError`."""
    picture = read_picture(path, side)
    return png_bytes(ImageOps.pad(picture, (side, side), Image.Resampling.LANCZOS, (0, 0, 0, 0)))
