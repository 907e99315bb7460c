"""An organiser's map: a KMZ, a GeoTIFF, or an image with a world file."""

import io
import math
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import unquote

from PIL import Image

from minicade.core.rules import Json
from minicade.core.text import Text
from minicade.support.files import read_bytes, read_text
from minicade.support.problems import Problem, refuse
from minicade.support.xml_files import Element

from .formats import kmz, markup
from .formats.archives import is_zip
from .formats.geotiff import placement_of
from .formats.grids import LatLon, from_grid, is_degrees, on_earth
from .formats.point_courses import kml_positions

IMAGE_SUFFIXES = (".jpg", ".jpeg", ".png", ".gif", ".tif", ".tiff", ".webp", ".bmp")
WEB_MERCATOR = "EPSG:3857"
MAX_PIXELS = 80_000_000
# Phones refuse to decode, or blank out, pictures much larger than this.
LONGEST_SIDE = 4096

_NO_OVERLAY = Text(
    "the file holds no map image (GroundOverlay)", "文件里没有地图图片（GroundOverlay）"
)
_NO_IMAGE = Text('the image "{name}" does not come with the file', "文件没有附带图片“{name}”")
_NO_CORNERS = Text("the map image has no position", "地图图片没有位置")
_BAD_IMAGE = Text(
    "the map is no readable image, or has over 80 million pixels",
    "地图不是可读的图片，或者超过了 8000 万像素",
)
_NO_WORLD_FILE = Text(
    "the image has no world file beside it (such as {name}), so it has no position on Earth",
    "图片旁边没有坐标文件（例如 {name}），因此没有地理位置",
)
_NO_PICTURE = Text("there is no image beside this world file", "这个坐标文件旁边没有图片")
_BAD_WORLD_FILE = Text(
    "a world file holds six numbers, and its pixels have a size",
    "坐标文件应有六个数字，且像素尺寸不为零",
)
_NEEDS_CRS = Text(
    "the GeoTIFF gives no EPSG code; name its coordinate system with --crs",
    "这个 GeoTIFF 没有给出 EPSG 代码；请用 --crs 指明它的坐标系",
)
_SVG = Text('the SVG overlay "{name}" is passed over', "已略过 SVG 叠加层“{name}”")
_ASSUMED = Text(
    "the world file names no coordinate system, so Web Mercator (EPSG:3857) is assumed",
    "坐标文件没有说明坐标系，因此按 Web 墨卡托（EPSG:3857）处理",
)


@dataclass(frozen=True)
class Sheet:
    """One picture of a map."""

    image: bytes
    suffix: str
    size: tuple[int, int]
    corners: list[LatLon]  # top left, top right, bottom right, bottom left


@dataclass(frozen=True)
class MapFile:
    sheets: list[Sheet]
    warnings: list[Problem] = field(default_factory=list)

    def to_json(self) -> Json:
        return {
            "sheets": [
                {"width": sheet.size[0], "height": sheet.size[1], "corners": sheet.corners}
                for sheet in self.sheets
            ]
        }


def read_map(path: Path, crs: str | None = None) -> MapFile:
    """A KMZ or KML overlay, a GeoTIFF, or an image and its world file (name either)."""
    data = read_bytes(path, kmz.ARCHIVE_LIMIT)
    if is_zip(data):
        return _read_overlays(*kmz.unpack_kmz(data, path), path)
    if path.suffix.lower() == ".kml":
        return _read_overlays(markup.parse(data, path), None, path)
    if path.suffix.lower() in IMAGE_SUFFIXES or not path.suffix.lower().endswith(("w", "wld")):
        return _read_world(data, path, crs)
    picture = _beside(path, IMAGE_SUFFIXES)
    if picture is None:
        raise refuse(_NO_PICTURE, path)
    return read_map(picture, crs)


def has_overlay(path: Path) -> bool:
    data = read_bytes(path, kmz.ARCHIVE_LIMIT)
    root = kmz.unpack_kmz(data, path)[0] if is_zip(data) else markup.parse(data, path)
    return bool(markup.descendants(root, "GroundOverlay"))


def is_geotiff(path: Path) -> bool:
    is_tiff = path.suffix.lower() in (".tif", ".tiff")
    return is_tiff and placement_of(read_bytes(path, kmz.ARCHIVE_LIMIT)) is not None


def world_file(image: Path) -> Path | None:
    return _beside(image, (_world_suffix(image), f"{image.suffix}w", ".wld"))


def _world_suffix(image: Path) -> str:
    return f"{image.suffix[:2]}{image.suffix[-1:]}w"


def _beside(path: Path, suffixes: tuple[str, ...]) -> Path | None:
    names = {(path.stem + suffix).lower() for suffix in suffixes}
    return next(
        (file for file in sorted(path.parent.iterdir()) if file.name.lower() in names), None
    )


