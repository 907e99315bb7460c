"""Find where a save shows on the screen, without knowing the game's menus."""

import time

from tests.driving import tap
from tests.engines.ways import headless

_MOST_TAPS = 3


def sign_of_the_save(game, storage):
    """The fewest buttons to tap after opening, and the words there that a new player never sees."""
    records = {key.split(":", 2)[2]: text for key, text in storage if key.count(":") > 1}
    del records["#revision"]
    now = round(time.time() * 1000)
    routes = [[]]
    for route in routes:
        new, returning = (tap(headless(game, each, now=now), *route) for each in ({}, records))
        if words := set(_mirrored(returning.root)) - set(_mirrored(new.root)):
            return route, words
        if len(route) < _MOST_TAPS:
            routes += [[*route, key] for key in _buttons(new) if key in _buttons(returning)]
    raise AssertionError("the win left nothing in the save that a player can see")


def _buttons(driver):
    props = [node.props for node in driver.reachable() if "tap" in node.props.get("on", [])]
    return [each["key"] for each in props if "key" in each and not each.get("silent")]


def _mirrored(node):
    """The words that a page has as text. A label speaks for all that lies under it."""
    if node.props.get("silent"):
        return
    if words := node.props.get("label") or node.props.get("text"):
        yield words
    else:
        for child in node.children:
            yield from _mirrored(child)
