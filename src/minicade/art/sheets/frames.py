"""Give an animation's frames one size, and each sprite its place in its frame."""

from functools import reduce

import numpy as np
from numpy.typing import NDArray

from minicade.art.geometry import Grid, Rect, Size
from minicade.art.sheets.layout import Layout
from minicade.art.sheets.options import Align

_Points = NDArray[np.float64]  # an x and a y for each sprite


def frame_rects(layout: Layout, sheet: Size, grid: Grid | None, align: Align) -> list[Rect]:
    """Each sprite's frame, as a rectangle of the sheet. It may overhang the sheet's edge."""
    if not layout.sprites:
        return []
    boxes = []
    if align == "cell":
        rows, columns = grid or np.max([one.cell for one in layout.sprites], axis=0)
        cell = _cell_size(layout, np.divide(sheet, (columns, rows)))
        origins = _cell_indexes(layout) * cell
        boxes.append(Rect(0, 0, *np.ceil(cell).astype(int).tolist()))
    else:
        origins = np.array([_pivot(layout, index, align) for index in range(len(layout.sprites))])
    corners: list[list[int]] = np.floor(origins + 0.5).astype(int).tolist()
    boxes += [one.rect.moved(-x, -y) for one, (x, y) in zip(layout.sprites, corners)]
    frame = reduce(Rect.union, boxes)
    if align != "cell":
        # Room is added so that the shared point is the frame's middle, where an anchor finds it.
        frame = frame.union(frame._replace(x=-frame.right))
    if align == "centre":
        frame = frame.union(frame._replace(y=-frame.bottom))
    return [frame.moved(x, y) for x, y in corners]


def _cell_indexes(layout: Layout) -> _Points:
    return np.array([(one.cell[1] - 1, one.cell[0] - 1) for one in layout.sprites], float)


def _cell_size(layout: Layout, even: _Points) -> _Points:
    """An even share of the sheet, unless the generator drew on only a part of it."""
    indexes = _cell_indexes(layout)
    centres = np.array([one.main.centre for one in layout.sprites])
    size = even.copy()
    for axis in (0, 1):
        index, centre = indexes[:, axis], centres[:, axis]
        if np.ptp(index) and (centre // even[axis] != index).any():
            size[axis] = np.polyfit(index, centre, 1)[0]
    return size


def _pivot(layout: Layout, index: int, align: Align) -> tuple[float, float]:
    """The middle is taken by weight, so that a swinging arm does not shake the body."""
    main = layout.sprites[index].main
    own = layout.owners[main.window] == index + 1
    rows, columns = np.nonzero(own | ~own.any())
    if align == "feet":
        return main.x + float(np.median(columns)) + 0.5, main.bottom
    return main.x + float(columns.mean()) + 0.5, main.y + float(rows.mean()) + 0.5
