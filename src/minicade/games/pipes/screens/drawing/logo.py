"""Boards as pictures: the game's emblem, and a level for a share."""

from minicade.core.layout import sized
from minicade.core.scene import Node, group

from ...rules.board import Board
from ...rules.solver import water_after
from .board_view import BoardView
from .skin import Skin
from .water_view import FULL, pool, stream, water

_EMBLEM = Board(6, [2, 12, 6, 10, 12, 4, 0, 3, 9, 0, 3, 9], 0, [5])


def logo(skin: Skin) -> Node:
    view = BoardView(_EMBLEM, skin, 318)
    pipes = group([view.at(cell, view.pipe(cell)) for cell in range(len(_EMBLEM.masks))])
    terminals = view.terminals({_EMBLEM.ends[0]: pool(view, FULL)})
    return sized([pipes, _standing_water(view), terminals], view.width, view.height)


def board_picture(board: Board, skin: Skin) -> Node:
    """As it is dealt, which gives no solution away, with the water as far as it then gets."""
    view = BoardView(board, skin)
    cells = [view.cell(cell, skin.cell, view.pipe(cell)) for cell in range(len(board.masks))]
    return view.still(cells, _standing_water(view))


def _standing_water(view: BoardView) -> Node:
    flow = water_after(view.board, [])
    streams = [stream(view, cell, view.board.masks, flow) for cell in flow.cells()]
    return water(view, "".join(streams), "", FULL, 0)
