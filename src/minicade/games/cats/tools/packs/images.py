"""Check the pictures that a city names."""

from pathlib import Path, PureWindowsPath

from PIL import Image

from minicade.art.images import MAX_IMAGE_BYTES, decode_image, image_suffix
from minicade.art.svg import read_svg
from minicade.core.text import Text
from minicade.support.files import read_bytes
from minicade.support.problems import InputError, Problem

from .js.values import quote
from .lookalikes import Likeness, find_lookalikes
from .pictures import Picture, Role

_SIDES: dict[Role, int] = {"element": 128, "cat": 256, "thumb": 128}
_MOST_ICONS = 20

_MISSING = Text("the image {path} does not exist", "找不到图片 {path}")
_NO_THUMB = Text(
    "the cat's 128×128 thumbnail {path} does not exist", "找不到猫的 128×128 缩略图 {path}"
)
_UNREADABLE = Text("the image {path}: {cause}", "图片 {path}：{cause}")
_NOT_PNG = Text("the image {path} is not a PNG or an SVG", "图片 {path} 不是 PNG 或 SVG")
_SIZE = Text(
    "the image {path} is {width}×{height}; it must be {side}×{side}",
    "图片 {path} 的尺寸是 {width}×{height}，应为 {side}×{side}",
)
_OPAQUE = Text("the image {path} has no transparent background", "图片 {path} 没有透明背景")
_BLANK = Text("the image {path} is blank", "图片 {path} 是空白的")
_NAME = Text("the image {path} should be named {name}", "图片 {path} 应命名为 {name}")
_ALIKE: dict[Likeness, Text] = {
    "full": Text("the icons {one} and {other} look too alike", "图标 {one} 和 {other} 太相似"),
    "red-green": Text(
        "the icons {one} and {other} look too alike to a red-green colour-blind player",
        "图标 {one} 和 {other} 在红绿色盲玩家看来太相似",
    ),
    "blue-yellow": Text(
        "the icons {one} and {other} look too alike to a blue-yellow colour-blind player",
        "图标 {one} 和 {other} 在蓝黄色盲玩家看来太相似",
    ),
    "outline": Text(
        "the icons {one} and {other} look too alike: they share a shape, and colour alone may "
        "not be enough for a colour-blind player",
        "图标 {one} 和 {other} 太相似：形状相同，只靠颜色区分，色盲玩家可能分不清",
    ),
}


def check_images(pictures: list[Picture]) -> list[Problem]:
    problems: list[Problem] = []
    icons: list[tuple[Picture, Image.Image]] = []
    for picture in pictures:
        problems += _check_name(picture)
        image, faults = _inspect(picture)
        problems += [picture.place.problem(fault) for fault in faults]
        if image and picture.role == "element" and len(icons) < _MOST_ICONS:
            icons.append((picture, image.resize((128, 128), Image.Resampling.LANCZOS)))
    # Each icon is reported against the first that it resembles, so a set of copies stays short.
    reported = set()
    for first, second, likeness in find_lookalikes([image for _, image in icons]):
        if second not in reported:
            reported.add(second)
            one, other = icons[first][0], icons[second][0]
            message = _ALIKE[likeness].format(one=one.label, other=other.label)
            problems.append(other.place.problem(message, "warning"))
    return problems


def _check_name(picture: Picture) -> list[Problem]:
    written = PureWindowsPath(picture.written)  # which takes either slash
    if picture.stem is None or written.stem.lower() == picture.stem:
        return []
    name = picture.stem + (".svg" if written.suffix.lower() == ".svg" else ".png")
    return [picture.place.problem(_NAME.format(path=quote(picture.written), name=name), "warning")]


def _inspect(picture: Picture) -> tuple[Image.Image | None, list[Text]]:
    """The image, unless it is missing, unreadable or blank, and what is wrong with it."""
    path = quote(picture.written)
    if picture.path is None:
        return None, [(_NO_THUMB if picture.role == "thumb" else _MISSING).format(path=path)]
    try:
        image, suffix = _read(picture.path)
    except InputError as error:
        return None, [_UNREADABLE.format(path=path, cause=error.problems[0].message)]
    faults = []
    side = _SIDES.get(picture.role)
    if side and suffix != ".svg" and image.size != (side, side):
        faults.append(_SIZE.format(path=path, width=image.width, height=image.height, side=side))
    opacity = image.getchannel("A").histogram()
    if suffix not in (".png", ".svg"):
        faults.append(_NOT_PNG.format(path=path))
    elif suffix == ".png" and not any(opacity[:128]):
        faults.append(_OPAQUE.format(path=path))
    if not any(opacity[8:]):
        return None, [*faults, _BLANK.format(path=path)]
    return image, faults


def _read(path: Path) -> tuple[Image.Image, str | None]:
    if path.suffix.lower() == ".svg":
        return read_svg(path, 128, 128), ".svg"
    data = read_bytes(path, MAX_IMAGE_BYTES)
    return decode_image(data, path), image_suffix(data)
