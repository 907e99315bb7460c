"""Orienteer's screens with no browser."""

import json
from functools import cache

from minicade.games.orient.game import GAME
from minicade.games.orient.tools.game_tools import TOOLS
from minicade.studio.assets.build import with_assets
from minicade.studio.content import ContentRequest
from minicade.studio.driver import Driver


@cache
def built_in():
    return with_assets(GAME, TOOLS.build_content(ContentRequest()))


def open_game(*taps, folder=None, **launch):
    content = TOOLS.build_content(ContentRequest(folder)) if folder else built_in()
    driver = Driver(GAME, content, **launch)
    for key in taps:
        driver.tap(key)
    return driver


def the_map(driver):
    return next(node for node in driver.root.walk() if node.props["kind"] == "map")


def shape(driver, ending):
    return next((node for node in the_map(driver).walk() if node.id.endswith(ending)), None)


def locate(driver, status="update", value=None, **reading):
    watch = [one for one in driver.requests if one["kind"] == "watch_location"][-1]["id"]
    driver.send({"type": "answer", "request": watch, "status": status, "value": value or reading})


def stand_at(driver, thing, after=60):
    driver.wait(after * 1000)
    locate(driver, lat=thing.lat, lon=thing.lon, accuracy=5)


def picked(name, moves, run=None):
    """A file as the host's `tracks` feature gives it."""
    points = [move[1:] for move in moves if move[0] == "fix"]
    chunks = [json.dumps(points[at : at + 100]) for at in range(0, len(points), 100)]
    return {"name": name, "chunks": chunks, "run": run}
