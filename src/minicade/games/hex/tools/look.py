"""Build the game's atlas and colours through the art pipeline, with a designer's art on top."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from PIL import Image, ImageOps, ImageStat

from minicade.art.atlas.formats import atlas_files
from minicade.art.atlas.model import Page
from minicade.art.atlas.packing import Packing, Picture, pack
from minicade.art.geometry import Grid
from minicade.art.manifest.build import BuiltArt, build_art
from minicade.art.manifest.sprites import build_sprite
from minicade.art.pictures import read_picture
from minicade.art.sheets.layout import even_layout
from minicade.art.sheets.sheet import Sheet
from minicade.art.tokens.strip import build_tokens, css_variables
from minicade.core.text import Text
from minicade.support.outputs import write_outputs
from minicade.support.problems import InputError, Problem

from ..rules.board import COLORS
from .folder import find_content
from .levels import GAME_FOLDER

MANIFEST = GAME_FOLDER / "assets" / "_sheets" / "art.toml"

_SVG_SIDE = 1024

_NOT_USED = Text(
    "the game has no “{name}”; it uses {names}", "游戏里没有“{name}”，可用的有：{names}"
)


@dataclass(frozen=True)
class BuiltLook:
    page: Page  # the one picture that the web game draws from, and its rectangles
    colors: dict[str, str]  # the 13 tokens, and the average colour of each tile
    files: dict[str, bytes]  # the picture, its PixiJS JSON and Cocos plist, and CSS variables
    sources: list[Path]
    warnings: list[Problem]
    has_own_tokens: bool  # a designer's, which then serve every chapter
    has_own_sprites: bool


def build_look(folder: Path | None = None) -> BuiltLook:
    """The built-in look, with whatever sheets, tokens or manifest the folder holds."""
    base, found = _built_in(), find_content(folder)
    images = {name: sprite.image for name, sprite in base.sprites.items()}
    tokens, warnings = dict(base.colours), list(found.warnings)
    sources = base.manifest.inputs + list(found.art.values()) + found.levels
    if path := found.art.get("art"):
        own = build_art(path)
        sources += own.manifest.inputs
        warnings += own.warnings + _unknown(path, own.sprites, images)
        for name in own.sprites.keys() & images.keys():
            images[name] = _fitted(own.sprites[name].image, images[name].size)
        tokens |= _opaque(own.colours, tokens)
        listed = {file.resolve() for file in own.manifest.inputs}
        found.art = {job: file for job, file in found.art.items() if file.resolve() not in listed}
    for source in ("tiles", "icons"):
        if path := found.art.get(source):
            images |= _cut_sheet(base, source, path)
    if path := found.art.get("tokens"):
        strip = build_tokens(path)
        warnings += strip.warnings + _unknown(path, strip.colours, tokens)
        tokens |= _opaque(strip.colours, tokens)
    pictures = [
        Picture(name, image, (0.5, 0.5), base.sprites[name].ratio) for name, image in images.items()
    ]
    [page] = pack("hex", pictures, Packing(trim=False))
    files = atlas_files([page]) | {"hex.css": css_variables(tokens)}
    tiles = {f"tile-{color}": _average(images[f"tile-{color}"]) for color in COLORS}
    own_sprites = any(images[name] is not sprite.image for name, sprite in base.sprites.items())
    own_tokens = tokens != base.colours
    return BuiltLook(page, tokens | tiles, files, sources, warnings, own_tokens, own_sprites)


def write_look(folder: Path | None, output: Path) -> BuiltLook:
    """Build the look and write its files into `output`."""
    look = build_look(folder)
    write_outputs({output / name: data for name, data in look.files.items()}, look.sources)
    return look


@cache
def _built_in() -> BuiltArt:
    return build_art(MANIFEST)


def _cut_sheet(base: BuiltArt, source: str, path: Path) -> dict[str, Image.Image]:
    """Treat a designer's sheet as the manifest treats the built-in one."""
    image = read_picture(path, _SVG_SIDE)
    grid = _swatch_grid(image) if source == "tiles" else (4, 4)
    sheet = Sheet(image, grid)
    entries = [sprite for sprite in base.manifest.sprites.values() if sprite.source == source]
    if source == "tiles":
        # Swatches that cannot be told from their background still have their middles in place.
        measured = sheet.sprites if len(sheet.sprites) == len(entries) else []
        swatches = measured or even_layout(image.size, grid).sprites
        entries = [
            entry.model_copy(update={"cell": None, "rect": tuple(swatch.rect)})
            for entry, swatch in zip(entries, swatches)
        ]
    try:
        return {entry.name: build_sprite(base.manifest, entry, sheet).image for entry in entries}
    except InputError as error:
        raise InputError(replace(one, file=path, line=None) for one in error.problems) from None


def _swatch_grid(image: Image.Image) -> Grid:
    """Two by two, one row or one column, as the swatches lie or else as the sheet is shaped."""
    unguided = [one.rect.centre for one in Sheet(image).sprites]
    width, height = image.size
    if len(unguided) == len(COLORS):
        xs, ys = zip(*unguided)
        width, height = round(max(xs) - min(xs)), round(max(ys) - min(ys))
    return (1, 4) if width > 2.5 * height else (4, 1) if height > 2.5 * width else (2, 2)


def _fitted(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    return image if image.size == size else ImageOps.pad(image, size, Image.Resampling.LANCZOS)


def _opaque(colors: dict[str, str], known: dict[str, str]) -> dict[str, str]:
    return {name: value[:7] for name, value in colors.items() if name in known}


def _unknown(path: Path, given: Iterable[str], known: Collection[str]) -> list[Problem]:
    return [
        Problem(path, None, _NOT_USED.format(name=name, names=", ".join(known)), "warning")
        for name in given
        if name not in known
    ]


def _average(tile: Image.Image) -> str:
    mean = ImageStat.Stat(tile.convert("RGB"), tile.getchannel("A")).mean
    return "#" + bytes(round(channel) for channel in mean).hex()
