"""What a player keeps between ponds: the levels won and the species found."""

from minicade.core.saves import Saves

from .rules.species import KINDS, Species


def has_won(saves: Saves, level_id: str) -> bool:
    return bool(saves.get("won." + level_id, False))


def record_win(saves: Saves, level_id: str) -> None:
    saves.put("won." + level_id, True)


def _names(saves: Saves) -> list[str]:
    # One string, because MicroPython is slow to write a long JSON list.
    return [name for name in saves.get("species", "").split(",") if name]


def species_found(saves: Saves) -> list[tuple[int, list[str]]]:
    """Each one's kind and traits, in the order of discovery."""
    entries = [name.split() for name in _names(saves)]
    return [(KINDS.index(words[0]), words[1:]) for words in entries]


def record_species(saves: Saves, found: list[Species]) -> None:
    known = _names(saves)
    names = [" ".join([KINDS[species.kind]] + species.traits) for species in found]
    saves.put("species", ",".join(known + [name for name in names if name not in known]))
