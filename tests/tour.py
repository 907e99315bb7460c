"""A route to every screen of every game, which the headless driver and Chromium both follow.

A step is a button's key, milliseconds to wait, or a function from the driver to more steps.
"""

import importlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from minicade.studio.built_in import built_in_games
from minicade.studio.content import ContentRequest
from minicade.studio.driver import Driver
from minicade.studio.registry import build_content, load_game


@cache
def built_in(game):
    return build_content(load_game(game), ContentRequest())


@dataclass(frozen=True)
class Stop:
    game: str
    screen: str  # the name of its class, then the state that it is in, if it has several
    route: tuple
    content: Callable = built_in
    code: str = ""  # a share code that the game is opened with

    def __str__(self):
        return f"{self.game} {self.screen}"

    def arrive(self, **launch):
        """A driver on this screen, and the taps and waits that led there."""
        launch |= {"unlockAll": True, "code": self.code}
        driver = Driver(load_game(self.game).game, self.content(self.game), **launch)
        taken = []
        for step in self.route:
            for each in step(driver) if callable(step) else [step]:
                (driver.wait if isinstance(each, int) else driver.tap)(each)
                taken.append(each)
        return driver, taken


def on_top(driver):
    return type([driver.app.screen, *driver.app.dialogs][-1])


def stops(game, routes, content=built_in):
    return [Stop(game, screen, tuple(route), content) for screen, route in routes.items()]


def whole_tour():
    """The stops in each game's `tests/games/GAME/tour.py`."""
    tours = (importlib.import_module(f"tests.games.{game}.tour") for game in built_in_games())
    return [stop for tour in tours for stop in tour.TOUR]
