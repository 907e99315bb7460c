"""Edits to a level in the editor. A draft always has its start and at least one end."""

from .board import Board
from .pieces import EAST, EMPTY, NORTH, PIECES, SIDES, turned

DEFAULT_SIDE = 5
MIN_SIDE = 3


def blank(side: int = DEFAULT_SIDE) -> Board:
    masks = [EAST] + [EMPTY] * (side * side - 2) + [NORTH]
    return Board(side, masks, 0, [len(masks) - 1])


def edited(board: Board, cell: int, tool: str) -> Board | None:
    """The board after a tap with a tool, or None if that would lose the start or the only end.

    A tool is a kind of cell, or `turn`. A tap on the tool's own kind turns it too.
    """
    after = Board(board.width, list(board.masks), board.start, list(board.ends))
    if tool in ("turn", board.kind_of(cell)):
        after.masks[cell] = turned(board.masks[cell])
        return after
    if cell == board.start or board.ends == [cell]:
        return None
    after.ends = [end for end in board.ends if end != cell]
    is_terminal = tool in ("start", "end")
    after.masks[cell] = _inward(board, cell) if is_terminal else PIECES.get(tool, EMPTY)
    if tool == "start":
        after.masks[board.start], after.start = EMPTY, cell
    elif tool == "end":
        after.ends.append(cell)
    return after


def resized(board: Board, side: int) -> Board:
    """A square board with all that fits. Terminals that would fall off move to a corner."""
    after = Board(side, [EMPTY] * (side * side), 0, [])
    moved = [after.cell_at(*board.place(cell)) for cell in range(len(board.masks))]
    for cell, mask in zip(moved, board.masks):
        if cell is not None:
            after.masks[cell] = mask
    after.start = moved[board.start] or 0
    if moved[board.start] is None:
        after.masks[0] = EAST
    ends = [moved[end] for end in board.ends]
    after.ends = [end for end in ends if end is not None and end != after.start]
    if not after.ends:
        corner = side - 1 if after.start == side * side - 1 else side * side - 1
        after.masks[corner] = _inward(after, corner)
        after.ends.append(corner)
    return after


def _inward(board: Board, cell: int) -> int:
    """A side for a new terminal to open on: towards a pipe, or at least not off the board."""
    facing = EMPTY
    for side in SIDES:
        other = board.neighbour(cell, side)
        if other is not None and board.masks[other] and not board.is_terminal(other):
            return side
        if other is not None:
            facing = facing or side
    return facing
