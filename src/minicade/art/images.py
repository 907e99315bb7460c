"""Read pictures in any colour mode or depth, and write PNG files reproducibly."""

import io
import struct
from collections.abc import Callable
from pathlib import Path

import numpy as np
from PIL import Image, ImageCms, ImageFile, ImageOps, JpegImagePlugin, PngImagePlugin
from PIL import WebPImagePlugin as WebPPlugin

from minicade.art.geometry import Rect
from minicade.core.text import Text
from minicade.support.files import MEGABYTE, read_bytes
from minicade.support.problems import refuse

MAX_PIXELS = 64_000_000
MAX_IMAGE_BYTES = 256 * MEGABYTE

_NOT_AN_IMAGE = Text("this is not a PNG, JPEG or WebP image", "这不是 PNG、JPEG 或 WebP 图片")
_DAMAGED = Text(
    "the image is truncated or damaged ({cause}); export or download it again",
    "图片不完整或已损坏（{cause}），请重新导出或下载",
)
_TOO_MANY_PIXELS = Text(
    "the image is {width}×{height}, over the limit of 64 megapixels",
    "图片尺寸为 {width}×{height}，超过了 6400 万像素的上限",
)

_DECODER_ERRORS = (OSError, SyntaxError, ValueError, EOFError, IndexError, struct.error)
_PNG_BIT_DEPTH_OFFSET = 24


def read_image(path: Path) -> Image.Image:
    """A PNG, JPEG or WebP file as an upright 8-bit RGBA image. Raises `InputError`."""
    return decode_image(read_bytes(path, MAX_IMAGE_BYTES), path)


def decode_image(data: bytes, path: Path | str) -> Image.Image:
    """As `read_image`, for bytes already read. `path` names the file in errors."""
    try:
        image = _open(data, path)
        if image.width * image.height > MAX_PIXELS:
            raise refuse(_TOO_MANY_PIXELS.format(width=image.width, height=image.height), path)
        image.load()
        if image.format == "PNG":
            _scale_transparent_colour(image, data[_PNG_BIT_DEPTH_OFFSET])
        ImageOps.exif_transpose(image, in_place=True)
        rgba = _to_rgba(image)
    except _DECODER_ERRORS as error:
        raise refuse(_DAMAGED.format(cause=error), path) from None
    rgba.info = {}
    return rgba


def image_suffix(data: bytes) -> str | None:
    """`.png`, `.jpg` or `.webp`, going by the content, since file names often lie."""
    if data.startswith(b"\x89PNG\r\n\x1a\n"):
        return ".png"
    if data.startswith(b"\xff\xd8\xff"):
        return ".jpg"
    return ".webp" if data[:4] == b"RIFF" and data[8:12] == b"WEBP" else None


def png_bytes(image: Image.Image) -> bytes:
    """A PNG of the pixels alone, so the same picture always gives the same bytes."""
    bare = image.copy()
    bare.info = {key: value for key, value in image.info.items() if key == "transparency"}
    buffer = io.BytesIO()
    bare.save(buffer, "PNG", compress_level=9 if image.width * image.height < 300_000 else 6)
    return buffer.getvalue()


def in_frame(image: Image.Image, rect: Rect, frame: Rect | None) -> Image.Image:
    """A picture cut from `rect`, with clear pixels added until it covers `frame`."""
    return image.crop(frame.moved(-rect.x, -rect.y).edges) if frame else image


def _open(data: bytes, path: Path | str) -> ImageFile.ImageFile:
    """Read the header only. `Image.open` would refuse a huge image without giving its size."""
    suffix = image_suffix(data)
    if suffix is None:
        raise refuse(_NOT_AN_IMAGE, path)
    readers: dict[str, Callable[[io.BytesIO], ImageFile.ImageFile]] = {
        ".png": PngImagePlugin.PngImageFile,
        ".jpg": JpegImagePlugin.JpegImageFile,
        ".webp": WebPPlugin.WebPImageFile,
    }
    return readers[suffix](io.BytesIO(data))


def _scale_transparent_colour(image: Image.Image, depth: int) -> None:
    """Pillow scales a PNG's pixels to 8 bits, but not the colour that is marked transparent."""
    colour = image.info.get("transparency")
    if image.mode == "RGB" and depth == 16 and colour is not None:
        image.info["transparency"] = tuple(channel >> 8 for channel in colour)
    elif image.mode == "L" and colour is not None and colour < 2**depth:
        image.info["transparency"] = colour * 255 // (2**depth - 1)


def _to_rgba(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        # Pillow's own conversion clips 16-bit grey to white instead of scaling it.
        deep = np.asarray(image)
        grey = Image.fromarray((deep >> 8).astype(np.uint8)).convert("RGBA")
        if "transparency" in image.info:
            grey.putalpha(Image.fromarray(deep != image.info["transparency"]))
        return grey
    if image.mode == "CMYK" and image.info.get("icc_profile"):
        return _from_print_colours(image).convert("RGBA")
    return image.convert("RGBA")


def _from_print_colours(image: Image.Image) -> Image.Image:
    try:
        profile = ImageCms.ImageCmsProfile(io.BytesIO(image.info["icc_profile"]))
        screen = ImageCms.createProfile("sRGB")
        return ImageCms.profileToProfile(image, profile, screen, outputMode="RGB") or image
    except (OSError, ImageCms.PyCMSError):
        return image