def _read_world(data: bytes, path: Path, crs: str | None) -> MapFile:
    image, suffix, (width, height) = _picture(data, path)
    world = world_file(path)
    if world is None and (corners := _geotiff_corners(data, path, crs)):
        return MapFile([Sheet(image, suffix, (width, height), corners)])
    if world is None:
        raise refuse(_NO_WORLD_FILE.format(name=path.stem + _world_suffix(path)), path)
    words = read_text(world).replace("\x1a", "").split()
    if len(words) != 6:
        raise refuse(_BAD_WORLD_FILE, world)
    a, d, b, e, x, y = (markup.number(words[at], "ADBECF"[at], world, at + 1) for at in range(6))
    if a * e == b * d:
        raise refuse(_BAD_WORLD_FILE, world)
    # A world file places the centre of the top left pixel.
    pixels = [(-0.5, -0.5), (width - 0.5, -0.5), (width - 0.5, height - 0.5), (-0.5, height - 0.5)]
    places = [(x + a * across + b * down, y + d * across + e * down) for across, down in pixels]
    warnings = []
    if is_degrees(y, x) and max(abs(a), abs(b)) < 0.01:
        corners = [on_earth(north, east, world, None) for east, north in places]
    else:
        if (described := _beside(path, (".prj",))) is not None:
            crs = read_text(described)
        elif crs is None:
            warnings.append(Problem(world, None, _ASSUMED, "warning"))
        corners = [from_grid(east, north, crs or WEB_MERCATOR, world) for east, north in places]
    return MapFile([Sheet(image, suffix, (width, height), corners)], warnings)


def _geotiff_corners(data: bytes, path: Path, crs: str | None) -> list[LatLon] | None:
    placed = placement_of(data)
    if placed is None:
        return None
    if placed.crs is None and all(is_degrees(north, east) for east, north in placed.corners):
        return [on_earth(north, east, path, None) for east, north in placed.corners]
    if (system := placed.crs or crs) is None:
        raise refuse(_NEEDS_CRS, path)
    return [from_grid(east, north, system, path) for east, north in placed.corners]


def _read_overlays(root: Element, files: dict[str, bytes] | None, path: Path) -> MapFile:
    sheets, warnings = [], []
    for overlay in markup.descendants(root, "GroundOverlay"):
        names = [markup.text_of(icon, "href") for icon in markup.children(overlay, "Icon")]
        name = "".join(names[:1]).replace("\\", "/").removeprefix("./")
        if name.lower().endswith(".svg"):
            # Condes draws each course so. The game draws the course itself.
            warnings.append(
                Problem(path, markup.line_of(overlay), _SVG.format(name=name), "warning")
            )
            continue
        data = _overlay_image(name, files, path)
        if data is None:
            raise refuse(_NO_IMAGE.format(name=name), path, markup.line_of(overlay))
        sheets.append(Sheet(*_picture(data, path), _overlay_corners(overlay, path)))
    if not sheets:
        raise refuse(_NO_OVERLAY, path)
    return MapFile(sheets, warnings)


def _overlay_image(name: str, files: dict[str, bytes] | None, path: Path) -> bytes | None:
    """An image from the archive, or from the KML's own folder. Addresses are never fetched."""
    if files is not None:
        return files.get(name.lower()) or files.get(unquote(name).lower())
    folder = path.parent.resolve()
    file = (folder / unquote(name).replace("\0", "")).resolve()
    inside = file.is_relative_to(folder) and file.is_file()
    return read_bytes(file, kmz.ARCHIVE_LIMIT) if inside else None


def _overlay_corners(overlay: Element, path: Path) -> list[LatLon]:
    line = markup.line_of(overlay)
    if (quad := markup.child(overlay, "LatLonQuad")) is not None:
        corners = kml_positions(markup.text_of(quad, "coordinates"), path, line)
        if len(corners) == 4:
            return corners[::-1]
    box = markup.child(overlay, "LatLonBox")
    if box is None:
        raise refuse(_NO_CORNERS, path, line)
    north, south, east, west = (
        markup.number(markup.text_of(box, side), side, path, line)
        for side in ("north", "south", "east", "west")
    )
    turn = math.radians(markup.number(markup.text_of(box, "rotation") or 0, "rotation", path, line))
    lat, half_width = (north + south) / 2, (east - west) % 360 / 2
    squeeze = max(1e-6, math.cos(math.radians(lat)))
    corners = []
    for right, up in ((-1, 1), (1, 1), (1, -1), (-1, -1)):
        # KML turns the box anticlockwise about its centre, on the ground.
        x, y = right * half_width * squeeze, up * (north - south) / 2
        x, y = x * math.cos(turn) - y * math.sin(turn), x * math.sin(turn) + y * math.cos(turn)
        lon = (west + half_width + x / squeeze + 180) % 360 - 180
        corners.append(on_earth(round(lat + y, 7), round(lon, 7), path, line))
    return corners


def _picture(data: bytes, path: Path) -> tuple[bytes, str, tuple[int, int]]:
    """A picture that any phone can show, its suffix, and the size of the original."""
    formats = ["JPEG", "PNG", "GIF", "TIFF", "WEBP", "BMP"]
    try:
        with Image.open(io.BytesIO(data), formats=formats) as image:
            size, kind = image.size, image.format
            if size[0] * size[1] > MAX_PIXELS:
                raise refuse(_BAD_IMAGE, path)
            image.load()
            # Browsers would turn a picture by its EXIF tag, which georeferencing ignores.
            upright = image.getexif().get(0x0112, 1) == 1
            if kind in ("JPEG", "PNG") and max(size) <= LONGEST_SIDE and upright:
                return data, ".jpg" if kind == "JPEG" else ".png", size
            copy = image.convert("RGB" if kind == "JPEG" else "RGBA")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        raise refuse(_BAD_IMAGE, path) from None
    copy.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    output = io.BytesIO()
    copy.save(output, "JPEG" if kind == "JPEG" else "PNG", quality=88)
    return output.getvalue(), ".jpg" if kind == "JPEG" else ".png", size
