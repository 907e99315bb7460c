"""Measure any pile with the simulated players."""

from dataclasses import dataclass

from minicade.core.rng import Rng
from minicade.core.rules import Json

from ...rules import CatsRules
from .casual import play_casually
from .certify import winning_order
from .playouts import Playouts, Tally
from .solver import Solved, solve

_MOST_CASUAL_PLAYOUTS = 20_000  # they are played one at a time


@dataclass(frozen=True)
class Playtest:
    solvable: bool | None  # None if the solver's budget ran out
    reference: Tally
    attentive: Tally
    casual: Tally  # with props

    def to_json(self) -> Json:
        return {
            "solvable": self.solvable,
            "passRate": self.reference.rate,
            "interval": list(self.reference.interval),
            "avgMoves": self.reference.mean_picks,
            "playouts": self.reference.playouts,
            "attentivePassRate": self.attentive.rate,
            "attentiveInterval": list(self.attentive.interval),
            "casualPassRate": self.casual.rate,
            "casualInterval": list(self.casual.interval),
        }


def playtest(level: Json, playouts: int = 10_000, seed: int = 0) -> Playtest:
    """The simulated players' results on the rules' level. Only the casual one uses props."""
    table = CatsRules().start(level)
    pile, rng = Playouts(table.pile.beneath), Rng.seeded(seed, "playtest")
    reference = pile.play(table.kinds, rng.next64(), playouts)
    attentive = pile.play(table.kinds, rng.next64(), playouts, attentive=True)
    solvable = bool(reference.wins or attentive.wins) or solve(level).solvable
    casual = play_casually(level, min(playouts, _MOST_CASUAL_PLAYOUTS), seed)
    return Playtest(solvable, reference, attentive, casual)


def find_win(level: Json) -> Solved:
    """A winning order from playouts, which suits a deal that is often won; else the solver's."""
    table = CatsRules().start(level)
    order = winning_order(Playouts(table.pile.beneath), table.kinds, level)
    return solve(level) if order is None else Solved("solvable", order, 0)
