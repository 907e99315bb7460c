"""The steps that `tests/browser/test_shell_in_games.py` takes."""


def tend(driver):
    """The daily pond's recorded win."""
    run = driver.app.run
    while run.outcome == "playing":
        for _, tool, *cells in [a for a in run.level["solution"] if a[0] == run.state.day + 1]:
            if not cells:
                yield from ("tool-weather", tool)
            elif not driver.find("tool-" + tool).props["checked"]:
                yield "tool-" + tool
            yield from (f"cell-{cell}" for cell in cells)
        yield "day"


RETURN = ["levels", "level-first-spore"]
LEVEL = [*RETURN, "close"]
MOVES = ["day", "day"]
ANOTHER = ["daily", "play", "close", "day"]
DISCARD = ["goals", "restart"]
SHARE = [*LEVEL, "share"]
WIN_DAILY = ["daily", "play", "close", tend, 2000]
