"""City Cats' sweep command, with its fewest rows, for `tests/cli/test_sweeps.py`."""

import shutil

from minicade.games.cats.tools.model import BUILT_IN_CONTENT


def bake(folder):
    shutil.copytree(BUILT_IN_CONTENT, folder / "content", dirs_exist_ok=True)
    for city in ("seoul", "tokyo", "beijing"):
        stored = folder / "content" / "baked" / f"{city}.json"
        stored.write_text(stored.read_text().replace('"level1-', '"level1-old'))
    return "cats bake --content content"


COMMANDS = {"cats bake": (bake, 36)}
