"""The files that the manual takes a reader to have. Where a page shows one, that is the one used.

A file is written when a command first names it, unless an earlier command has made it.
"""

import json
from pathlib import Path

from minicade.export.new_game import new_game
from tests.art.sheets.drawn import draw_sheet, on_colour
from tests.games.own_files import gathered


def _sheet(path):
    on_colour(draw_sheet((2, 2), (240, 240))[0], (250, 8, 240)).save(path)


def _icons(folder):
    folder.mkdir()
    draw_sheet((1, 1), (120, 120))[0].save(folder / "duck.png")


INPUTS = {
    "sheet.png": _sheet,
    "icons": _icons,
    "colours.json": lambda path: path.write_text(json.dumps({"ink": "#222", "paper": "ivory"})),
    "my-game": new_game,
} | gathered("manual_inputs", "INPUTS")


def provide(arguments):
    """Write, in the current folder, the inputs that a command names."""
    if "new" in arguments[:2]:
        return
    for before, argument in zip(["", *arguments], arguments):
        name = argument.removeprefix("./").split("/")[0]
        if name in INPUTS and before not in ("-o", "--output", ">") and not Path(name).exists():
            INPUTS[name](Path(name))
