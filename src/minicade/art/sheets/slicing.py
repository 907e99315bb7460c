"""Slice a sheet into named rectangles, and into cleaned pictures."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from PIL import Image

from minicade.art.geometry import Grid, Point, Rect
from minicade.art.images import in_frame, png_bytes, read_image
from minicade.art.sheets.doubts import Doubt, summary
from minicade.art.sheets.frames import frame_rects
from minicade.art.sheets.layout import given_layout
from minicade.art.sheets.naming import animations_of, check_names, name_sprites, plain_stem
from minicade.art.sheets.options import ALL_STEPS, Align, Cleaning, Holes
from minicade.art.sheets.points import idle_points
from minicade.art.sheets.sheet import Sheet
from minicade.core.rules import Json
from minicade.core.text import Language, Text
from minicade.support.problems import Problem, refuse

_NAMED = Text("{name}: {message}", "{name}：{message}")
_BAD_BOX = Text(
    "the box {box} is empty, or reaches outside the {width}×{height} picture",
    "矩形 {box} 为空，或超出了 {width}×{height} 的图片",
)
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
    cleaning: Cleaning

    @property
    def animations(self) -> dict[str, list[str]]:
        """The names of each animation's frames."""
        return animations_of([one.name for one in self.sprites if one.frame], plain_stem(self.file))

    @property
    def doubts(self) -> dict[str, list[Doubt]]:
        """By sprite: where the pixels do not say what is paint."""
        doubts = {one.name: self.sheet.doubts_in(one.rect, self.cleaning) for one in self.sprites}
        return {name: own for name, own in doubts.items() if own}

    @property
    def warnings(self) -> list[Problem]:
        """Each sprite's doubts in one line, and the points that could not be acted on."""
        messages = [
            _NAMED.format(name=name, message=summary(doubts))
            for name, doubts in self.doubts.items()
        ]
        messages += idle_points(self.sheet, [one.rect for one in self.sprites], self.cleaning)
        return [Problem(self.file, None, message, "warning") for message in messages]

    def to_json(self, language: Language = "en") -> Json:
        sprites = [one.to_json() for one in self.sprites]
        warnings = [
            {"sprite": name, **doubt.to_json(language)}
            for name, doubts in self.doubts.items()
            for doubt in doubts
        ]
        extras = {"animations": self.animations, "warnings": warnings}
        fields = {"size": list(self.sheet.image.size), "sprites": sprites}
        return fields | {key: value for key, value in extras.items() if value}

    def picture(self, sprite: Slice, cleaning: Cleaning | None = None) -> Image.Image:
        """One sprite, cleaned."""
        cut = self.sheet.cut(sprite.rect, cleaning or self.cleaning)
        return in_frame(cut, sprite.rect, sprite.frame)

    def png_files(self, cleaning: Cleaning | None = None) -> dict[str, bytes]:
        """Each sprite, cleaned, by file name."""
        return {f"{one.name}.png": png_bytes(self.picture(one, cleaning)) for one in self.sprites}


def slice_sheet(
    path: Path,
    grid: Grid | None = None,
    names: Sequence[str] = (),
    square: bool = False,
    *,
    frames: bool = False,
    align: Align = "cell",
    boxes: Sequence[tuple[int, int, int, int]] | None = None,
    holes: Holes = "auto",
    clear_at: Sequence[Point] = (),
    keep_at: Sequence[Point] = (),
) -> SlicedSheet:
    """The sprites in reading order. With `frames`, each also gets a frame, all of one size.

    `boxes` are `(x, y, w, h)`, and stand in place of the measured rectangles, in their own order.
    """
    check_names(names, path)
    clear, keep = (tuple((x, y) for x, y in points) for points in (clear_at, keep_at))
    cleaning = Cleaning(ALL_STEPS, holes, clear, keep)
    sheet = Sheet(read_image(path), grid, cleaning.hints)
    width, height = size = sheet.image.size
    if grid and (grid[0] > height or grid[1] > width):
        too_fine = _FINE_GRID.format(rows=grid[0], columns=grid[1], width=width, height=height)
        raise refuse(too_fine, path)
    layout = sheet.layout
    if boxes is not None:
        rects = [Rect(*box) for box in boxes]
        for rect in rects:
            if min(rect.w, rect.h) < 1 or not Rect(0, 0, *size).holds(rect):
                raise refuse(_BAD_BOX.format(box=list(rect), width=width, height=height), path)
        layout = given_layout(layout, rects)
    sprites = [
        Slice(name, one.square(size) if square else one.rect, one.cell)
        for name, one in zip(name_sprites(layout, grid, names, path, frames), layout.sprites)
    ]
    if frames:
        rects = frame_rects(layout, size, grid, align)
        sprites = [replace(one, frame=rect) for one, rect in zip(sprites, rects)]
    return SlicedSheet(path, sheet, sprites, cleaning)
