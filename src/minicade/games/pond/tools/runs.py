"""One pond, left alone."""

from collections.abc import Mapping
from dataclasses import asdict

from minicade.core.rng import Rng
from minicade.core.rules import Json
from minicade.support.problems import refusing_bad_level

from ..rules.acts import act, as_move, choices
from ..rules.day import begin
from ..rules.grid import TERRAINS
from ..rules.level import FULL_GAME, LEVEL_VERSION, Level, read_level
from ..rules.parameters import UNIT
from ..rules.scores import SCORES, lost_terrains, score
from ..rules.species import KINDS
from ..rules.state import Pond
from ..rules.terrain import RULE_NAMES
from ..rules.weather import daily_mean
from ..wording.names import species_name
from .replays import play_until


def random_level(
    seed: int, days: int = FULL_GAME, parameters: Mapping[str, float] | None = None
) -> Level:
    data = {"version": LEVEL_VERSION, "seed": seed, "days": days}
    with refusing_bad_level():
        return read_level(data | {"parameters": dict(parameters or {})})


def drop_at_random(pond: Pond) -> None:
    rng = Rng.seeded("pond spores", pond.level.seed)
    while pond.free_spores and (places := choices(pond, "spore")):
        act(pond, as_move("spore", rng.choice(places)))


def left_alone(level: Level) -> Pond:
    """The pond on its last day, after its free spores were dropped at random."""
    pond = begin(level)
    drop_at_random(pond)
    return play_until(pond, [], level.days)


def run_pond(
    seed: int, days: int = FULL_GAME, parameters: Mapping[str, float] | None = None
) -> Json:
    """What `minicade pond run --json` prints. Raises `InputError`."""
    level = random_level(seed, days, parameters)
    pond = left_alone(level)
    untouched = play_until(begin(level), [], days)
    return {
        "seed": seed,
        "days": [
            {
                "day": day,
                "temperature": daily_mean(level.laws, day) / UNIT,
                "terrain": dict(zip(TERRAINS, row)),
                "creatures": dict(zip(KINDS, row[len(TERRAINS) :])),
            }
            for day, row in enumerate(pond.census, 1)
        ],
        "ruleCounts": {rule: pond.rule_counts.get(rule, 0) for rule in RULE_NAMES},
        "species": [
            {
                "name": asdict(species_name(species)),
                "kind": KINDS[species.kind],
                "traits": species.traits,
                "parent": species.parent,
                "day": species.day,
            }
            for species in pond.species
        ],
        "lostTerrain": [TERRAINS[ground] for ground in lost_terrains(pond)],
        "report": dict(zip(SCORES, score(pond, untouched))),
    }
