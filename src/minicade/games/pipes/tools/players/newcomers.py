"""A new player's first minutes: the tutorial, then the first levels on Easy, with retries."""

from collections.abc import Sequence

from minicade.core.rng import Rng
from minicade.core.rules import Json
from minicade.studio.playtest.playing import play_game

from ...rules import PipesRules
from .hands import CASUAL

# The first two are allowances, not measurements.
TUTORIAL_S = 90
_BETWEEN_GAMES_MS = 4000  # to read a result or a loss, and tap Next or Retry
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
            spent += run.state.now + _BETWEEN_GAMES_MS
            if spent > 1000 * LIMIT_S:
                return None
    return round(spent / 1000)
