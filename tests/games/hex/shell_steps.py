"""The steps that `tests/browser/test_shell_in_games.py` takes."""


def clear(driver):
    return [f"tile-{tile}" for tile in driver.app.screen.level.extra["solution"]]


LEVEL = RETURN = ["levels", "level-1"]
MOVES = ["tile-0", "tile-1"]
ANOTHER = ["daily", "play", "tile-0"]
DISCARD = ["restart"]
SHARE = [*LEVEL, clear, 2000, "share"]
WIN_DAILY = ["daily", "play", clear, 2000]
