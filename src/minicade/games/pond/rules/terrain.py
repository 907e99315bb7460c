"""The 12 terrain rules."""

from collections.abc import Callable
from dataclasses import dataclass

from .grid import EMPTY, GRASS, ICE, MUD, NEIGHBOURS, STONE, WATER, count_beside
from .luck import CERTAIN, deal
from .parameters import UNIT
from .state import Phase, Pond


class Site:
    """One cell, in the words that the rules use."""

    def __init__(self, pond: Pond, cell: int) -> None:
        self.pond = pond
        self.cell = cell

    def above(self, limit: str) -> bool:
        return self.pond.temperature[self.cell] > self.pond.laws[limit]

    def below(self, limit: str) -> bool:
        return self.pond.temperature[self.cell] < self.pond.laws[limit]

    def humid(self, limit: str) -> bool:
        return self.pond.humidity[self.cell] >= self.pond.laws[limit]

    def touches(self, ground: int) -> bool:
        return count_beside(self.pond.terrain, self.cell, ground) > 0

    def has(self, ground: int, least: str) -> bool:
        return count_beside(self.pond.terrain, self.cell, ground) >= self.pond.laws[least]


@dataclass(frozen=True)
class TerrainRule:
    """Where it applies, a rule fires with the chance in the parameter `<name>_chance`."""

    name: str
    phase: Phase
    before: int
    after: int
    applies: Callable[[Site], bool]


# fmt: off
TERRAIN_RULES = [
    TerrainRule("evaporation", "day", WATER, EMPTY, lambda site:
                site.above("evaporation_above") and not site.has(WATER, "evaporation_water")),
    TerrainRule("condensation", "day", EMPTY, WATER, lambda site:
                site.humid("condensation_humidity")),
    TerrainRule("thawing", "day", ICE, WATER, lambda site:
                site.above("thawing_above")),
    TerrainRule("spreading", "day", EMPTY, GRASS, lambda site:
                site.above("growing_above") and site.touches(GRASS) and not site.touches(STONE)),
    TerrainRule("silting", "day", GRASS, MUD, lambda site:
                site.has(WATER, "silting_water")),
    TerrainRule("overgrowing", "day", MUD, GRASS, lambda site:
                site.above("growing_above") and site.has(GRASS, "overgrowing_grass")),
    TerrainRule("baking", "day", MUD, EMPTY, lambda site:
                site.above("baking_above") and not site.has(WATER, "baking_water")),
    TerrainRule("shading", "day", GRASS, EMPTY, lambda site:
                site.touches(STONE)),
    TerrainRule("sinking", "day", MUD, WATER, lambda site:
                site.has(WATER, "sinking_water")),
    TerrainRule("freezing", "night", WATER, ICE, lambda site:
                site.below("freezing_below")),
    TerrainRule("withering", "night", GRASS, EMPTY, lambda site:
                site.below("withering_below")),
    TerrainRule("dew", "night", EMPTY, WATER, lambda site:
                site.humid("dew_humidity") and site.touches(STONE)),
]
# fmt: on
RULE_NAMES = [rule.name for rule in TERRAIN_RULES]


def chance_of(pond: Pond, rule: TerrainRule) -> int:
    """Much water halves condensation, and little water halves evaporation."""
    laws = pond.laws
    chance = laws[rule.name + "_chance"]
    if rule.name == "condensation":
        damped = _water(pond) >= laws["much_water"]
    else:
        damped = rule.name == "evaporation" and _water(pond) <= laws["little_water"]
    return chance * laws["water_damping"] // UNIT if damped else chance


def _water(pond: Pond) -> int:
    return pond.terrain.count(WATER) + pond.terrain.count(ICE)


def change_terrain(pond: Pond, phase: Phase) -> None:
    """Every free cell is judged on the terrain as it stood, and then all change together."""
    luck = deal(pond.rng)
    # Rules for one terrain take separate stretches of the roll, so that none hides another.
    stretches: dict[int, list[tuple[int, int, TerrainRule]]] = {}
    for rule in TERRAIN_RULES:
        if rule.phase == phase:
            earlier = stretches.setdefault(rule.before, [])
            start = sum([pond.laws[other.name + "_chance"] for _, _, other in earlier])
            earlier.append((start, chance_of(pond, rule), rule))
    fired = []
    for cell, ground in enumerate(pond.terrain):
        for start, chance, rule in stretches.get(ground, ()):
            lucky = (luck[cell] - start) % CERTAIN < chance
            if lucky and pond.is_free(cell) and rule.applies(Site(pond, cell)):
                fired.append((cell, rule))
                break
    for cell, rule in fired:
        pond.reshape(cell, rule.after, rule.name)
        pond.rule_counts[rule.name] = pond.rule_counts.get(rule.name, 0) + 1
        if rule.name == "evaporation":
            for other in NEIGHBOURS[cell]:
                pond.pulse[other] += pond.laws["pulse_humidity"]
