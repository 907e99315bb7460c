"""The steps that `tests/browser/test_shell_in_games.py` takes."""

from tests.games.cats.plans import clear_pile

LEVEL = RETURN = ["continent-asia", "city-beijing", "level-1"]
MOVES = ["tile-10", "tile-11"]
ANOTHER = ["daily", "play", "tile-2"]
DISCARD = ["restart"]
SHARE = [*LEVEL, "share"]
WIN_DAILY = ["daily", "play", clear_pile, 1000]
