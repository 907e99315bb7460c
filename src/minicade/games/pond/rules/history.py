"""Looking back: each day's chronicle, the moves that were made, and how two ponds differ."""

from dataclasses import dataclass

from minicade.core.rules import Move

from .grid import CELLS
from .species import KINDS, Species
from .state import Act, Picture

DEATHS = ("starved", "eaten", "aged", "froze", "scorched")
_BIRTHS = ["born", "mutated"] + ["hatched_" + kind for kind in KINDS]


@dataclass
class Entry:
    """What befell one species from one cause."""

    what: str  # "species", "death" or "birth"
    cause: str
    species: Species
    cells: list[int]


def entries(picture: Picture, only: int | None = None) -> list[Entry]:
    """Those of the day before the picture, new species first. `only` picks one cell."""
    found: dict[str, Entry] = {}
    founded: list[Species] = []
    for cell, cause, species in picture.happenings:
        what = "death" if cause in DEATHS else "birth" if cause in _BIRTHS else ""
        if what == "birth" and species.day == picture.day and species not in founded:
            what = "species"
            founded.append(species)
        if what and only in (None, cell):
            name = f"{what} {cause} {species.number}"
            found.setdefault(name, Entry(what, cause, species, [])).cells.append(cell)
    return [found[name] for name in sorted(found, reverse=True)]


def moves_of(acts: list[Act], days: int) -> list[Move]:
    """The log that plays these acts through this many days, and those of the morning after."""
    mornings: list[list[Move]] = [[["day"]] if day else [] for day in range(days + 1)]
    for day, move in acts:
        mornings[day].append(move)
    return [move for moves in mornings for move in moves]


def differences(one: Picture, other: Picture) -> list[int]:
    """The cells whose terrain or inhabitant differs."""
    return [
        cell
        for cell in range(CELLS)
        if one.terrain[cell] != other.terrain[cell] or one.holder(cell) != other.holder(cell)
    ]
