"""How a simulated player picks a tile, for ordering the levels and for playtests.

The hasty one takes any tile that can leave, and slides one at random when none can. The
thoughtful one looks a slide ahead. Both sometimes tap a wrong tile.
"""

from collections.abc import Container, Iterable
from dataclasses import dataclass
from random import Random

from ..rules.trails import GONE, Trails, on_board


@dataclass(frozen=True)
class Habits:
    slips: float  # the share of taps that go to any tile
    thinks_when_stuck: float
    thinks_early: float  # the share of turns spent on a ring while tiles can still leave


HASTY = Habits(slips=0.05, thinks_when_stuck=0.0, thinks_early=0.0)
THOUGHTFUL = Habits(slips=0.02, thinks_when_stuck=0.8, thinks_early=0.1)


class Sight:
    """The board as a player sees it after some taps."""

    def __init__(self, trails: Trails, taps: Iterable[int] = ()) -> None:
        self._trails = trails
        self._steps = trails.start()
        self.tiles = on_board(self._steps)
        self._occupied = trails.occupied(self._steps, self.tiles)
        self._ahead = [cells[0] for cells in trails.ahead]
        for tile in taps:
            self.tap(tile)

    def choose(self, habits: Habits, dice: Random, shunned: Container[int] = ()) -> int | None:
        """The tile to tap, or None if none can move. A shunned one slides only if no other can."""
        # Only `random()` is promised to give the same numbers on every Python version.
        if dice.random() < habits.slips:
            choices = self.tiles
        else:
            ahead, occupied = self._ahead, self._occupied
            choices = [tile for tile in self.tiles if not ahead[tile] & occupied]
            if dice.random() < (habits.thinks_early if choices else habits.thinks_when_stuck):
                choices = [tile for tile in self._openers() if tile not in shunned] or choices
            if not choices:
                sliders = self._sliders(self.tiles)
                choices = [tile for tile in sliders if tile not in shunned] or sliders
        return choices[int(dice.random() * len(choices))] if choices else None

    def tap(self, tile: int) -> bool:
        """Slide a tile, and say whether it moved."""
        trails, before = self._trails, self._steps[tile]
        self._occupied ^= trails.cell[tile][before]
        step = self._steps[tile] = trails.landing(tile, before, self._occupied)
        if step == GONE:
            self.tiles.remove(tile)
        else:
            self._occupied |= trails.cell[tile][step]
            self._ahead[tile] = trails.ahead[tile][step]
        return step != before

    def _landing(self, tile: int) -> int:
        return self._trails.landing(tile, self._steps[tile], self._occupied)

    def _sliders(self, tiles: list[int]) -> list[int]:
        return [tile for tile in tiles if self._landing(tile) != self._steps[tile]]

    def _openers(self) -> list[int]:
        """The stuck tiles whose slide lets some stuck tile leave."""
        stuck = self._trails.split_free(self._steps, self.tiles)[1]
        openers = []
        for tile in self._sliders(stuck):
            after = list(self._steps)
            after[tile] = self._landing(tile)
            if self._trails.split_free(after, stuck)[0]:
                openers.append(tile)
        return openers
