"""How creatures begin and end: spores, breeding and mutation, deaths and what they leave."""

from .feeding import has_water
from .grid import EMPTY, GRASS, MUD, NEIGHBOURS, STONE, WATER, count_beside, within_two
from .luck import deal, in_turn, pick
from .parameters import UNIT
from .species import ALGA, ANIMAL, FUNGUS, KINDS, PLANT, TRAITS, in_order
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


def reproduce(pond: Pond, phase: Phase) -> None:
    """A well-fed creature may share its energy with one offspring, on free ground it can use."""
    order, urge, mutation = deal(pond.rng), deal(pond.rng), deal(pond.rng)
    laws = pond.laws
    parents = {
        cell: creature
        for cell, creature in pond.living()
        if creature.energy >= creature.species.breeding_energy
        and urge[cell] < creature.species.breeding_chance
    }
    for cell in in_turn(list(parents), order):
        parent = parents[cell]
        species = parent.species
        reach = within_two(cell) if "drifting" in species.traits else NEIGHBOURS[cell]
        room = pond.room_for(species, reach)
        if not room:
            continue
        share = laws["division_share" if species.kind == ALGA else "birth_share"]
        energy = parent.energy * share // UNIT
        parent.energy -= energy
        traits = species.traits
        if mutation[cell] < laws["mutation_chance"]:
            traits = mutate(traits, mutation[cell], laws["max_traits"])
        child = pond.bear(species.kind, traits, energy, species.number)
        pond.put(pick(room, order[cell]), child, "born" if child.species is species else "mutated")


def mutate(traits: list[str], roll: int, most: int) -> list[str]:
    """Gain or lose one trait. With no room for another, the gain takes an old one's place."""
    trait = TRAITS[roll % len(TRAITS)]
    if trait in traits:
        return [other for other in traits if other != trait]
    if len(traits) < most:
        return in_order(traits + [trait])
    if not traits:
        return traits
    lost = traits[roll // len(TRAITS) % len(traits)]
    return in_order([other for other in traits if other != lost] + [trait])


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
