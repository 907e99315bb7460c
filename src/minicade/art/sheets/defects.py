"""Name what is wrong with a picture: where, how much, and what to do."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import reduce
from pathlib import Path
from typing import Literal, TypeAlias

import numpy as np

from minicade.art.geometry import Grid, Mask, Rect, Size
from minicade.art.images import read_image
from minicade.art.sheets import wording
from minicade.art.sheets.background import Key, Transparent
from minicade.art.sheets.checkerboard import Checkerboard
from minicade.art.sheets.pixel_art import PixelArt
from minicade.art.sheets.raster import grow, hex_colour, shrink
from minicade.art.sheets.sheet import Sheet
from minicade.core.rules import Json
from minicade.core.text import Language, Text, say

Kind: TypeAlias = Literal[
    "checkerboard",
    "opaque-background",
    "halo",
    "speckle",
    "uneven-alpha",
    "size-mismatch",
    "off-grid",
]

_LEAST_GLOW = 0.75  # px of width, averaged over every edge on the sheet
_MOST_DRIFT = 0.08  # of a cell


@dataclass(frozen=True)
class Defect:
    kind: Kind
    where: Rect
    sprites: tuple[int, ...]  # those affected, counted from 0 in reading order
    amount: dict[str, Json]
    message: Text
    advice: Text

    def to_json(self, language: Language = "en") -> Json:
        return {
            "kind": self.kind,
            "where": list(self.where),
            "sprites": list(self.sprites),
            "amount": self.amount,
            "message": say(self.message, language),
            "advice": say(self.advice, language),
        }


@dataclass(frozen=True)
class Inspection:
    file: Path
    size: Size
    defects: list[Defect]
    pixel_art: PixelArt | None = None

    def to_json(self, language: Language = "en") -> Json:
        defects = [defect.to_json(language) for defect in self.defects]
        fields: Json = {"file": str(self.file), "size": list(self.size), "defects": defects}
        if self.pixel_art:
            fields["pixel_art"] = {
                "scale": self.pixel_art.scale,
                "message": say(wording.PIXEL_ART.format(scale=self.pixel_art.scale), language),
                "advice": say(wording.USE_NEAREST, language),
            }
        return fields


def inspect_image(path: Path, size: Size | None = None, grid: Grid | None = None) -> Inspection:
    """A picture's defects. `size` and `grid` are what the generator was asked for."""
    sheet = Sheet(read_image(path), grid)
    return Inspection(path, sheet.image.size, find_defects(sheet, size), sheet.pixel_art)


def find_defects(sheet: Sheet, requested: Size | None = None) -> list[Defect]:
    return [
        *_background(sheet),
        *_halo(sheet),
        *_specks_and_patches(sheet),
        *_size(sheet, requested),
        *_drift(sheet),
    ]


def _defect(
    sheet: Sheet, kind: Kind, pixels: Mask, message: Text, advice: Text, /, **amount: Json
) -> Defect:
    near = grow(pixels)
    touched = [index for index, one in enumerate(sheet.sprites) if near[one.rect.window].any()]
    where = Rect.around(pixels) or Rect(0, 0, *sheet.image.size)
    return Defect(kind, where, tuple(touched), amount, message.format(**amount), advice)


def _background(sheet: Sheet) -> Iterator[Defect]:
    behind, pixels = sheet.background, sheet.foreground.background
    share = round(float(pixels.mean()), 3)
    if isinstance(behind, Checkerboard):
        amount = {
            "share": share,
            "square": behind.square,
            "dark": hex_colour(behind.dark),
            "light": hex_colour(behind.light),
        }
        yield _defect(
            sheet, "checkerboard", pixels, wording.CHECKERBOARD, wording.CLEAN_OR_SAMPLE, **amount
        )
    elif isinstance(behind, Key) and sheet.sprites:
        amount = {"share": share, "colour": hex_colour(behind.colour)}
        yield _defect(sheet, "opaque-background", pixels, wording.OPAQUE, wording.CLEAN, **amount)


def _halo(sheet: Sheet) -> Iterator[Defect]:
    bodies = sheet.layout.owners > 0
    # The pixels next to a body are its anti-aliasing.
    glow = sheet.foreground.glow & ~grow(bodies)
    edge = bodies & ~shrink(bodies)
    if glow.sum() > _LEAST_GLOW * edge.sum() > 0:
        width = 1 + round(glow.sum() / max((edge & grow(glow, 2)).sum(), 1))
        yield _defect(sheet, "halo", grow(glow), wording.GLOW, wording.CLEAN_OR_SAMPLE, width=width)
    elif fringe := sheet.fringe:
        amount = {"share": round(fringe.share, 3), "colour": hex_colour(fringe.colour)}
        yield _defect(sheet, "halo", fringe.where, wording.FRINGE, wording.CLEAN, **amount)


def _specks_and_patches(sheet: Sheet) -> Iterator[Defect]:
    specks, patches = sheet.specks, sheet.see_through
    # Keying leaves a few specks of its own, which are not the picture's fault.
    if specks.count if isinstance(sheet.background, Transparent) else specks.strays >= 8:
        amount = {"count": specks.count, "pixels": int(specks.mask.sum())}
        yield _defect(sheet, "speckle", specks.mask, wording.SPECKLE, wording.CLEAN, **amount)
    if patches.any():
        amount = {"pixels": int(patches.sum()), "least": int(sheet.alpha[patches].min())}
        yield _defect(
            sheet, "uneven-alpha", patches, wording.UNEVEN, wording.CLEAN_OR_SAMPLE, **amount
        )


def _size(sheet: Sheet, requested: Size | None) -> Iterator[Defect]:
    if requested and requested != sheet.image.size:
        amount = {"real": list(sheet.image.size), "requested": list(requested)}
        whole = Rect(0, 0, *sheet.image.size)
        yield Defect(
            "size-mismatch", whole, (), amount, wording.SIZE.format(**amount), wording.MEASURE
        )


def _drift(sheet: Sheet) -> Iterator[Defect]:
    if not (sheet.grid and sheet.sprites):
        return
    cell = np.divide(sheet.image.size, sheet.grid[::-1])
    middles = (np.array([one.cell[::-1] for one in sheet.sprites]) - 0.5) * cell
    offsets = np.abs(np.array([one.rect.centre for one in sheet.sprites]) - middles)
    halves = np.array([one.rect[2:] for one in sheet.sprites]) / 2
    crosses = (offsets + halves > cell / 2 + 1).any(axis=1)
    off = np.flatnonzero(crosses | (offsets > _MOST_DRIFT * cell + 1).any(axis=1)).tolist()
    if off:
        where = reduce(Rect.union, (sheet.sprites[index].rect for index in off))
        amount = {
            "count": len(off),
            "crossing": int(crosses.sum()),
            "offset": round(offsets[off].max()),
            "grid": list(sheet.grid),
        }
        yield Defect(
            "off-grid",
            where,
            tuple(off),
            amount,
            wording.OFF_GRID.format(**amount),
            wording.MEASURE,
        )
