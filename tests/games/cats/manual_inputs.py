"""The files of City Cats that the manual expects its reader to have."""

import shutil

from minicade.core.save_file import export_replay
from minicade.games.cats.tools.model import BUILT_IN_CONTENT
from tests.games.cats.plans import winning_picks
from tests.games.cats.tools.deals.piles import tower


def replay(path):
    level = tower("aaabbb") | {"seed": 1}
    moves = [["pick", tile] for tile in winning_picks(level)]
    path.write_text(export_replay("cats", level, moves), encoding="utf-8")


INPUTS = {
    "my-cities": lambda folder: shutil.copytree(BUILT_IN_CONTENT, folder),
    "cats-replay.json": replay,
}
