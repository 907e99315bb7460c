"""The exact fewest turns. Searches are generators, so that a screen can run them in slices."""

from collections.abc import Generator, Sequence

from .attempt import Attempt
from .board import Board
from .frontier import sweep
from .pieces import openings, orientations, turned
from .water import Water, no_water


def solve(board: Board, locked: Sequence[int] = ()) -> Generator[None, None, list[int] | None]:
    """A cell for each tap of a fewest-turn solution, in the water's order; or None."""
    choices = [
        [mask] if cell in locked or board.is_terminal(cell) else orientations(mask)
        for cell, mask in enumerate(board.masks)
    ]
    turns = yield from sweep(board, choices)
    if turns is None:
        return None
    taps = [cell for cell, count in enumerate(turns) for _ in range(count)]
    waves = water_after(board, taps).waves
    return sorted(taps, key=lambda cell: (waves[cell], cell))


def solve_from(attempt: Attempt) -> Generator[None, None, list[int] | None]:
    """The same for an attempt under way: wet pieces stay, and outlets that were missed are lost."""
    board, water = attempt.board, attempt.water
    masks = list(attempt.masks)
    for cell in water.cells():
        if water.waves[cell] < water.wave:
            for side in openings(masks[cell]):
                other = board.neighbour(cell, side)
                if other is None or not water.is_wet(other):
                    masks[cell] -= side
    return (yield from solve(Board(board.width, masks, board.start, board.ends), water.cells()))


def water_after(board: Board, taps: list[int], water: Water | None = None) -> Water:
    """Where the water goes if all the taps are made before it starts, or goes on."""
    masks = [turned(mask, taps.count(cell)) for cell, mask in enumerate(board.masks)]
    return (water or no_water(board)).forecast(board, masks)
