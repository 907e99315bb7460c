"""Propose a board for a place in a chapter."""

from dataclasses import dataclass

from minicade.core.rng import Rng
from minicade.core.run import finish

from ...rules.board import Board
from ...rules.daily import wander
from ...rules.pieces import CROSS, ELBOW, STRAIGHT, TEE, openings, turned
from ...rules.route import route_of
from ...rules.solver import solve, water_after
from .chapters import Chapter

_FIRST_SIDE = 4
_BRANCH_CELLS = (3, 6)
_TURNS_NEEDED = (1, 1, 1, 2, 2, 3)  # three taps on one piece are more chore than puzzle
_PLAIN_DECOYS = (ELBOW,) * 5 + (STRAIGHT,) * 4
_SHORTCUT = 0.85  # decoys may shorten the route to this share of the one that was laid


@dataclass(frozen=True)
class Recipe:
    chapter: Chapter
    progress: float  # from 0 at the chapter's first level to 1 at its last

    def share(self, span: tuple[float, float]) -> float:
        return span[0] + (span[1] - span[0]) * self.progress

    def count(self, span: tuple[int, int]) -> int:
        return int(self.share(span) + 0.5)


def propose(recipe: Recipe, rng: Rng) -> tuple[Board, list[int]] | None:
    """A board and its solution, if that solution uses what the chapter teaches."""
    board = _lay(recipe, rng)
    if board is None:
        return None
    laid = [cell for cell, mask in enumerate(board.masks) if mask and not board.is_terminal(cell)]
    junctions = recipe.count(recipe.chapter.junctions)
    _add_junctions(board, _some(laid, junctions, rng), rng)
    out_of_line = round(len(laid) * recipe.share(recipe.chapter.out_of_line))
    for cell in _some(laid, out_of_line, rng):
        needed = (
            1 if board.masks[cell] in (STRAIGHT, turned(STRAIGHT)) else rng.choice(_TURNS_NEEDED)
        )
        board.masks[cell] = turned(board.masks[cell], -needed)
    _add_decoys(board, recipe, rng)
    taps = finish(solve(board))
    if not taps or len(taps) < out_of_line:
        return None
    ways = [len(openings(piece.needs)) for piece in route_of(board, water_after(board, taps))]
    is_long = len(ways) - len(board.ends) >= _SHORTCUT * len(laid)
    return (board, taps) if is_long and (4 in ways or not recipe.chapter.fans_out) else None


def _lay(recipe: Recipe, rng: Rng) -> Board | None:
    chapter, side = recipe.chapter, recipe.count(recipe.chapter.side)
    # The first boards start where reading does.
    start = rng.below(side * 2) if side > _FIRST_SIDE else 0
    board = Board(side, [0] * (side * side), start, [])
    trunk = wander(rng, board, board.start, recipe.count(chapter.route_cells))
    if not trunk:
        return None
    # A fork near S would have the player mind several streams from the first second.
    forks = [rng.choice(trunk[2:-2]) for _ in range(recipe.count(chapter.ends) - 1)]
    if chapter.fans_out:
        forks[1] = forks[0]
    if not all(wander(rng, board, fork, rng.between(*_BRANCH_CELLS)) for fork in forks):
        return None
    return board if _is_spread_out(board) else None


def _is_spread_out(board: Board) -> bool:
    """The route spans the board both ways, and no two terminals are side by side."""
    places = [board.place(cell) for cell, mask in enumerate(board.masks) if mask]
    spans = [len({place[axis] for place in places}) for axis in (0, 1)]
    terminals = [board.place(cell) for cell in [board.start, *board.ends]]
    gaps = [abs(a[0] - b[0]) + abs(a[1] - b[1]) for a in terminals for b in terminals if a != b]
    return min(spans) == board.width and min(gaps) > 2


def _add_junctions(board: Board, cells: list[int], rng: Rng) -> None:
    for number, cell in enumerate(cells):
        spare = CROSS & ~board.masks[cell]
        board.masks[cell] |= spare if number % 3 == 1 else rng.choice(openings(spare))


def _add_decoys(board: Board, recipe: Recipe, rng: Rng) -> None:
    chapter = recipe.chapter
    has_tees = chapter.junctions[0] > 0 or chapter.ends[0] > 1
    kinds = _PLAIN_DECOYS + (TEE,) * has_tees
    empty = [cell for cell, mask in enumerate(board.masks) if not mask]
    for cell in _some(empty, round(len(empty) * recipe.share(chapter.decoys)), rng):
        board.masks[cell] = turned(rng.choice(kinds), rng.below(4))


def _some(cells: list[int], count: int, rng: Rng) -> list[int]:
    shuffled = list(cells)
    rng.shuffle(shuffled)
    return shuffled[:count]
