"""Hunger, age, frost and heat, and what is left afterwards."""

from .feeding import has_water
from .grid import EMPTY, GRASS
from .luck import deal
from .parameters import UNIT
from .state import Creature, Phase, Pond, Remnant


def spend_energy(pond: Pond, phase: Phase) -> None:
    """Living costs energy, and more in dry air with no water at hand."""
    laws = pond.laws
    for cell, creature in pond.living():
        creature.age += 1
        creature.energy -= creature.species.upkeep
        dry = pond.humidity[cell] < laws["thirst_humidity"]
        if dry and "waxy" not in creature.species.traits and not has_water(pond, cell):
            creature.energy -= laws["thirst"]


def settle_deaths(pond: Pond, phase: Phase) -> None:
    luck = deal(pond.rng)
    for cell, creature in pond.living():
        cause = _cause_of_death(pond, cell, creature, luck[cell])
        if cause in ("froze", "scorched") and "sleeper" in creature.species.traits:
            pond.put(cell, Remnant("dormant", pond.day, creature), "slept")
        elif cause is not None:
            pond.put(cell, Remnant("corpse", pond.day), cause)


def _cause_of_death(pond: Pond, cell: int, creature: Creature, roll: int) -> str | None:
    """Each degree beyond a creature's limit adds to its chance of dying."""
    species, temperature = creature.species, pond.temperature[cell]
    if creature.energy <= 0:
        return "eaten" if creature.bitten else "starved"
    if creature.age >= species.lifespan:
        return "aged"
    if roll < (species.cold_limit - temperature) * pond.laws["frost_chance"] // UNIT:
        return "froze"
    if roll < (temperature - species.heat_limit) * pond.laws["scorch_chance"] // UNIT:
        return "scorched"
    return None


def rot_corpses(pond: Pond, phase: Phase) -> None:
    """A corpse rots away, and may leave bare ground green."""
    luck = deal(pond.rng)
    last_day = pond.day - pond.laws["corpse_days"]
    for cell, remnant in enumerate(pond.remnants):
        if remnant is not None and remnant.form == "corpse" and remnant.since <= last_day:
            pond.put(cell, None, "rotted")
            if pond.terrain[cell] == EMPTY and luck[cell] < pond.laws["compost_chance"]:
                pond.reshape(cell, GRASS, "composted")
