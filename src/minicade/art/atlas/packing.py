"""Pack sprites onto pages, in shelves, with trim, padding and edge extrusion."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

import numpy as np
from PIL import Image

from minicade.art.atlas.bleeding import bleed
from minicade.art.atlas.model import Frame, Page, page_stem
from minicade.art.geometry import Filter, Pixels, Rect, Size
from minicade.art.images import png_bytes

_PAGE_SHAPES = (1.0, 1.1, 1.25, 1.5, 2.0)  # widths to try, in sides of a perfect square fit


@dataclass(frozen=True)
class Packing:
    max_size: int = 2048
    padding: int = 2  # clear pixels between sprites
    extrude: int = 1  # edge pixels repeated outwards, so that filtering never picks up a neighbour
    trim: bool = True
    rotate: bool = False
    power_of_two: bool = False

    @property
    def page_limit(self) -> int:
        return 1 << (self.max_size.bit_length() - 1) if self.power_of_two else self.max_size


@dataclass(frozen=True)
class Picture:
    name: str
    image: Image.Image
    anchor: tuple[float, float] = (0.5, 0.5)
    ratio: float | None = None
    filter: Filter = "smooth"


class DoesNotFit(ValueError):
    def __init__(self, name: str, needed: int) -> None:
        super().__init__(f"{name} needs a page of {needed} px")
        self.name = name
        self.needed = needed


@dataclass(frozen=True)
class _Block:
    order: int
    frame: Frame
    pixels: Pixels  # as stored: trimmed, turned and extruded

    @property
    def size(self) -> Size:
        return self.pixels.shape[1], self.pixels.shape[0]


_Layout = list[tuple[_Block, int, int]]


def pack(
    name: str,
    pictures: Sequence[Picture],
    packing: Packing,
    together: Sequence[Collection[str]] = (),
) -> list[Page]:
    """As many pages as the pictures need. Raises `DoesNotFit` for one larger than a page.

    Each set of names in `together` shares a page, if one page can hold it.
    """
    waiting = [_block(order, picture, packing) for order, picture in enumerate(pictures)]
    waiting.sort(key=lambda block: (-block.size[1], -block.size[0], block.order))
    pages: list[Page] = []
    while waiting:
        layout = _next_page(waiting, packing, together)
        pages.append(_draw(page_stem(name, len(pages)), layout, packing))
        placed = {block.order for block, _, _ in layout}
        waiting = [block for block in waiting if block.order not in placed]
    return pages


def _block(order: int, picture: Picture, packing: Packing) -> _Block:
    pixels = np.asarray(picture.image)
    kept = Rect(0, 0, *picture.image.size)
    if packing.trim:
        kept = Rect.around(pixels[..., 3] > 0) or Rect(0, 0, 1, 1)
    needed = kept.length + 2 * packing.extrude
    if needed > packing.page_limit:
        raise DoesNotFit(picture.name, needed)
    # Shelves waste least when everything lies flat.
    rotated = packing.rotate and kept.h > kept.w
    stored = np.rot90(pixels[kept.window], -1) if rotated else pixels[kept.window]
    margin = (packing.extrude, packing.extrude)
    frame = Frame(picture.name, kept, picture.image.size, kept[:2], picture.anchor, rotated)
    frame = replace(frame, ratio=picture.ratio, filter=picture.filter)
    return _Block(order, frame, np.pad(stored, (margin, margin, (0, 0)), mode="edge"))


def _next_page(
    blocks: list[_Block], packing: Packing, together: Sequence[Collection[str]]
) -> _Layout:
    """Put off a set that the page would split, until only that set is left."""
    while True:
        layout = _best_layout(blocks, packing)
        placed = {block.frame.name for block, _, _ in layout}
        left_over = {block.frame.name for block in blocks} - placed
        split = [names for names in together if placed & {*names} and left_over & {*names}]
        others = [block for block in blocks if split and block.frame.name not in split[-1]]
        if not others:
            return layout
        blocks = others


def _best_layout(blocks: list[_Block], packing: Packing) -> _Layout:
    area = sum(math.prod(side + packing.padding for side in block.size) for block in blocks)
    widest = max(block.size[0] for block in blocks)
    widths = {max(widest, round(math.sqrt(area) * shape)) for shape in _PAGE_SHAPES}
    widths = {min(_page_side(width, packing), packing.page_limit) for width in widths}
    layouts = [_shelve(blocks, width, packing) for width in sorted(widths | {packing.page_limit})]
    return min(layouts, key=lambda layout: (-len(layout), math.prod(_extent(layout, packing))))


def _shelve(blocks: list[_Block], width: int, packing: Packing) -> _Layout:
    """Put each block, tallest first, on the first shelf with room. Some may be left over."""
    layout: _Layout = []
    shelves: list[list[int]] = []  # the next free x, and y
    top = 0
    for block in blocks:
        across, down = block.size
        shelf = next((shelf for shelf in shelves if shelf[0] + across <= width), None)
        if shelf is None:
            if top + down > packing.page_limit:
                continue
            shelf = [0, top]
            shelves.append(shelf)
            top += down + packing.padding
        layout.append((block, shelf[0], shelf[1]))
        shelf[0] += across + packing.padding
    return layout


def _page_side(needed: int, packing: Packing) -> int:
    return 1 << (needed - 1).bit_length() if packing.power_of_two else needed


def _extent(layout: _Layout, packing: Packing) -> Size:
    width = max(x + block.size[0] for block, x, _ in layout)
    height = max(y + block.size[1] for block, _, y in layout)
    return _page_side(width, packing), _page_side(height, packing)


def _draw(stem: str, layout: _Layout, packing: Packing) -> Page:
    width, height = _extent(layout, packing)
    canvas = np.zeros((height, width, 4), np.uint8)
    frames = []
    for block, x, y in sorted(layout, key=lambda place: place[0].order):
        canvas[Rect(x, y, *block.size).window] = block.pixels
        rect = block.frame.rect._replace(x=x + packing.extrude, y=y + packing.extrude)
        frames.append(replace(block.frame, rect=rect))
    bleed(canvas)
    return Page(f"{stem}.png", png_bytes(Image.fromarray(canvas)), (width, height), tuple(frames))
