"""What a shared test takes from each game's own tests, so that it need not list the games."""

import importlib
from pathlib import Path

from minicade.studio.built_in import built_in_games


def gathered(module, table):
    """The dictionary of this name, from every `tests/games/GAME/MODULE.py`, as one."""
    files = sorted(Path(__file__).parent.glob(f"*/{module}.py"))
    modules = (
        importlib.import_module(f"tests.games.{file.parent.name}.{module}") for file in files
    )
    return {name: value for one in modules for name, value in getattr(one, table).items()}


def trait(game, name, usual):
    """How a game differs from the usual, if its `tests/games/GAME/traits.py` says that it does."""
    if not Path(__file__).with_name(game).joinpath("traits.py").exists():
        return usual
    return getattr(importlib.import_module(f"tests.games.{game}.traits"), name, usual)


def games_with(*names):
    """The built-in games, but for those whose traits say that one of these is not true of them."""
    return [game for game in built_in_games() if all(trait(game, name, True) for name in names)]
