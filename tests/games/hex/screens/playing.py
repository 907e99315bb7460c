"""Shorthands for playing Hex Trails' screens with no browser."""

import json

from minicade.games.hex.game import GAME
from minicade.games.hex.tools.levels import built_in_levels
from minicade.studio.driver import Driver
from tests.tour import built_in

LEVELS = built_in_levels()


def launch(records=None, **options):
    return Driver(GAME, built_in("hex"), records, **options)


def tap(game, *names):
    """A number is a tile."""
    for name in names:
        game.tap(f"tile-{name}" if isinstance(name, int) else name)
    game.wait(1000)
    return game


def shown(game, key):
    return [node for node in game.reachable() if node.props.get("key") == key]


def in_editor(data, **options):
    game = tap(launch(**options), "editor", "drafts", "open")
    game.answer({"name": "level.json", "text": data if isinstance(data, str) else json.dumps(data)})
    return game
