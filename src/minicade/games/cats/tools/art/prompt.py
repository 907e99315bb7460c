"""Prompts for teams who draw with an image generator. Nothing here calls one."""

import math
from collections.abc import Sequence
from pathlib import Path

from minicade.core.text import Text, Words, join

from .cat import ACCESSORIES, EXPRESSIONS, PATTERNS, CatLook

_CAT = Text(
    "A cute cat head in a flat sticker style, facing the front, centred and symmetrical: a round "
    "face, triangular ears, eyes, a small nose, a mouth and whiskers.\n"
    "Fur: {colour}, with {pattern}.\nExpression: {expression}.\nWearing: {accessory}.\n"
    "Saturated flat colours, a thick dark brown outline, minimal shading. The head only, on a "
    "plain white background. Square, 1024x1024. No text, no watermark, no shadow.",
    "一个可爱的扁平贴纸风格猫头，正面朝前，居中对称：圆脸、三角耳、眼睛、小鼻子、嘴巴和胡须。\n"
    "毛色：{colour}，{pattern}。\n表情：{expression}。\n配饰：{accessory}。\n"
    "高饱和平涂，深棕色粗描边，极少阴影。只画头部，纯白背景。正方形，1024x1024。"
    "不要文字、水印和投影。",
)
_OWN_ACCESSORY = Text(
    "the accessory in the attached picture ({name})", "所附图片（{name}）里的配饰"
)
_SHEET = Text(
    "A sprite sheet of exactly {count} game icons of {city}, in a grid of {rows} rows and "
    "{columns} columns, 1024x1024. From left to right, one icon to a cell:\n{listing}\n"
    "Leave any other cell empty. Centre each icon in its cell, all at one size, with wide gaps "
    "so that none touch.\n"
    "Cute flat sticker style: saturated colours, a thick dark brown outline, minimal shading. "
    "Each icon differs from the others in shape and main colour, and is clear at 64 pixels.\n"
    "A transparent background or, failing that, one flat magenta (#FF00FF) that no icon uses. "
    "No checkerboard, grid lines, frames, glow, shadows or text.",
    "一张{city}主题的游戏图标精灵图，恰好 {count} 个图标，排成 {rows} 行 {columns} 列，1024x1024。"
    "从左到右，每格一个：\n{listing}\n"
    "其余格子留空。图标在格子里居中，大小一致，间距宽松，互不接触。\n"
    "可爱的扁平贴纸风格：高饱和配色，深棕色粗描边，极少阴影。"
    "各图标的外形和主色互不相同，缩到 64 像素仍能认出。\n"
    "背景透明；做不到就用图标里没有的纯品红色（#FF00FF）。"
    "不要棋盘格、网格线、边框、光晕、投影和文字。",
)
_ROW = Text("Row {number}: {names}.", "第 {number} 行：{names}。")


def cat_prompt(look: CatLook) -> Text:
    """A prompt for the cat that `cat_svg` would draw from the same look."""
    if isinstance(look.accessory, Path):
        accessory = _OWN_ACCESSORY.format(name=look.accessory.name)
    else:
        accessory = ACCESSORIES[look.accessory]
    return _CAT.format(
        colour=look.base_colour,
        pattern=PATTERNS[look.pattern].format(colour=look.pattern_colour),
        expression=EXPRESSIONS[look.expression],
        accessory=accessory,
    )


def sheet_grid(count: int) -> tuple[int, int]:
    """Rows and columns of the squarest grid for so many icons."""
    columns = math.ceil(math.sqrt(count))
    return math.ceil(count / columns), columns


def sheet_prompt(city: Words, elements: Sequence[Words]) -> Text:
    """A prompt for one sheet of a city's elements, in the order that slicing gives them back."""
    rows, columns = sheet_grid(len(elements))
    listing: list[Words] = [
        _ROW.format(
            number=row + 1,
            names=join(Text("; ", "、"), list(elements[row * columns : (row + 1) * columns])),
        )
        for row in range(rows)
    ]
    return _SHEET.format(
        count=len(elements), city=city, rows=rows, columns=columns, listing=join("\n", listing)
    )
