"""Difficulty, measured by two simulated players who never undo."""

from dataclasses import dataclass
from random import Random

from ..rules.position import SPARE_MOVES
from ..rules.trails import Trails
from .habits import HASTY, THOUGHTFUL, Habits, Sight

_LONG_PAR = 60


@dataclass(frozen=True)
class Measure:
    hasty: float  # pass rates
    thoughtful: float
    par: int

    @property
    def difficulty(self) -> float:
        """From 0 to 100: up to 80 for the games lost, and up to 20 for the length."""
        lost = 1 - (self.hasty + self.thoughtful) / 2
        return round(80 * lost + 20 * min(1.0, self.par / _LONG_PAR), 1)


def measure(trails: Trails, par: int, runs: int, seed: int = 0) -> Measure:
    dice = Random(seed)
    hasty, thoughtful = (
        sum(_wins(player, trails, par + SPARE_MOVES, dice) for _ in range(runs)) / runs
        for player in (HASTY, THOUGHTFUL)
    )
    return Measure(hasty, thoughtful, par)


def _wins(player: Habits, trails: Trails, moves: int, dice: Random) -> bool:
    sight = Sight(trails)
    while 0 < len(sight.tiles) <= moves:
        tile = sight.choose(player, dice)
        if tile is None:
            return False
        sight.tap(tile)
        moves -= 1
    return not sight.tiles
