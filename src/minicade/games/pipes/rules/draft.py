"""Edits to a level in the editor. A draft always has its start and at least one end."""

from minicade.core.rng import Rng

from .board import Board
from .pieces import (
    CROSS,
    EAST,
    ELBOW,
    EMPTY,
    NORTH,
    SIDES,
    STRAIGHT,
    TEE,
    orientations,
    turned,
)

DEFAULT_SIDE = 5
MIN_SIDE = 3
PIECES = {"straight": STRAIGHT, "elbow": ELBOW, "tee": TEE, "cross": CROSS}


def blank(side: int = DEFAULT_SIDE) -> Board:
    masks = [EAST] + [EMPTY] * (side * side - 2) + [NORTH]
    return Board(side, masks, 0, [len(masks) - 1])


def kind_of(board: Board, cell: int) -> str:
    if board.is_terminal(cell):
        return "start" if cell == board.start else "end"
    for name, mask in PIECES.items():
        if board.masks[cell] in orientations(mask):
            return name
    return "empty"


def edited(board: Board, cell: int, tool: str) -> Board | None:
    """The board after a tap with a tool, or None if that would lose the start or the only end.

    A tool is a kind of cell, or `turn`. A tap on the tool's own kind turns it too.
    """
    after = Board(board.width, list(board.masks), board.start, list(board.ends))
    if tool in ("turn", kind_of(board, cell)):
        after.masks[cell] = turned(board.masks[cell])
        return after
    if cell == board.start or board.ends == [cell]:
        return None
    after.ends = [end for end in board.ends if end != cell]
    after.masks[cell] = (
        _inward(board, cell) if tool in ("start", "end") else PIECES.get(tool, EMPTY)
    )
    if tool == "start":
        after.masks[board.start], after.start = EMPTY, cell
    elif tool == "end":
        after.ends.append(cell)
    return after


def resized(board: Board, side: int) -> Board:
    """A square board with all that fits. Terminals that would fall off move to a corner."""
    after = Board(side, [EMPTY] * (side * side), -1, [])
    for cell, mask in enumerate(board.masks):
        x, y = board.place(cell)
        kept = after.cell_at(x, y)
        if kept is not None:
            after.masks[kept] = mask
            if cell == board.start:
                after.start = kept
            elif cell in board.ends:
                after.ends.append(kept)
    if after.start < 0:
        after.start = 0
        after.ends = [end for end in after.ends if end != 0]
        after.masks[0] = EAST
    if not after.ends:
        corner = side - 1 if after.start == side * side - 1 else side * side - 1
        after.masks[corner] = _inward(after, corner)
        after.ends.append(corner)
    return after


def scrambled(board: Board, rng: Rng) -> Board:
    masks = [
        mask if board.is_terminal(cell) else turned(mask, rng.below(4))
        for cell, mask in enumerate(board.masks)
    ]
    return Board(board.width, masks, board.start, list(board.ends))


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
