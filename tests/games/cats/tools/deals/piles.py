"""Piles and worlds for the tests of deals."""

from dataclasses import replace

from minicade.core.rng import Rng
from minicade.core.text import Text
from minicade.games.cats.rules import CatsRules
from minicade.games.cats.tools.model import City, Continent, Element, Level, World

IDS = [f"lisbon_{number:02}" for number in range(1, 16)]
STANDARD = (
    Level(1, (3,) * 6, 2, "low"),
    Level(2, (3,) * 7, 2, "low"),
    Level(3, (3,) * 8, 3, "medium"),
    Level(4, (3,) * 9, 3, "medium"),
    Level(5, (3,) * 10, 4, "medium_high"),
    Level(6, (3,) * 9 + (6,), 4, "high"),
)


def pile(rows):
    """A level from `(element, x, y, layer)` rows, with tiles 10 wide."""
    pieces = [dict(zip(("elementId", "x", "y", "layer"), row)) for row in rows]
    return {"tile": {"width": 10, "height": 10}, "pieces": pieces}


def tower(elements):
    """One tile a layer; the first element is on top."""
    return pile([(element, 0, 0, -depth) for depth, element in enumerate(elements)])


def scattered(pieces, side, seed):
    """Tiles dropped one after another at random, on a square `side` wide."""
    rng = Rng.seeded("scattered", seed)
    elements = [f"e{kind:03}" for kind, count in enumerate(pieces) for _ in range(count)]
    rng.shuffle(elements)
    return pile([(e, rng.below(side), rng.below(side), n) for n, e in enumerate(elements)])


def replay(level, order):
    """The table after the picks, each of which the rules must accept."""
    rules = CatsRules()
    table = rules.start(level)
    for tile in order:
        assert table.can_pick(tile)
        rules.apply(table, ["pick", tile])
    return table


def lisbon(folder, **changes):
    words = Text("Lisbon", "里斯本")
    elements = tuple(Element(element_id, words, "food", None) for element_id in IDS)
    file = folder / "cities" / "lisbon.js"
    city = City("lisbon", words, "europe", "#f2b134", words, words, elements, STANDARD, file)
    return World(folder, (Continent("europe", words, "#6b9bff", (replace(city, **changes),)),))
