"""What a shared test takes from each game's own tests, so that it need not list the games."""

import importlib
from pathlib import Path


def gathered(module, table):
    """The dictionary of this name, from every `tests/games/GAME/MODULE.py`, as one."""
    files = sorted(Path(__file__).parent.glob(f"*/{module}.py"))
    modules = (
        importlib.import_module(f"tests.games.{file.parent.name}.{module}") for file in files
    )
    return {name: value for one in modules for name, value in getattr(one, table).items()}
