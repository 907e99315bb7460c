"""Reproduction and mutation."""

from .grid import NEIGHBOURS, WITHIN_TWO
from .luck import deal, in_turn, pick
from .parameters import UNIT
from .species import ALGA, TRAITS, in_order
from .state import Phase, Pond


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
        reach = WITHIN_TWO if "drifting" in species.traits else NEIGHBOURS
        room = pond.room_for(species, reach[cell])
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
