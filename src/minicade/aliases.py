"""The old paths of public modules that have moved. Importing one gives the module itself."""

import importlib
import importlib.abc
import importlib.machinery
import sys
from types import ModuleType

# A package's entry covers all that is in it. The longest match wins.
MOVED = {
    "art.cat": "games.cats.tools.art.cat",
    "art.magnet": "games.cats.tools.art.magnet",
    "art.prompt": "games.cats.tools.art.prompt",
    "art.sounds": "games.cats.tools.art.sounds",
    "games.orient.course": "games.orient.rules.course",
    "games.orient.events": "games.orient.rules.plugin",
    "games.orient.feedback": "games.orient.screens.modes.feedback",
    "games.orient.layouts": "games.orient.rules.layouts",
    "games.orient.mode": "games.orient.screens.modes.mode",
    "games.orient.plugin": "games.orient.rules.plugin",
    "games.orient.presentation": "games.orient.screens.modes",
    "games.orient.surroundings": "games.orient.rules.surroundings",
    "games.orient.wording": "games.orient.screens.wording",
    "studio.cats": "games.cats.tools",
    "studio.hex": "games.hex.tools",
    "studio.orient": "games.orient.tools",
    "studio.pipes": "games.pipes.tools",
    "studio.pipes.tools": "games.pipes.tools.game_tools",
    "studio.pond": "games.pond.tools",
}


def new_path(name: str) -> str | None:
    """Where the module with this full name lives now, if it has moved."""
    root, *parts = name.split(".")
    for length in range(len(parts) if root == "minicade" else 0, 0, -1):
        if moved := MOVED.get(".".join(parts[:length])):
            return ".".join([root, moved, *parts[length:]])
    return None


class AliasImporter(importlib.abc.MetaPathFinder, importlib.abc.Loader):
    def find_spec(
        self, fullname: str, path: object, target: object = None
    ) -> importlib.machinery.ModuleSpec | None:
        return importlib.machinery.ModuleSpec(fullname, self) if new_path(fullname) else None

    def exec_module(self, module: ModuleType) -> None:
        # An import gives whatever is in `sys.modules` once this returns.
        sys.modules[module.__name__] = importlib.import_module(str(new_path(module.__name__)))
