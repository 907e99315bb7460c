"""Hints: follow a known solution, else search, else say how far to undo."""

from collections.abc import Generator
from dataclasses import dataclass

from .position import Position
from .solver import Answer, search
from .trails import GONE, Steps, Trails, on_board

BUDGET = 80  # positions; the slowest hint must still come within a second on a slow phone


@dataclass
class Hint:
    tile: int | None = None  # the tile to tap, or else
    undo: int = 0  # the moves to take back
    certain: bool = True  # False if the search gave up, so that a win may still exist


class Adviser:
    """Remembers the solutions that it finds, so that hint after hint leads to a win."""

    def __init__(self, position: Position, trails: Trails, solution: list[int]) -> None:
        self._trails = trails
        self._position = position
        self._plans = [[], self._plan(solution)]  # the empty plan just lets the tiles leave

    def hint(self, taps: list[int]) -> Generator[None, None, Hint]:
        """Advice after these taps, for a game that is not yet won."""
        past = self._positions(taps)
        answer = yield from self._find_win(taps, past[-1])
        if answer.taps:
            return Hint(answer.taps[0])
        # A position before one that can be won can be won too, so halving finds the last.
        good, bad = 0, len(taps)
        while bad - good > 1:
            middle = (good + bad) // 2
            if (yield from self._find_win(taps[:middle], past[middle])).taps:
                good = middle
            else:
                bad = middle
        return Hint(undo=len(taps) - good, certain=answer.verdict == "impossible")

    def _find_win(self, taps: list[int], steps: Steps) -> Generator[None, None, Answer]:
        known = self._known_win(steps, len(taps))
        if known:
            return Answer("solved", known, 0)
        yield
        answer = yield from search(self._trails, steps, BUDGET, self._moves_left(len(taps)))
        if answer.verdict == "solved":
            self._plans = self._plans[:2] + [self._plan(taps + answer.taps)]
        return answer

    def _moves_left(self, made: int) -> int | None:
        limit = self._position.limit()
        return None if limit is None else limit - made

    def _positions(self, taps: list[int]) -> list[Steps]:
        trails, steps = self._trails, self._trails.start()
        occupied = trails.occupied(steps, on_board(steps))
        positions = [steps]
        for tile in taps:
            steps = list(steps)
            step = trails.landing(tile, steps[tile], occupied)
            occupied = self._move(steps, occupied, tile, step)
            positions.append(steps)
        return positions

    def _move(self, steps: Steps, occupied: int, tile: int, step: int) -> int:
        cells = self._trails.cell[tile]
        occupied ^= cells[steps[tile]]
        steps[tile] = step
        return occupied if step == GONE else occupied | cells[step]

    def _plan(self, taps: list[int]) -> list[tuple[int, int]]:
        """Each tap, with the step that it should take its tile to."""
        return [(tile, after[tile]) for tile, after in zip(taps, self._positions(taps)[1:])]

    def _known_win(self, steps: Steps, made: int) -> list[int]:
        """The shortest win that a plan gives within the limit. Empty if none does."""
        most = self._moves_left(made)
        wins = [self._follow(plan, steps) for plan in self._plans]
        wins = [taps for taps in wins if taps and (most is None or len(taps) <= most)]
        return min(wins, key=len) if wins else []

    def _follow(self, plan: list[tuple[int, int]], steps: Steps) -> list[int]:
        """Make those taps of a plan that still do their job, then let the rest leave."""
        trails, steps = self._trails, list(steps)
        occupied = trails.occupied(steps, on_board(steps))
        taps = []
        while True:
            postponed = []
            for tile, wanted in plan:
                if steps[tile] >= wanted:
                    continue
                step = trails.landing(tile, steps[tile], occupied)
                if step < wanted:
                    postponed.append((tile, wanted))
                else:
                    occupied = self._move(steps, occupied, tile, step)
                    taps.append(tile)
            if len(postponed) == len(plan):
                break
            plan = postponed
        free, stuck = trails.split_free(steps, on_board(steps))
        return [] if stuck else taps + trails.leaving_taps(steps, free)
