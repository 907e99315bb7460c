"""What a player keeps between ponds: the species found, the finished ponds and the best scores."""

from minicade.core.rules import Json
from minicade.core.run import Run
from minicade.core.saves import Saves
from minicade.kit.level import Level
from minicade.kit.sharing import id_of

from .campaign import level_for
from .rules.saving import dump_acts, load_acts
from .rules.species import KINDS, Species
from .rules.state import Pond
from .sharing import KeptPond


def _names(saves: Saves) -> list[str]:
    # One string, because MicroPython is slow to write a long JSON list.
    return [name for name in saves.get("species", "").split(",") if name]


def species_found(saves: Saves) -> list[tuple[int, list[str]]]:
    """Each one's kind and traits, the latest first."""
    entries = [name.split() for name in reversed(_names(saves))]
    return [(KINDS.index(words[0]), words[1:]) for words in entries]


def record_species(saves: Saves, found: list[Species]) -> None:
    known = _names(saves)
    saves.put("species", ",".join(known + [one.name for one in found if one.name not in known]))


def _past_name(level: Level, pond: Pond) -> str:
    return "past." + id_of([level.slot, pond.level.seed, dump_acts(pond.acts)])


def record_pond(saves: Saves, level: Level, run: Run[Pond], date: str, now: int) -> None:
    pond = run.state
    name, about = _past_name(level, pond), {"kind": level.kind, "id": level.id, "level": run.level}
    played = {"acts": dump_acts(pond.acts), "played": pond.days_played, "outcome": pond.outcome}
    if saves.get(name) is None:
        saves.put(name, about | played | {"date": date, "at": now})


def record_scores(saves: Saves, level: Level, pond: Pond, scores: list[int]) -> None:
    """Only a pond that the player finished has them kept. Unlimited points set no best."""
    name = _past_name(level, pond)
    record = saves.get(name)
    if record is not None:
        saves.put(name, record | {"scores": scores})
        if not pond.level.unlimited:
            saves.put("best", [max(pair) for pair in zip(scores, saves.get("best", scores))])


def past_ponds(saves: Saves) -> list[Json]:
    """The newest first, each with the name of its `record`."""
    records = [saves.get(name) | {"record": name} for name in saves.names("past.")]
    return sorted(records, key=lambda record: -record["at"])


def kept_pond(record: Json) -> KeptPond:
    level = level_for(record["level"], record["id"], record["kind"])
    return KeptPond(level, load_acts(record["acts"]), record["played"])
