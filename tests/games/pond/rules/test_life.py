from collections import Counter
from itertools import combinations, combinations_with_replacement

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minicade.games.pond.rules.grid import MUD, NEIGHBOURS, cell_named
from minicade.games.pond.rules.life_cycle import mutate, would_become
from minicade.games.pond.rules.species import KINDS, TRAITS, Species, in_order
from minicade.games.pond.rules.state import Remnant
from minicade.games.pond.wording.names import name_for
from tests.games.pond.ponds import AROUND, MIDDLE, RULES, pass_days, pond_with, ringed, settler

BARREN = {"breeding_chance": 0, "fertile_chance": 0, "max_energy": 50}


def test_the_spore_table_for_every_ring_of_neighbours():
    pond = pond_with()
    for ring in combinations_with_replacement(range(6), 6):
        for cell, ground in zip(NEIGHBOURS[MIDDLE], ring):
            pond.terrain[cell] = ground
        _, water, grass, mud, stone, _ = (ring.count(ground) for ground in range(6))
        table = [
            ("fungus", mud >= 2),
            ("plant", grass >= 1 and water >= 1),
            ("animal", stone >= 1 and water >= 1),
            ("alga", water >= 4),
        ]
        expected = next((KINDS.index(kind) for kind, matches in table if matches), None)
        assert would_become(pond, MIDDLE) == expected


def test_a_spore_lies_dormant_until_the_terrain_changes():
    pond = pond_with(ringed(".", "G"))
    RULES.apply(pond, ["spore", "D4"])
    assert pass_days(pond, 3).remnants[MIDDLE].form == "dormant"
    RULES.apply(pond, ["dig", AROUND[2]])
    assert KINDS[pass_days(pond).creatures[MIDDLE].species.kind] == "plant"
    assert pond.remnants[MIDDLE] is None


def energy_after_a_day(rows, *creatures, day=2, **parameters):
    pond = pond_with(rows, BARREN | parameters, creatures=list(creatures), firstDay=day)
    first = pond.creatures[MIDDLE]
    pass_days(pond)
    return first.energy


MEADOW = ringed("G", rest="G")


@pytest.mark.parametrize(("kind", "rest"), [("plant", "G"), ("alga", "W")])
def test_plants_spread_and_algae_divide_and_pass_on_their_traits(kind, rest):
    parameters = {"mutation_chance": 0, "breeding_chance": 1}
    pond = pond_with(ringed(rest, rest=rest), parameters, creatures=[settler(kind, "D4", "waxy")])
    (_, one), (_, other) = pass_days(pond).living()
    assert one.species is other.species
    assert (abs(one.energy - other.energy) <= 1) == (kind == "alga")


def test_a_mutation_registers_a_species_once():
    parameters = {"mutation_chance": 1, "breeding_chance": 1}
    pond = pass_days(pond_with(MEADOW, parameters, creatures=[settler("plant")]))
    assert [(s.parent, len(s.traits), s.day) for s in pond.new_species()] == [(0, 1, 1)]
    pass_days(pond, 20)
    assert len({(s.kind, *s.traits) for s in pond.species}) == len(pond.species) > 10


@given(st.sets(st.sampled_from(TRAITS), max_size=3), st.integers(0, 65535))
def test_a_mutation_is_a_small_change_within_the_limit(chosen, roll):
    traits = in_order(list(chosen))
    mutated = mutate(traits, roll, 3)
    assert 1 <= len(set(traits) ^ set(mutated)) <= 2
    assert len(mutated) <= 3
    assert mutated == in_order(mutated)


def test_every_species_has_its_own_name():
    sets = [list(traits) for size in range(4) for traits in combinations(TRAITS, size)]
    names = [name_for(kind, traits) for kind in range(4) for traits in sets]
    assert len({name.en for name in names}) == len({name.zh for name in names}) == len(names)


def test_animals_bite_other_kinds_but_not_thorny_or_hidden_ones():
    def left_of(*traits):
        return energy_after_a_day(
            MEADOW, settler("plant", "D4", *traits), settler("animal", AROUND[0])
        ) - energy_after_a_day(MEADOW, settler("plant", "D4", *traits))

    assert [left_of(), left_of("thorny"), left_of("nocturnal")] == [-200, 0, 0]


