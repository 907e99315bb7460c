"""The births, deaths and new species of a day."""

from dataclasses import dataclass

from .species import KINDS, Species
from .state import Picture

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
