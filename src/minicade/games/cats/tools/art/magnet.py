"""Turn any icon into a fridge magnet: a 128x128 transparent PNG, shown at 64."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image, ImageChops, ImageEnhance
from scipy import ndimage

from minicade.art.images import png_bytes
from minicade.art.names import PICTURE_SUFFIXES
from minicade.art.pictures import read_picture
from minicade.art.svg import render_svg
from minicade.core.text import Text
from minicade.support.outputs import write_outputs
from minicade.support.problems import InputError, Problem, refuse

SIZE = 128

_ICON_SIZE = 96
_CENTRE = (64, 62)  # of the plate, which leaves room below for its shadow
_SATURATION = 1.15
_SPECK = 0.002  # of the largest part's area
_PLATE = b"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 128 128">
  <filter id="soft"><feGaussianBlur stdDeviation="1.5"/></filter>
  <rect x="6" y="8" width="116" height="115" rx="22" opacity=".25" filter="url(#soft)"/>
  <rect x="5.5" y="3.5" width="117" height="117" rx="22" fill="#fff" stroke="#d9d9d9"/>
</svg>"""
_WINDOW = b'<svg viewBox="0 0 96 96"><rect width="96" height="96" rx="12"/></svg>'

_EMPTY = Text("this icon is blank", "这个图标是空白的")
_NO_ICONS = Text(
    "this folder has no SVG, PNG, JPEG or WebP file", "这个文件夹里没有 SVG、PNG、JPEG 或 WebP 文件"
)
_ONE_FILE = Text(
    "{count} icons cannot go into one file; give a folder",
    "{count} 个图标不能写进一个文件，请指定文件夹",
)
_NOT_PNG = Text(
    "a magnet is a PNG; give a folder, or a name that ends in .png",
    "冰箱贴是 PNG 图片，请指定文件夹或以 .png 结尾的文件名",
)
_SAME_NAME = Text(
    "this and {other} would both become {name}; rename one",
    "它和 {other} 都会生成 {name}，请给其中一个改名",
)


def magnet(icon: Image.Image) -> Image.Image:
    """The icon, trimmed and saturated, on a white rounded square. A blank one is a ValueError."""
    subject = _trimmed(icon.convert("RGBA"))
    scale = _ICON_SIZE / max(subject.size)
    width, height = (max(1, round(side * scale)) for side in subject.size)
    subject = subject.resize((width, height), Image.Resampling.LANCZOS)
    subject = ImageEnhance.Color(subject).enhance(_SATURATION)
    if subject.getchannel("A").histogram()[255] == width * height:  # a photo: round its corners
        subject.putalpha(render_svg(_WINDOW, 96, 96).getchannel("A").resize(subject.size))
    plate = render_svg(_PLATE, SIZE, SIZE)
    plate.alpha_composite(subject, (_CENTRE[0] - width // 2, _CENTRE[1] - height // 2))
    return plate


def magnet_face(picture: Image.Image) -> Image.Image:
    """The middle of a magnet, to show on another backing. Any other picture is given back."""
    if picture.size != (SIZE, SIZE):
        return picture
    x, y = _CENTRE
    rim = [(x + dx, y + dy) for dx in (-50, 0, 50) for dy in (-50, 0, 50) if dx or dy]
    on_white = all(picture.getpixel(point) == (255, 255, 255, 255) for point in rim)
    return picture.crop((x - 50, y - 50, x + 50, y + 50)) if on_white else picture


def write_magnets(icons: Sequence[Path], output: Path) -> list[Path]:
    """Make magnets of icons and folders of icons, in a folder or, for one, as a `.png` file.

    Nothing is written unless every icon can be used.
    """
    sources = list(dict.fromkeys(source for path in icons for source in _icons_at(path)))
    targets = _targets(sources, output)
    files, problems = {}, []
    for source, target in zip(sources, targets):
        try:
            files[target] = png_bytes(magnet(read_picture(source, 512)))
        except InputError as error:
            problems += error.problems
        except ValueError:
            problems.append(Problem(source, None, _EMPTY))
    if problems:
        raise InputError(problems)
    write_outputs(files, sources)
    return targets


def _trimmed(icon: Image.Image) -> Image.Image:
    """Cut away the margin, whether it is transparent or white paper."""
    drawn = icon.getchannel("A").point(lambda alpha: 255 * (alpha > 16))
    paper = _paper_colour(icon)
    if paper is not None:
        # Off-white paper would show as a box on the plate, so it is brightened to white.
        bleach = [min(255, level * 255 // (tint - 3)) for tint in paper for level in range(256)]
        icon = icon.point(bleach + list(range(256)))
        ink = ImageChops.invert(icon.convert("RGB")).point(lambda level: 255 * (level > 16))
        drawn = ink.convert("L")
    return icon.crop(_box_without_specks(drawn))


def _box_without_specks(drawn: Image.Image) -> tuple[int, int, int, int]:
    """One stray dot in a corner would otherwise shrink the icon and push it off centre."""
    parts, _ = ndimage.label(np.asarray(drawn), np.ones((3, 3)))
    areas = np.bincount(np.ravel(parts))
    areas[0] = 0  # the margin
    box = Image.fromarray((areas > _SPECK * areas.max())[parts]).getbbox()
    if box is None:
        raise ValueError(_EMPTY.en)
    return box


def _paper_colour(icon: Image.Image) -> list[int] | None:
    """The colour of an opaque, nearly white border, if the icon has one."""
    pixels = np.asarray(icon)
    border = np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]])
    if np.mean(border.min(axis=1) >= 225) < 0.9:
        return None
    return [int(level) for level in np.median(border[:, :3], axis=0)]


def _icons_at(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    icons = [file for file in sorted(path.glob("[!.]*")) if file.suffix.lower() in PICTURE_SUFFIXES]
    if not icons:
        raise refuse(_NO_ICONS, path)
    return icons


def _targets(sources: list[Path], output: Path) -> list[Path]:
    if output.suffix.lower() in PICTURE_SUFFIXES and not output.is_dir():
        if output.suffix.lower() != ".png":
            raise refuse(_NOT_PNG, output)
        if len(sources) != 1:
            raise refuse(_ONE_FILE.format(count=len(sources)), output)
        return [output]
    taken: dict[str, Path] = {}
    for source in sources:
        other = taken.setdefault(source.stem.casefold(), source)
        if other != source:
            raise refuse(_SAME_NAME.format(other=other, name=f"{source.stem}.png"), source)
    return [output / f"{source.stem}.png" for source in sources]
