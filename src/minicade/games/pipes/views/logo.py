"""A small board on which water keeps running, for the screens before play."""

from minicade.core.scene import Node, group

from ..board import Board
from ..solver import water_after
from . import board_view
from .shapes import Grid
from .skin import Skin
from .water_view import FULL, pool, water

_BOARD = Board(6, [2, 12, 6, 10, 12, 4, 0, 3, 9, 0, 3, 9], 0, [5])


def logo(skin: Skin) -> Node:
    grid, flow = Grid(_BOARD, 318), water_after(_BOARD, [])
    pipes = []
    for cell in flow.cells():
        x, y = grid.centre(cell)
        pipes.append(group(board_view.pipe(_BOARD.masks[cell], grid.size, skin), x=x, y=y))
    streams = [grid.stream(cell, _BOARD.masks[cell], flow.inlets[cell]) for cell in flow.cells()]
    return group(
        [
            group(pipes),
            water(grid, skin, "".join(streams), "", FULL, 520),
            board_view.terminals(grid, skin, {_BOARD.ends[0]: pool(grid, skin, FULL)}),
        ]
    )
