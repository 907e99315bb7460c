"""A new player's first minutes: the tutorial, then Easy from level 1, retrying every failure."""

from collections.abc import Sequence

from minicade.core.rng import Rng
from minicade.core.rules import Json
from minicade.studio.playtest.playing import play_game

from ...rules import PipesRules
from ...screens.play import CLEAR_PAUSE, FAILURE_PAUSE
from .hands import CASUAL

# The first two are allowances, not measurements.
TUTORIAL_S = 90
_FINDING_RETRY_MS = 2000
LIMIT_S = 300


def seconds_to_clear(levels: Sequence[Json], seed: int, person: int) -> int | None:
    """How long a casual player takes over the levels, or None if over the limit.

    They learn nothing from a failure, which errs on the slow side.
    """
    rng, spent = Rng.seeded("newcomer", seed, person), 1000 * TUTORIAL_S
    for level in levels:
        cleared = False
        while not cleared:
            run = play_game(PipesRules(), level, CASUAL, rng)
            cleared = run.outcome == "won"
            spent += run.state.now + (CLEAR_PAUSE if cleared else FAILURE_PAUSE + _FINDING_RETRY_MS)
            if spent > 1000 * LIMIT_S:
                return None
    return round(spent / 1000)
