"""The steps that `tests/browser/test_shell_in_games.py` takes."""

from tests.games.pipes.boards import connect_pipes

LEVEL = RETURN = ["relaxed", "levels", "level-13"]
MOVES = ["cell-1", "cell-5"]
ANOTHER = ["daily", "play", "cell-2"]
DISCARD = ["restart"]
SHARE = ["editor", *(f"cell-{n}" for n in (1, 2, 3, 9, 14, 19)), "tool-elbow", "cell-4", "share"]
WIN_DAILY = ["daily", "play", connect_pipes, 120_000, 2000]
