"""How creatures gain energy: photosynthesis, and what each does in its turn."""

from .grid import EMPTY, GRASS, MUD, NEIGHBOURS, STONE, WATER, count_beside
from .luck import Luck, deal, in_turn, pick
from .parameters import UNIT
from .species import ALGA, ANIMAL, FUNGUS, PLANT
from .state import Creature, Phase, Pond


def feed(pond: Pond, cell: int, creature: Creature, food: int) -> None:
    """Each neighbour of the same kind takes away a share of the food."""
    species = creature.species
    share = UNIT
    for other in NEIGHBOURS[cell]:
        rival = pond.creatures[other]
        if rival is not None and rival.species.kind == species.kind:
            share -= species.crowding
    if share > 0:
        creature.energy = min(pond.laws["max_energy"], creature.energy + food * share // UNIT)


def has_water(pond: Pond, cell: int) -> bool:
    return pond.terrain[cell] == WATER or count_beside(pond.terrain, cell, WATER) > 0


def photosynthesise(pond: Pond, phase: Phase) -> None:
    """Light is weaker in the cold, in a stone's shade and on poor ground."""
    laws = pond.laws
    for cell, creature in pond.living():
        species, ground = creature.species, pond.terrain[cell]
        if species.kind not in (PLANT, ALGA):
            continue
        light = laws["plant_light" if species.kind == PLANT else "alga_light"]
        thrives = ground != EMPTY and ground in species.habitat
        warmth = pond.temperature[cell] * UNIT // laws["full_light_above"]
        light = light * max(laws["least_light"], min(UNIT, warmth)) // UNIT
        if pond.is_too_shady(species, cell):
            light = light * laws["stone_shade"] // UNIT
        feed(pond, cell, creature, light if thrives else light * laws["poor_ground"] // UNIT)


def take_turns(pond: Pond, phase: Phase) -> None:
    """Those who are up in this phase act once each, in an order that luck decides."""
    luck = deal(pond.rng)
    actors = {cell: creature for cell, creature in pond.living() if _is_up(creature, phase)}
    for cell in in_turn(list(actors), luck):
        creature = actors[cell]
        if creature.energy <= 0:
            continue
        _use_traits(pond, cell, creature, phase, luck)
        if creature.species.kind == ANIMAL:
            if not _flee(pond, cell, creature, luck):
                _forage(pond, cell, creature, phase, luck)
        elif creature.species.kind == FUNGUS:
            _decompose(pond, cell, creature, luck)
        elif creature.species.kind == PLANT and has_water(pond, cell):
            feed(pond, cell, creature, pond.laws["plant_drink"])
        elif creature.species.kind == ALGA and count_beside(pond.terrain, cell, MUD):
            feed(pond, cell, creature, pond.laws["alga_silt"])


def _is_up(creature: Creature, phase: Phase) -> bool:
    return ("nocturnal" in creature.species.traits) == (phase == "night")


def _beside(pond: Pond, cell: int) -> list[Creature]:
    creatures = pond.creatures
    return [one for other in NEIGHBOURS[cell] if (one := creatures[other]) is not None]


def _use_traits(pond: Pond, cell: int, creature: Creature, phase: Phase, luck: Luck) -> None:
    traits, laws = creature.species.traits, pond.laws
    if "clinging" in traits and count_beside(pond.terrain, cell, STONE):
        feed(pond, cell, creature, laws["clinging_food"])
    if "toxic" in traits:
        for victim in _beside(pond, cell):
            if "toxic" not in victim.species.traits:
                victim.energy -= laws["toxic_harm"]
    if "hunter" in traits:
        prey = [one for one in _prey(pond, cell, phase) if "hunter" not in one.species.traits]
        if prey:
            _bite(pond, cell, creature, prey[luck[cell] % len(prey)], laws["hunter_bite"])


def _prey(pond: Pond, cell: int, phase: Phase) -> list[Creature]:
    """Thorns stop every bite, and nocturnal creatures lie hidden by day."""
    return [
        one
        for one in _beside(pond, cell)
        if one.energy > 0
        and "thorny" not in one.species.traits
        and (phase == "night" or _is_up(one, phase))
    ]


def _bite(pond: Pond, cell: int, eater: Creature, victim: Creature, size: int) -> None:
    taken = min(size, victim.energy)
    victim.energy -= taken
    victim.bitten = victim.energy <= 0
    feed(pond, cell, eater, taken * pond.laws["bite_kept"] // UNIT)


def _decompose(pond: Pond, cell: int, fungus: Creature, luck: Luck) -> None:
    """A fungus lives on mud and litter, eats a corpse, and trades with each plant beside it."""
    laws = pond.laws
    grounds = [pond.terrain[other] for other in NEIGHBOURS[cell]] + [pond.terrain[cell]]
    food = laws["fungus_mud"] * min(grounds.count(MUD), laws["fungus_reach"])
    food += laws["fungus_litter"] * min(grounds.count(GRASS), laws["fungus_reach"])
    corpses = [other for other in NEIGHBOURS[cell] if pond.holds_corpse(other)]
    if corpses:
        pond.put(pick(corpses, luck[cell]), None, "decomposed")
        food += laws["fungus_corpse"]
    for partner in _beside(pond, cell):
        if partner.species.kind == PLANT and partner.energy > 0:
            partner.energy = min(laws["max_energy"], partner.energy + laws["symbiosis"])
            food += laws["symbiosis"]
    feed(pond, cell, fungus, food)


def _danger(pond: Pond, cell: int, animal: Creature) -> int:
    """Degrees beyond bearing, and `hunter_fear` more for each hunter beside the cell."""
    danger = animal.species.discomfort(pond.temperature[cell])
    if "hunter" not in animal.species.traits:
        hunters = [one for one in _beside(pond, cell) if "hunter" in one.species.traits]
        danger += pond.laws["hunter_fear"] * len(hunters)
    return danger


def _flee(pond: Pond, cell: int, animal: Creature, luck: Luck) -> bool:
    here = _danger(pond, cell, animal)
    ways = pond.room_for(animal.species, NEIGHBOURS[cell]) if here else []
    dangers = [_danger(pond, way, animal) for way in ways]
    if not ways or min(dangers) >= here:
        return False
    safest = [way for way, danger in zip(ways, dangers) if danger == min(dangers)]
    _walk(pond, cell, pick(safest, luck[cell]), "fled")
    return True


def _forage(pond: Pond, cell: int, animal: Creature, phase: Phase, luck: Luck) -> None:
    """Bite a neighbour of another kind. Failing that, take a step, and graze any grass there."""
    meals = [one for one in _prey(pond, cell, phase) if one.species.kind != ANIMAL]
    if meals:
        _bite(pond, cell, animal, meals[luck[cell] % len(meals)], pond.laws["bite"])
        return
    here = _danger(pond, cell, animal)
    ways = pond.room_for(animal.species, NEIGHBOURS[cell])
    ways = [way for way in ways if _danger(pond, way, animal) <= here]
    pasture = [way for way in ways if pond.terrain[way] == GRASS]
    if pasture or (ways and pond.terrain[cell] != GRASS):
        cell = _walk(pond, cell, pick(pasture or ways, luck[cell]), "foraged")
    if pond.terrain[cell] == GRASS:
        feed(pond, cell, animal, pond.laws["graze"])
        if luck[cell] < pond.laws["graze_bare_chance"]:
            pond.reshape(cell, EMPTY, "grazed")


def _walk(pond: Pond, cell: int, target: int, cause: str) -> int:
    pond.put(target, pond.creatures[cell], cause)
    pond.put(cell, None, "left")
    return target
