"""Simulated players of Hex Trails. They follow trails by eye, and look at most a slide ahead."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from minicade.core.rng import Rng
from minicade.core.rules import Move
from minicade.core.run import Run

from ...rules.board import Board, Cell, Tile
from ...rules.layout import Layout
from ...rules.position import Position
from ...rules.trails import Trails
from ..habits import THOUGHTFUL, Habits, Sight


@dataclass(frozen=True)
class Tapper:
    habits: Habits
    undoes_bumps: float  # the share of taps that moved nothing which they take back
    second_tries: int  # how often they undo back to before a slide, when the game cannot be won
    persists: float = 1  # the share of games in which they bother to

    def __call__(self, run: Run[Position], rng: Rng) -> Iterator[Move]:
        position, dice = run.state, Random(rng.next64())
        tries = self.second_tries if rng.random() < self.persists else 0
        trails = _trails(tuple(position.layout.board.cells), tuple(position.layout.tiles))
        sight, shunned = Sight(trails), set[int]()
        while True:
            moves_left = position.moves_left()
            has_moves = moves_left is None or len(sight.tiles) <= moves_left
            tile = sight.choose(self.habits, dice, shunned) if has_moves else None
            if tile is not None:
                yield ["tap", tile]
                if not sight.tap(tile) and dice.random() < self.undoes_bumps:
                    yield ["undo"]
            elif tries and (slides := _blocked_slides(position)):
                tries -= 1
                # They blame the slides of the tiles that are left, and try others first.
                shunned = (shunned - set(position.taps())) | {
                    position.history[at].tile for at in slides
                }
                yield from [["undo"]] * (len(position.history) - slides[0])
                sight = Sight(trails, position.taps())
            else:
                return


# The generator's habits are fixed, so that a seed keeps its level. Only the reference shares them.
REFERENCE = Tapper(THOUGHTFUL, undoes_bumps=0.5, second_tries=0)
CARELESS = Tapper(Habits(slips=0.05, thinks_when_stuck=0, thinks_early=0), 0, second_tries=0)
CASUAL = Tapper(Habits(slips=0.02, thinks_when_stuck=0.8, thinks_early=0.1), 0.5, 1, persists=0.7)
EXPERT = Tapper(Habits(slips=0.005, thinks_when_stuck=1, thinks_early=0.3), 1, second_tries=4)


def _blocked_slides(position: Position) -> list[int]:
    """The places in the history where a tile that is still there ran into another."""
    left = position.remaining()
    return [at for at, slid in enumerate(position.history) if slid.blocker and slid.tile in left]


@lru_cache(maxsize=4)
def _trails(cells: tuple[Cell, ...], tiles: tuple[Tile, ...]) -> Trails:
    return Trails(Layout(Board(list(cells)), list(tiles)))
