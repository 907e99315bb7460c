"""Pond on the headless driver."""

from minicade.games.pond.game import GAME
from minicade.games.pond.tools.game_tools import TOOLS
from minicade.studio.content import ContentRequest
from minicade.studio.driver import Driver
from tests.driving import tap

CONTENT = TOOLS.build_content(ContentRequest())


def launched(content=CONTENT, **launch):
    return Driver(GAME, content, **launch)


def opened(level, content=CONTENT, **launch):
    return tap(launched(content, level=level, **launch), "close")


def shown(driver, key):
    return [node for node in driver.root.walk() if node.props.get("key") == key]


def pond(driver):
    return driver.app.run.state


def dumped(driver):
    return GAME.rules.dump(pond(driver))


def make(driver, move):
    """One move, by taps."""
    if move == ["day"]:
        driver.tap("day")
    elif len(move) == 1:
        tap(driver, "tool-weather", move[0])
    else:
        if not driver.find("tool-" + move[0]).props["checked"]:
            driver.tap("tool-" + move[0])
        tap(driver, *(f"cell-{cell}" for cell in move[1:]))


def play_out(driver, solution=None):
    """Play the recorded win, or other acts, and wait for the result."""
    acts = driver.app.run.level["solution"] if solution is None else solution
    while pond(driver).outcome == "playing":
        for move in [act[1:] for act in acts if act[0] == pond(driver).day + 1] + [["day"]]:
            make(driver, move)
    driver.wait(1000)
    return driver
