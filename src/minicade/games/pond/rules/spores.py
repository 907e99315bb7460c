"""What spores become, and when sleepers wake."""

from .grid import GRASS, MUD, STONE, WATER, count_beside
from .species import ALGA, ANIMAL, FUNGUS, KINDS, PLANT
from .state import Creature, Phase, Pond, Remnant
from .weather import temperatures

# The first match decides. How many of each neighbour it takes is `<kind>_needs_<terrain>`.
SPORE_TABLE = (
    (FUNGUS, ((MUD, "fungus_needs_mud"),)),
    (PLANT, ((GRASS, "plant_needs_grass"), (WATER, "plant_needs_water"))),
    (ANIMAL, ((STONE, "animal_needs_stone"), (WATER, "animal_needs_water"))),
    (ALGA, ((WATER, "alga_needs_water"),)),
)


def would_become(pond: Pond, cell: int) -> int | None:
    """The kind that the land around a cell hatches as it is now, or None."""
    for kind, needs in SPORE_TABLE:
        if all(count_beside(pond.terrain, cell, ground) >= pond.laws[n] for ground, n in needs):
            return kind
    return None


def wake(pond: Pond, phase: Phase) -> None:
    for cell, remnant in enumerate(pond.remnants):
        if remnant is None or remnant.form == "corpse":
            continue
        if remnant.sleeper is None:
            _hatch(pond, cell, remnant)
        elif remnant.since < pond.day and _is_mild(pond, cell, remnant.sleeper):
            pond.put(cell, remnant.sleeper, "woke")


def _hatch(pond: Pond, cell: int, spore: Remnant) -> None:
    kind = would_become(pond, cell)
    if kind is not None:
        creature = pond.bear(kind, [], pond.laws["hatch_energy"], None)
        pond.put(cell, creature, "hatched_" + KINDS[kind])
    elif spore.form == "spore":
        pond.put(cell, Remnant("dormant", pond.day), "unmatched")


def _is_mild(pond: Pond, cell: int, sleeper: Creature) -> bool:
    """The night just past was well above its cold limit, and noon was within its heat limit."""
    noon = temperatures(pond, pond.day, "day")[cell]
    warm_enough = pond.temperature[cell] >= sleeper.species.cold_limit + pond.laws["waking_margin"]
    return warm_enough and noon <= sleeper.species.heat_limit
