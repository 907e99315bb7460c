"""Slice a sheet into named rectangles, and into cleaned pictures."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from PIL import Image

from minicade.art.geometry import Grid, Rect
from minicade.art.images import in_frame, png_bytes, read_image
from minicade.art.sheets.frames import frame_rects
from minicade.art.sheets.naming import animations_of, check_names, name_sprites, plain_stem
from minicade.art.sheets.options import Align, Cleaning
from minicade.art.sheets.sheet import Sheet
from minicade.core.rules import Json
from minicade.core.text import Text
from minicade.support.problems import refuse

_FINE_GRID = Text(
    "a grid of {rows}×{columns} is too fine for a picture of {width}×{height}",
    "{rows}×{columns} 的网格对 {width}×{height} 的图片来说太密了",
)


@dataclass(frozen=True)
class Slice:
    name: str
    rect: Rect
    cell: Grid  # row and column, from 1
    frame: Rect | None = None  # for an animation: the larger, clear rectangle that it is put in

    def to_json(self) -> Json:
        fields = {"name": self.name, "rect": list(self.rect), "cell": list(self.cell)}
        return fields | {"frame": list(self.frame)} if self.frame else fields


@dataclass(frozen=True)
class SlicedSheet:
    file: Path
    sheet: Sheet
    sprites: list[Slice]

    @property
    def animations(self) -> dict[str, list[str]]:
        """The names of each animation's frames."""
        return animations_of([one.name for one in self.sprites if one.frame], plain_stem(self.file))

    def to_json(self) -> Json:
        sprites = [one.to_json() for one in self.sprites]
        fields = {"size": list(self.sheet.image.size), "sprites": sprites}
        return fields | {"animations": self.animations} if self.animations else fields

    def picture(self, sprite: Slice, cleaning: Cleaning | None = None) -> Image.Image:
        """One sprite, cleaned."""
        cut = self.sheet.cut(sprite.rect, cleaning or Cleaning())
        return in_frame(cut, sprite.rect, sprite.frame)

    def png_files(self, cleaning: Cleaning | None = None) -> dict[str, bytes]:
        """Each sprite, cleaned, by file name."""
        return {f"{one.name}.png": png_bytes(self.picture(one, cleaning)) for one in self.sprites}


def slice_sheet(
    path: Path,
    grid: Grid | None = None,
    names: Sequence[str] = (),
    square: bool = False,
    frames: bool = False,
    align: Align = "cell",
) -> SlicedSheet:
    """The sprites in reading order. With `frames`, each also gets a frame, all of one size."""
    check_names(names, path)
    sheet = Sheet(read_image(path), grid)
    width, height = size = sheet.image.size
    if grid and (grid[0] > height or grid[1] > width):
        too_fine = _FINE_GRID.format(rows=grid[0], columns=grid[1], width=width, height=height)
        raise refuse(too_fine, path)
    sprites = [
        Slice(name, one.square(size) if square else one.rect, one.cell)
        for name, one in zip(name_sprites(sheet, names, path, frames), sheet.sprites)
    ]
    if frames:
        rects = frame_rects(sheet.layout, size, grid, align)
        sprites = [replace(one, frame=rect) for one, rect in zip(sprites, rects)]
    return SlicedSheet(path, sheet, sprites)
