"""Find the sprites among a sheet's bodies, in reading order."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

import numpy as np

from minicade.art.geometry import Grid, Labels, Mask, Rect, Size
from minicade.art.sheets.cells import fill_cells
from minicade.art.sheets.grouping import group_parts, split_by_size
from minicade.art.sheets.parts import Group, Part, find_parts
from minicade.art.sheets.seams import Axis, PartSplitter

MAX_PARTS = 20_000  # more than this is a texture or noise, and is kept in one piece

_MAIN_PART = 0.25  # of the largest part's area


@dataclass(frozen=True)
class FoundSprite:
    rect: Rect
    cell: Grid  # row and column from 1; without a grid, the place in its row
    main: Rect  # without small details such as sparkles

    def square(self, sheet: Size) -> Rect:
        return self.rect.square_about(self.main.centre, sheet)


@dataclass(frozen=True)
class Layout:
    sprites: list[FoundSprite]
    owners: Labels  # each pixel's sprite, counted from 1


def find_layout(body: Mask, grid: Grid | None) -> Layout:
    labels, parts = find_parts(body)
    if len(parts) > MAX_PARTS:
        cells = {(1, 1): Group(tuple(parts))}
    elif grid:
        cells = fill_cells(labels, parts, grid)
    else:
        size = (body.shape[1], body.shape[0])
        cells = _reading_order(group_parts(_part_pairs(labels, parts), size))
    owner_of = np.zeros(labels.max() + 1, np.int32)
    for number, group in enumerate(cells.values(), 1):
        owner_of[[part.label for part in group.parts]] = number
    sprites = [FoundSprite(group.rect, cell, _main_shape(group)) for cell, group in cells.items()]
    return Layout(sprites, owner_of[labels])


def even_layout(size: Size, grid: Grid) -> Layout:
    """For a picture with no background, only the grid can say where the sprites are."""
    width, height = size
    rows, columns = min(grid[0], height), min(grid[1], width)
    xs = [round(column * width / columns) for column in range(columns + 1)]
    ys = [round(row * height / rows) for row in range(rows + 1)]
    owners = np.zeros((height, width), np.int32)
    sprites = []
    for row, column in np.ndindex(rows, columns):
        rect = Rect.from_edges(xs[column], ys[row], xs[column + 1], ys[row + 1])
        sprites.append(FoundSprite(rect, (row + 1, column + 1), rect))
        owners[rect.window] = len(sprites)
    return Layout(sprites, owners)


def given_layout(measured: Layout, boxes: Sequence[Rect]) -> Layout:
    """A designer's own boxes. Each takes the cell of the sprite that it covers most."""
    owners = np.zeros_like(measured.owners)
    sprites = []
    for number, box in enumerate(boxes, 1):
        nearest = max(measured.sprites, key=lambda one: one.rect.overlap(box), default=None)
        sprites.append(FoundSprite(box, nearest.cell if nearest else (1, number), box))
        drawn = measured.owners[box.window] > 0
        owners[box.window][drawn if drawn.any() else ~drawn] = number
    return Layout(sprites, owners)


def _main_shape(group: Group) -> Rect:
    largest = max(part.area for part in group.parts)
    return Group(tuple(part for part in group.parts if part.area >= _MAIN_PART * largest)).rect


def _part_pairs(labels: Labels, parts: list[Part]) -> list[Part]:
    """Split a part that is the size of two sprites, where they only just touch."""
    if len(parts) < 5:
        return parts
    majors, _ = split_by_size([Group((part,)) for part in parts])
    if len(majors) < 5:
        return parts
    splitter = PartSplitter(labels)
    area = median(group.area for group in majors)
    axes: tuple[Axis, Axis] = (0, 1)
    for axis in axes:
        usual = float(np.percentile([group.rect[axis + 2] for group in majors], 70))
        pieces = []
        for part in parts:
            length, breadth = part.rect[axis + 2], part.rect[3 - axis]
            is_pair = 1.75 * usual <= length <= 2.6 * usual and part.area >= 1.5 * area
            middle = part.rect.centre[axis]
            neck = 0.08 * breadth
            pieces += splitter.split(part, axis, middle, 0.15 * usual, neck) if is_pair else [part]
        parts = pieces
    return parts


def _reading_order(groups: Sequence[Group]) -> dict[Grid, Group]:
    rows: list[list[Group]] = []
    for group in sorted(groups, key=lambda group: group.rect.centre[1]):
        if rows and _in_row(group.rect, [member.rect for member in rows[-1][-8:]]):
            rows[-1].append(group)
        else:
            rows.append([group])
    return {
        (row, column): group
        for row, members in enumerate(rows, 1)
        for column, group in enumerate(sorted(members, key=lambda group: group.rect.centre), 1)
    }


def _in_row(rect: Rect, row: Sequence[Rect]) -> bool:
    """Level with the row, and under none of its members."""
    is_level = any(other.bottom - rect.y > 0.3 * min(rect.h, other.h) for other in row)
    is_under = any(
        abs(rect.centre[0] - other.centre[0]) < min(rect.w, other.w) / 2 for other in row
    )
    drop = rect.centre[1] - median(other.centre[1] for other in row)
    return is_level and not is_under and drop < 0.7 * max(rect.h, *(other.h for other in row))
