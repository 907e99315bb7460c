"""Seeded random tapping, resizing and reloading, from every screen of every game."""

import ast
from functools import cache
from pathlib import Path

import pytest

import minicade
from minicade.core.rng import Rng
from minicade.core.screen import Screen
from minicade.export.conformance.random_taps import VIEWPORTS, tap_at_random
from minicade.studio.built_in import built_in_games
from minicade.studio.registry import load_game
from tests.kit.dialogs import DIALOGS
from tests.tour import on_top, whole_tour

TOUR = whole_tour()
OUTINGS = 6
ACTIONS = 20


def descendants(cls):
    return {each for child in cls.__subclasses__() for each in {child} | descendants(child)}


def shown_screens():
    """The shell's and the games' screens, without the bases that are only inherited from."""
    for game in built_in_games():
        load_game(game)
    shown = set()
    for screen in descendants(Screen):
        parts = screen.__module__.split(".")
        if parts[:2] in (["minicade", "core"], ["minicade", "kit"], ["minicade", "games"]):
            folder = Path(minicade.__file__).parent.joinpath(*parts[1:-1][:2])
            if not screen.__subclasses__() or screen.__name__ in called_in(folder):
                shown.add(screen)
    return shown


@cache
def called_in(folder):
    trees = (ast.parse(file.read_text("utf-8")) for file in folder.rglob("*.py"))
    calls = (node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call))
    return {call.func.id for call in calls if isinstance(call.func, ast.Name)}


def test_the_tour_visits_every_screen():
    drivers = [stop.arrive()[0] for stop in TOUR] + [open_it() for open_it in DIALOGS]
    assert set(map(on_top, drivers)) == shown_screens()


@pytest.mark.parametrize("open_it", DIALOGS)
def test_random_use_of_a_shared_dialog_raises_no_error(open_it):
    for outing, viewport in enumerate(VIEWPORTS):
        driver = open_it()
        driver.send({"type": "resize", "viewport": viewport})
        tap_at_random(driver, Rng.seeded(open_it.__name__, outing), ACTIONS)


@pytest.mark.parametrize("stop", TOUR, ids=str)
def test_random_use_raises_no_error(stop):
    for outing in range(OUTINGS):
        driver, _ = stop.arrive(language=("en", "zh-CN")[outing % 2])
        driver.send({"type": "resize", "viewport": VIEWPORTS[outing % len(VIEWPORTS)]})
        assert on_top(driver).__name__ == stop.screen.split()[0]
        # The first outing makes no move, so it reloads on this very screen.
        tap_at_random(driver, Rng.seeded(str(stop), outing), ACTIONS if outing else 0)