def test_an_animal_walks_to_grass_and_flees_to_mud_in_the_cold():
    pond = pond_with(ringed(".", "..G"), BARREN, creatures=[settler("animal")])
    assert pass_days(pond).creatures[cell_named(AROUND[2])] is not None
    cold = BARREN | {"mean_temperature": 7, "frost_chance": 0}
    pond = pond_with(ringed(".", "G.M"), cold, creatures=[settler("animal")], firstDay=30)
    ((cell, _),) = pass_days(pond).living()
    assert (pond.terrain[cell], pond.life_changes[cell].split()[1]) == (MUD, "fled")


def test_an_animal_flees_a_hunter():
    creatures = [settler("animal"), settler("plant", AROUND[0], "hunter")]
    pond = pass_days(pond_with(MEADOW, BARREN, creatures=creatures))
    assert not any(pond.creatures[cell] for cell in NEIGHBOURS[cell_named(AROUND[0])])
    assert pond.headcount()[KINDS.index("animal")] == 1


def test_a_fungus_decomposes_a_corpse():
    pond = pond_with(parameters=BARREN | {"corpse_days": 9}, creatures=[settler("fungus")])
    pond.remnants[NEIGHBOURS[MIDDLE][0]] = Remnant("corpse", 0)
    assert pass_days(pond).remnants == [None] * 64
    assert pond.creatures[MIDDLE].energy == energy_after_a_day(None, settler("fungus"), day=1) + 300


@pytest.mark.parametrize(("kind", "partner"), [("plant", "fungus"), ("fungus", "plant")])
def test_plants_and_fungi_both_gain_from_symbiosis(kind, partner):
    together = energy_after_a_day(MEADOW, settler(kind), settler(partner, AROUND[0]))
    assert together == energy_after_a_day(MEADOW, settler(kind)) + 40


@pytest.mark.parametrize(
    ("cause", "day", "ground", "parameters"),
    [
        ("froze", 30, "G", {"frost_chance": 1}),
        ("scorched", 91, "M", {"scorch_chance": 1}),
        ("starved", 2, "G", {"plant_upkeep": 20}),
        ("aged", 2, "G", {"plant_lifespan": 1}),
    ],
)
def test_a_death_leaves_a_corpse_that_rots(cause, day, ground, parameters):
    pond = pond_with(
        ringed(ground), BARREN | parameters, creatures=[settler("plant")], firstDay=day
    )
    assert pass_days(pond).holds_corpse(MIDDLE)
    assert pond.life_changes[MIDDLE] == f"{day} {cause}"
    assert pass_days(pond).is_free(MIDDLE)


def test_a_sleeper_waits_out_the_winter():
    creatures = [settler("plant", "D4", "sleeper")]
    pond = pond_with(MEADOW, BARREN | {"frost_chance": 1}, creatures=creatures, firstDay=30)
    assert (len(pass_days(pond, 3).living()), len(pond.sleepers())) == (0, 1)
    assert (len(pass_days(pond, 6).living()), len(pond.sleepers())) == (1, 0)


def test_each_of_the_fourteen_traits_has_a_cost():
    laws = pond_with().laws
    plain = Species(0, 0, [], None, 0, laws)
    assert len(TRAITS) == 14
    assert all(Species(0, 0, [trait], None, 0, laws).upkeep > plain.upkeep for trait in TRAITS)


def test_two_parents_are_equally_likely_to_win_the_one_free_cell():
    rows = ["W" * 8] * 8
    rows[0] = "GGGWWWWW"
    winners = Counter()
    for seed in range(400):
        creatures = [settler("plant", "A1", "waxy"), settler("plant", "C1", "thorny")]
        parameters = {"breeding_chance": 1, "mutation_chance": 0}
        pond = pass_days(pond_with(rows, parameters, creatures=creatures, seed=seed))
        winners[pond.creatures[1].species.traits[0]] += 1
    assert 170 <= winners["waxy"] <= 230
