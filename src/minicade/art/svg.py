"""Draw an SVG, which may be anyone's: it can expand no entity, and read no file or URL."""

import base64
import io
import re
from pathlib import Path

import resvg_py
from lxml import etree
from PIL import Image

from minicade.art.images import decode_image, png_bytes
from minicade.core.text import Text
from minicade.support.files import MAX_NESTING, MEGABYTE, TOO_DEEP, read_bytes
from minicade.support.problems import InputError, refuse
from minicade.support.xml_files import Element, decode_xml, parse_xml

MAX_BYTES = 4 * MEGABYTE

_SVG = "{http://www.w3.org/2000/svg}"
_UNNAMED = Path("SVG")
_LOCAL_LINK = re.compile(r"#[^/\\]+")

_NOT_SVG = Text("this is not an SVG picture", "这不是 SVG 图片")
_BAD_SVG = Text("not a valid SVG: {cause}", "不是合法的 SVG：{cause}")
_TOO_LARGE = Text("the SVG is over the limit of {mb:g} MB", "SVG 超过了 {mb:g} MB 的上限")
_LINKED = Text(
    "the SVG links to {link}; embed that as PNG or JPEG instead",
    "SVG 引用了外部的 {link}，请改为内嵌的 PNG 或 JPEG",
)
_BAD_PICTURE = Text("a picture in the SVG: {cause}", "SVG 里内嵌的图片：{cause}")


def read_svg(path: Path, width: int, height: int) -> Image.Image:
    """The picture, fitted and centred in a transparent RGBA image. Raises `InputError`."""
    return render_svg(read_bytes(path, MAX_BYTES), width, height, path)


def render_svg(data: bytes, width: int, height: int, path: Path = _UNNAMED) -> Image.Image:
    """As `read_svg`, for bytes already read. `path` names the file in errors."""
    root = _parse(data, path)
    _fit(root, width, height)
    try:
        png = resvg_py.svg_to_bytes(
            svg_string=etree.tostring(root, encoding="unicode"),
            width=width,
            height=height,
            dpi=96,
            skip_system_fonts=root.find(f".//{_SVG}text") is None,
        )
    except ValueError as error:
        raise refuse(_BAD_SVG.format(cause=error), path) from None
    picture = Image.open(io.BytesIO(png)).convert("RGBA")
    canvas = Image.new("RGBA", (width, height))
    canvas.paste(picture, ((width - picture.width) // 2, (height - picture.height) // 2))
    return canvas


def _fit(root: Element, width: int, height: int) -> None:
    # resvg rounds the natural size to whole pixels before scaling, which distorts a small one.
    try:
        _, _, across, down = map(float, root.get("viewBox", "").replace(",", " ").split())
        scale = min(width / across, height / down)
        root.set("width", str(max(1, round(across * scale))))
        root.set("height", str(max(1, round(down * scale))))
    except (ValueError, ArithmeticError):
        return  # without a usable viewBox, its own width and height decide


def _parse(data: bytes, path: Path) -> Element:
    if len(data) > MAX_BYTES:
        raise refuse(_TOO_LARGE.format(mb=MAX_BYTES / MEGABYTE), path)
    try:
        text = decode_xml(data, path)
    except InputError:
        text = data.decode("latin-1")  # such as in a title; the shapes themselves are ASCII
    root = parse_xml(text, path)
    if root.tag not in ("svg", f"{_SVG}svg"):
        raise refuse(_NOT_SVG, path)
    _vet(root, path, depth=1)
    return root


def _vet(element: Element, path: Path, depth: int) -> None:
    if depth > MAX_NESTING:
        raise refuse(TOO_DEEP, path)
    if not element.tag.startswith("{"):  # as copied out of a web page
        element.tag = _SVG + element.tag
    if element.tag.endswith(("}image", "}feImage", "}use")):
        for name, value in element.attrib.items():
            if str(name).endswith("href") and not _LOCAL_LINK.fullmatch(str(value)):
                element.set(name, _embedded_picture(str(value), path))
    for child in element.iterchildren(etree.Element):
        _vet(child, path, depth + 1)


def _embedded_picture(link: str, path: Path) -> str:
    """The link as a plain PNG, once its picture has met the limits that a file must."""
    header, _, encoded = link.strip().partition(";base64,")
    if not header.startswith("data:"):
        raise refuse(_LINKED.format(link=link[:60]), path)
    try:
        picture = decode_image(base64.b64decode(encoded + "=="), path)
    except InputError as error:
        raise refuse(_BAD_PICTURE.format(cause=error.problems[0].message), path) from None
    except ValueError as error:
        raise refuse(_BAD_PICTURE.format(cause=error), path) from None
    return "data:image/png;base64," + base64.b64encode(png_bytes(picture)).decode()
