"""The little pond on the title."""

from minicade.core.layout import sized
from minicade.core.scene import Node, group

from ...rules.grid import CELL_NAMES, MAP_LETTERS, WATER
from .board import living
from .ground import AREA, ground, ripples
from .shapes import PLACES

_MAP = "........ ........ ..GGGG.. .GMWWGG. GGWWWWGG .GWWWMS. ..G.G... ........".replace(" ", "")
# Each one's cell, kind and traits.
_CREATURES = [
    ("C3", 0, []),
    ("B4", 0, ["fertile"]),
    ("F3", 0, ["drifting"]),
    ("E4", 3, []),
    ("C5", 3, ["social"]),
    ("E6", 1, ["amphibious"]),
    ("G4", 2, []),
    ("H5", 2, ["nocturnal"]),
    ("B6", 1, ["cold_hardy"]),
]


def cover() -> Node:
    terrain, creatures = [MAP_LETTERS.index(letter) for letter in _MAP], []
    for name, kind, traits in _CREATURES:
        cell = CELL_NAMES.index(name)
        body = living(kind, traits, cell, terrain[cell] == WATER, 0)
        creatures.append(group(body, x=PLACES[cell][0], y=PLACES[cell][1]))
    land = group(ground(terrain, "summer", False), cache=AREA)
    pond = group([land, ripples(terrain, 0), group(creatures)], x=-3, y=-12)
    return sized([pond], 356, 250)
