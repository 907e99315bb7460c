"""Make one sprite's picture from its source, as the manifest asks."""

from dataclasses import dataclass

from PIL import Image, ImageOps

from minicade.art.geometry import Rect, Size
from minicade.art.images import in_frame
from minicade.art.manifest.model import MAX_SIDE, Manifest, Sprite
from minicade.art.masks import HEXAGON_RATIO, central_part, made_opaque, shape_mask
from minicade.art.sheets.doubts import Doubt
from minicade.art.sheets.sheet import Sheet
from minicade.core.text import Text
from minicade.support.problems import InputError

_EMPTY_CELL = Text(
    "there is no sprite in row {row}, column {column} of the sheet",
    "图上第 {row} 行第 {column} 列没有精灵",
)
_OUTSIDE = Text(
    "the rectangle {rect} reaches outside the {width}×{height} picture",
    "矩形 {rect} 超出了 {width}×{height} 的图片",
)
_NOTHING_TO_SAMPLE = Text("the sampled part is fully transparent", "取样区域完全透明")
_TOO_LARGE = Text("it would be over {limit} px on a side", "边长会超过 {limit} 像素")


@dataclass(frozen=True)
class BuiltSprite:
    entry: Sprite
    source_rect: Rect
    image: Image.Image  # RGBA, untrimmed
    doubts: list[Doubt]

    @property
    def source_frame(self) -> Rect:
        """The part of the sheet that the untrimmed picture stands for."""
        return Rect(*self.entry.frame or self.source_rect)

    @property
    def ratio(self) -> float | None:
        return _ratio(self.entry)


def build_sprite(manifest: Manifest, sprite: Sprite, sheet: Sheet) -> BuiltSprite:
    sheet = sheet.with_hints(sprite.cleaning.hints)
    rect = _locate(manifest, sprite, sheet)
    frame = Rect(*sprite.frame or rect)
    image = in_frame(sheet.cut(rect, sprite.cleaning), rect, frame)
    if manifest.atlas_of(sprite).kind == "original":
        return BuiltSprite(sprite, rect, image, [])
    size = _built_size(sprite, frame)
    if max(size) > MAX_SIDE:
        raise InputError([manifest.problem(sprite, _TOO_LARGE.format(limit=MAX_SIDE))])
    is_hard = sprite.filter == "nearest"
    if sprite.sample or sprite.mask:
        swatch = central_part(image, sprite.sample or 1)
        if swatch.getbbox() is None:
            raise InputError([manifest.problem(sprite, _NOTHING_TO_SAMPLE)])
        resampling = Image.Resampling["NEAREST" if is_hard else "BICUBIC"]
        image = ImageOps.fit(made_opaque(swatch), size, resampling)
        if sprite.mask:
            mask = shape_mask(sprite.mask, size, sprite.corner)
            image.putalpha(mask.point(lambda alpha: 255 * (alpha >= 128)) if is_hard else mask)
    elif size != image.size:
        # Hamming has no negative lobes, so it leaves no ring round a flat icon.
        smooth = "HAMMING" if size[0] < image.width else "BICUBIC"
        image = image.resize(size, Image.Resampling["NEAREST" if is_hard else smooth])
    # A sample is made opaque, so nothing that cleaning left open can show in it.
    doubts = [] if sprite.sample or sprite.mask else sheet.doubts_in(rect, sprite.cleaning)
    return BuiltSprite(sprite, rect, image, doubts)


def _locate(manifest: Manifest, sprite: Sprite, sheet: Sheet) -> Rect:
    width, height = sheet.image.size
    if sprite.cell:
        found = next((one for one in sheet.sprites if one.cell == sprite.cell), None)
        if found is None:
            empty = _EMPTY_CELL.format(row=sprite.cell[0], column=sprite.cell[1])
            raise InputError([manifest.problem(sprite, empty)])
        rect = found.square(sheet.image.size) if sprite.square else found.rect
    else:
        rect = Rect(*sprite.rect) if sprite.rect else Rect(0, 0, width, height)
        if sprite.square:
            rect = rect.square_about(rect.centre, sheet.image.size)
    inside = rect.overlap(Rect(0, 0, width, height))
    # A square round a long sprite may be taller than its sheet; packing pads it.
    is_padded_square = rect.w == rect.h and inside == rect.w * min(width, height)
    can_pad = is_padded_square and manifest.atlas_of(sprite).kind == "packed"
    if inside < rect.w * rect.h and not can_pad:
        outside = _OUTSIDE.format(rect=list(rect), width=width, height=height)
        raise InputError([manifest.problem(sprite, outside)])
    return rect


def _ratio(sprite: Sprite) -> float | None:
    return sprite.ratio or {"hexagon": HEXAGON_RATIO, "circle": 1.0}.get(sprite.mask or "")


def _built_size(sprite: Sprite, rect: Rect) -> Size:
    width = sprite.width or rect.w
    return width, max(1, round(width / (_ratio(sprite) or rect.w / rect.h)))
