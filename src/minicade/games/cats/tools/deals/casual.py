"""How often the simulated casual player wins with props, which is nearer what people meet."""

from collections.abc import Sequence
from statistics import fmean

import numpy as np

from minicade.core.rng import stable_hash
from minicade.core.rules import Json

from ...rules import CatsRules
from ..pickers import CASUAL
from . import casual_kernel
from .playouts import Tally

_PLAYOUTS = 2048  # shared among a level's deals


def play_casually(deal: Json, playouts: int = _PLAYOUTS, seed: int = 0) -> Tally:
    table = CatsRules().start(deal)
    beneath = table.pile.beneath
    wins, picks = casual_kernel.play(
        np.array(table.kinds, np.int64),
        np.cumsum([0, *map(len, beneath)], dtype=np.int64),
        np.array([tile for covered in beneath for tile in covered], np.int64),
        (table.props["remove"], table.props["shuffle"]),
        (CASUAL.matches, CASUAL.gathers),
        stable_hash("casual", seed, table.seed),
        playouts,
    )
    return Tally(playouts, wins, picks)


def casual_rate(deals: Sequence[Json]) -> float:
    """The mean over a level's deals."""
    return round(fmean(play_casually(deal, _PLAYOUTS // len(deals)).rate for deal in deals), 4)
