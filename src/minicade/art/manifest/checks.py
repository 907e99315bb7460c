"""Check that a manifest's entries agree with each other."""

from collections.abc import Iterator

from minicade.art.geometry import Rect
from minicade.art.manifest.model import Manifest, Sprite
from minicade.core.text import Text
from minicade.support.problems import Problem

_EMPTY = Text("the manifest lists no [[sprite]]", "清单里没有任何 [[sprite]]")
_NO_SOURCE = Text("there is no source “{name}”", "找不到来源“{name}”")
_NO_ATLAS = Text("there is no atlas “{name}”", "找不到图集“{name}”")
_RECT_AND_CELL = Text("give rect or cell, not both", "rect 和 cell 只能写一个")
_NO_GRID = Text("cell needs a grid on its source", "使用 cell 时，来源必须写明 grid")
_NO_SIZE = Text(
    "an SVG needs size = [width, height], the pixels to draw it at",
    "SVG 需要写明 size = [宽, 高]，即绘制的像素尺寸",
)
_ALTERS_ORIGINAL = Text(
    'an "original" atlas leaves its picture untouched; clean, sample, mask and width need "packed"',
    '"original" 图集不改动原图；clean、sample、mask 和 width 需要 "packed" 图集',
)
_NO_SPRITE = Text("there is no sprite “{name}”", "找不到精灵“{name}”")
_OUTSIDE_FRAME = Text("frame needs a rect that lies inside it", "使用 frame 时，rect 必须位于其内")


def cross_check(manifest: Manifest) -> Iterator[Problem]:
    if not (manifest.sprites or manifest.sources or manifest.tokens):
        yield Problem(manifest.path, None, _EMPTY)
    for source in manifest.sources.values():
        if source.is_svg and source.size is None:
            yield manifest.problem(source, _NO_SIZE)
    for sprite in manifest.sprites.values():
        for fault in _sprite_faults(sprite, manifest):
            yield manifest.problem(sprite, fault)
    for animation in manifest.animations.values():
        for name in dict.fromkeys(animation.frames):
            if name not in manifest.sprites:
                yield manifest.problem(animation, _NO_SPRITE.format(name=name))


def _sprite_faults(sprite: Sprite, manifest: Manifest) -> Iterator[Text]:
    source = manifest.sources.get(sprite.source)
    atlas = manifest.atlases.get(sprite.atlas or "")
    if source is None:
        yield _NO_SOURCE.format(name=sprite.source)
    elif sprite.cell and source.grid is None:
        yield _NO_GRID
    if sprite.cell and sprite.rect:
        yield _RECT_AND_CELL
    if sprite.frame and not (sprite.rect and Rect(*sprite.frame).holds(Rect(*sprite.rect))):
        yield _OUTSIDE_FRAME
    if atlas is None:
        yield _NO_ATLAS.format(name=sprite.atlas)
    elif atlas.kind == "original" and any(
        (sprite.clean, sprite.clear_at, sprite.sample, sprite.mask, sprite.width)
    ):
        yield _ALTERS_ORIGINAL
