"""Measure a finished deal on fresh playouts, and prove that it can be won."""

from dataclasses import dataclass
from math import ceil

from minicade.core.rng import Rng
from minicade.core.rules import Json

from ...rules import CatsRules
from ..model import Level
from .playouts import Playouts, Tally
from .requirements import band

_FEWEST_PLAYOUTS = 4096
_ATTENTIVE_PLAYOUTS = 8192
_Z_99 = 2.576
_SEARCHES = 200


@dataclass(frozen=True)
class Measured:
    reference: Tally
    attentive: Tally


def measure(playouts: Playouts, kinds: list[int], level: Level, rng: Rng) -> Measured:
    """Both players' results. The count is fixed beforehand, so the interval keeps its meaning."""
    target = band(level)
    variance = target.middle * (1 - target.middle)
    count = max(_FEWEST_PLAYOUTS, ceil(variance * (_Z_99 / (target.width / 10)) ** 2))
    return Measured(
        playouts.play(kinds, rng.next64(), count),
        playouts.play(kinds, rng.next64(), _ATTENTIVE_PLAYOUTS, attentive=True),
    )


def winning_order(playouts: Playouts, kinds: list[int], deal: Json) -> list[int] | None:
    """The picks of a won playout, once the game's own rules have replayed them to a win."""
    for seed in range(_SEARCHES):
        for order in playouts.games(kinds, seed):
            if len(order) == len(kinds) and wins(deal, order):
                return order
    return None


def wins(deal: Json, order: list[int]) -> bool:
    rules = CatsRules()
    table = rules.start(deal)
    for tile in order:
        rules.apply(table, ["pick", tile])
    return rules.outcome(table) == "won"
