"""Start a user's own game from the starter."""

import re
from pathlib import Path

from minicade.core.rng import stable_hash
from minicade.core.text import Text
from minicade.studio.project.starter import start_project
from minicade.support.folders import files_under
from minicade.support.names import comparable
from minicade.support.outputs import write_atomically
from minicade.support.problems import refuse

STARTER = Path(__file__).with_name("starter")

_TAKEN = Text("this already exists; choose a new name", "这个名字已被占用，请换一个")


def new_game(folder: Path) -> list[Path]:
    """Write a small working game, with a test, into a new or empty folder. Gives its files."""
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise refuse(_TAKEN, folder)
    game_id = _game_id(comparable(folder.resolve().name))
    written = []
    for template in files_under(STARTER):
        source = template.read_text(encoding="utf-8").replace('id = "starter"', f'id = "{game_id}"')
        written.append(folder / template.relative_to(STARTER))
        write_atomically(written[-1], source)
    return [*written, start_project(folder)]


def _game_id(name: str) -> str:
    """Share codes and a site's pages go by the id, so names that lose letters get a hash."""
    words = re.findall("[a-z0-9]+", name.lower())
    is_whole = words and name.isascii()
    return "_".join(words if is_whole else ["game", *words, f"{stable_hash(name):x}"])
