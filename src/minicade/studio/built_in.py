"""Find the games that come with Minicade. A game is there because its folder is."""

import importlib
from pathlib import Path
from types import ModuleType

PACKAGE = "minicade.games"
FOLDER = Path(__file__).parents[1] / "games"


def built_in_games() -> list[str]:
    return sorted(file.parent.name for file in FOLDER.glob("*/game.py"))


def command_packages() -> list[ModuleType]:
    """Each game's `tools/commands`, whose `GROUPS` are its command groups by name."""
    return [
        importlib.import_module(f"{PACKAGE}.{game}.tools.commands")
        for game in built_in_games()
        if (FOLDER / game / "tools" / "commands").is_dir()
    ]
