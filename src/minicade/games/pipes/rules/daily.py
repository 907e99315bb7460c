"""The day's level: a winding route with pieces turned out of line, among decoys."""

from collections.abc import Generator

from minicade.core.dates import daily_seed
from minicade.core.rng import Rng
from minicade.core.rules import Json

from .board import Board
from .level_file import VERSION, with_solution
from .pieces import CROSS, ELBOW, OPPOSITE, SIDES, STRAIGHT, TEE, turned
from .proof import STEADY, prove
from .solver import solve

SIDE = 6
DIFFICULTY = "normal"
TIMING = {"ready": 6000, "fill": 1200}
FEWEST_TURNS = 10

_ROUTE_CELLS = (13, 18)
_BRANCH_CELLS = (3, 5)
_DECOYS = [ELBOW] * 9 + [STRAIGHT] * 7 + [TEE] * 3 + [CROSS]


def daily_level(date: str) -> Generator[None, None, Json]:
    """The level of a `YYYY-MM-DD` date, with its `minRotations` and `solution`."""
    rng = Rng.seeded("pipes", daily_seed(date))
    has_branch = rng.below(3) == 0
    while True:
        yield
        board = _lay_route(rng, has_branch)
        if board is None:
            continue
        scramble(rng, board, _DECOYS)
        taps = yield from solve(board)
        level = dict(board.to_json(), version=VERSION, timing=dict(TIMING))
        if taps and len(taps) >= FEWEST_TURNS and prove(level, DIFFICULTY, taps, STEADY):
            return with_solution(level, taps)


def _lay_route(rng: Rng, has_branch: bool) -> Board | None:
    board = Board(SIDE, [0] * (SIDE * SIDE), rng.below(SIDE * 2), [])
    route = wander(rng, board, board.start, rng.between(*_ROUTE_CELLS))
    if route and has_branch:
        route = wander(rng, board, rng.choice(route[2:-2]), rng.between(*_BRANCH_CELLS))
    if not route:
        return None
    (x, y), (end_x, end_y) = board.place(board.start), board.place(board.ends[0])
    return board if abs(x - end_x) + abs(y - end_y) >= SIDE else None


def wander(rng: Rng, board: Board, cell: int, length: int) -> list[int]:
    """Lay pipe through empty cells to a new end. Gives the cells, or none if it is boxed in."""
    route = []
    for _ in range(length):
        nearby = [(side, board.neighbour(cell, side)) for side in SIDES]
        ways = [(side, to) for side, to in nearby if to is not None and not board.masks[to]]
        if not ways:
            return []
        side, other = rng.choice(ways)
        board.masks[cell] |= side
        board.masks[other] = OPPOSITE[side]
        cell = other
        route.append(cell)
    board.ends.append(cell)
    return route


def scramble(rng: Rng, board: Board, decoys: list[int]) -> None:
    """Turn each piece at random, and fill each empty cell with one of the decoys."""
    for cell, mask in enumerate(board.masks):
        if not board.is_terminal(cell):
            board.masks[cell] = turned(mask or rng.choice(decoys), rng.below(4))
