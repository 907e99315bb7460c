"""Two small games for tests: the starter, and the released one, which uses the shell alone."""

import shutil
from functools import cache
from pathlib import Path

from minicade.export.new_game import STARTER
from minicade.studio.content import ContentRequest
from minicade.studio.driver import Driver
from minicade.studio.registry import build_content, load_game

PLAIN = Path(__file__).parent / "released" / "fixtures" / "my-game"
_PLAIN_SOURCE = load_game(PLAIN)
_PLAIN_CONTENT = build_content(_PLAIN_SOURCE, ContentRequest())
GAME = _PLAIN_SOURCE.game


def lights(records=None, game=GAME, **launch):
    """A driver on the plain game."""
    return Driver(game, _PLAIN_CONTENT, records, **launch)


def plain_game(folder, game_id="my_game"):
    """A copy of the plain game, to edit."""
    shutil.copytree(PLAIN, folder, ignore=shutil.ignore_patterns("__pycache__"))
    edit(folder / "game.py", '"my_game"', f'"{game_id}"')
    return folder


@cache
def _starter():
    source = load_game(STARTER)
    return source.game, build_content(source, ContentRequest())


def starter(records=None, **launch):
    """A driver on the game that `minicade new` writes."""
    return Driver(*_starter(), records, **launch)


def edit(path, old, new):
    """Change a source file, and give the number of the line that changed."""
    source = path.read_text(encoding="utf-8")
    line = source[: source.index(old)].count("\n") + 1
    path.write_text(source.replace(old, new, 1), encoding="utf-8")
    return line
