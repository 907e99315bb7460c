"""Does a trait spread? Carriers and plain creatures start level, and the pond decides."""

from dataclasses import dataclass, field
from math import sqrt
from statistics import mean, stdev

from minicade.core.rng import Rng
from minicade.core.rules import Json
from minicade.games.pond.rules.day import begin
from minicade.games.pond.rules.grid import CELL_NAMES, CELLS, STONE, WATER
from minicade.games.pond.rules.level import LEVEL_VERSION, read_level
from minicade.games.pond.tools.replays import play_until

CONTEST_DAYS = 40

_MILD = {"mean_temperature": 18.0, "year_swing": 5.0}
_DAMP = {f"{name}_humidity": 6.0 for name in ("spring", "summer", "autumn", "winter")}
_ARID = dict.fromkeys(_DAMP, 1.0)


@dataclass(frozen=True)
class Condition:
    parameters: dict[str, float] = field(default_factory=dict)
    kinds: tuple[str, ...] = ("plant", "animal", "fungus", "alga")
    pairs: int = 3  # of each kind: one carrier and one plain creature


CONDITIONS = {
    "cold": Condition({"mean_temperature": 14}),
    "hot": Condition({"mean_temperature": 22}),
    "mild": Condition(_MILD | _DAMP, ("plant", "alga"), 5),
    "arid": Condition(_MILD | _ARID | {"start_water": 4}, ("plant", "fungus"), 5),
    "flooded": Condition(_MILD | _DAMP | {"start_water": 24}, ("plant",), 5),
    "stony": Condition(_MILD | {"start_stone": 10}),
    "grazed": Condition(_MILD | {"bite": 4}, ("plant", "animal"), 6),
    "sparse": Condition(_MILD | _DAMP | {"breeding_chance": 0.1}, ("plant",), 2),
    "lean": Condition(
        _MILD | _DAMP | {"start_stone": 0, "alga_upkeep": 2.2, "alga_lifespan": 60}, ("alga",), 5
    ),
    "dim": Condition(
        _MILD | _DAMP | {"start_stone": 0, "plant_light": 1.3, "plant_lifespan": 60}, ("plant",), 3
    ),
}

# For each trait, a condition that should favour it and one that should not.
CONTRASTS = {
    "cold_hardy": ("cold", "grazed"),
    "heat_hardy": ("hot", "grazed"),
    "nocturnal": ("hot", "cold"),
    "waxy": ("arid", "lean"),
    "amphibious": ("flooded", "grazed"),
    "thorny": ("grazed", "lean"),
    "toxic": ("arid", "dim"),
    "fertile": ("sparse", "lean"),
    "long_lived": ("sparse", "lean"),
    "sleeper": ("hot", "grazed"),
    "drifting": ("arid", "grazed"),
    "social": ("flooded", "dim"),
    "hunter": ("stony", "lean"),
    "clinging": ("mild", "dim"),
}


@dataclass(frozen=True)
class Contest:
    """The carriers' mean share of the survivors, which starts at a half, and its 95% margin."""

    share: float
    margin: float


def contest_level(trait: str, condition: Condition, seed: int) -> Json:
    parameters = condition.parameters | {"mutation_chance": 0}
    level: Json = {"version": LEVEL_VERSION, "seed": seed, "parameters": parameters}
    terrain = read_level(level).terrain
    cells = [cell for cell in range(CELLS) if terrain[cell] != STONE]
    Rng.seeded("pond contest", seed).shuffle(cells)
    creatures = []
    for kind in condition.kinds:
        homes = [cell for cell in cells if (terrain[cell] == WATER) == (kind == "alga")]
        for index, cell in enumerate(homes[: 2 * min(condition.pairs, len(homes) // 2)]):
            cells.remove(cell)
            traits = [trait] if index % 2 else []
            creatures.append({"kind": kind, "at": CELL_NAMES[cell], "traits": traits})
    return level | {"creatures": creatures}


def contest(trait: str, condition: str, seeds: range) -> Contest:
    """Ponds in which nothing survives have no share, and are left out."""
    shares = []
    for seed in seeds:
        pond = begin(read_level(contest_level(trait, CONDITIONS[condition], seed)))
        if survivors := play_until(pond, [], CONTEST_DAYS).population():
            shares.append(mean(trait in creature.species.traits for creature in survivors))
    if len(shares) < 2:
        return Contest(0.5, 0.5)
    return Contest(mean(shares), 1.96 * stdev(shares) / sqrt(len(shares)))
