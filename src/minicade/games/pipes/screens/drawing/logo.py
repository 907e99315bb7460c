"""Boards as pictures: the game's emblem, and a level for a share."""

from minicade.core.layout import sized
from minicade.core.scene import Node, group

from ...rules.board import Board
from ...rules.solver import water_after
from . import board_view
from .shapes import Grid
from .skin import Skin
from .water_view import FULL, pool, water

_EMBLEM = Board(6, [2, 12, 6, 10, 12, 4, 0, 3, 9, 0, 3, 9], 0, [5])


def logo(skin: Skin) -> Node:
    grid, end = Grid(_EMBLEM, 318), _EMBLEM.ends[0]
    pipes = [
        group(
            board_view.pipe(mask, grid.size, skin), x=grid.centre(cell)[0], y=grid.centre(cell)[1]
        )
        for cell, mask in enumerate(_EMBLEM.masks)
    ]
    terminals = board_view.terminals(grid, skin, {end: pool(grid, skin, FULL)})
    return sized([group(pipes), _standing_water(grid, skin), terminals], grid.width, grid.height)


def board_picture(board: Board, skin: Skin) -> Node:
    """As it is dealt, which gives no solution away, with the water as far as it then gets."""
    grid = Grid(board)
    cells = [board_view.still_cell(grid, cell, skin) for cell in range(len(board.masks))]
    return board_view.still_board(grid, skin, cells, _standing_water(grid, skin))


def _standing_water(grid: Grid, skin: Skin) -> Node:
    board, flow = grid.board, water_after(grid.board, [])
    streams = [grid.stream(cell, board.masks[cell], flow.inlets[cell]) for cell in flow.cells()]
    return water(grid, skin, "".join(streams), "", FULL, 0)
