"""Start a user's own game from the starter."""

import re
from pathlib import Path

from minicade.core.rng import stable_hash
from minicade.core.text import Text
from minicade.support.outputs import write_atomically
from minicade.support.problems import refuse

STARTER = Path(__file__).with_name("starter")

_TAKEN = Text("this already exists; choose a new name", "这个名字已被占用，请换一个")


def new_game(folder: Path) -> list[Path]:
    """Write a small working game, with a test, into a new or empty folder. Gives its files."""
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise refuse(_TAKEN, folder)
    name = folder.resolve().name
    # The id names the game's saves, so a name with no Latin letters still needs its own.
    game_id = re.sub(r"[^a-z0-9]+", "_", name.lower()).strip("_") or f"game_{stable_hash(name):x}"
    written = []
    for template in sorted([*STARTER.glob("*.py"), STARTER / "icon.svg"]):
        source = template.read_text(encoding="utf-8").replace('id = "starter"', f'id = "{game_id}"')
        written.append(folder / template.name)
        write_atomically(written[-1], source)
    return written
