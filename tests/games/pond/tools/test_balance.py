"""Quick guards on the balance. benchmarks/pond_life.py measures it on many more ponds."""

from collections import Counter
from itertools import combinations
from statistics import correlation, mean

import pytest

from benchmarks.pond_planting import place_well
from benchmarks.pond_ripples import ripples
from benchmarks.pond_selection import CONTRASTS, contest
from minicade.games.pond.rules.day import begin
from minicade.games.pond.rules.scores import score
from minicade.games.pond.rules.species import TRAITS
from minicade.games.pond.tools.replays import play_until
from minicade.games.pond.tools.runs import random_level
from minicade.games.pond.tools.sweeps import sweep_ponds


def planted(seed, **parameters):
    pond = begin(random_level(seed, parameters=parameters))
    place_well(pond)
    return pond


def test_most_ponds_keep_water_grass_and_mud_and_no_rule_is_dead():
    sweep = sweep_ponds(range(80))
    assert 0.8 <= sweep["coexistence"] <= 0.92
    assert sweep["deadRules"] == []


def test_well_planted_ponds_are_lively_and_varied():
    ponds = [planted(seed) for seed in range(50)]
    assert mean(max(ripples(play_until(pond, [], 50))) >= 4 for pond in ponds) >= 0.5
    ponds = [play_until(pond, [], 100) for pond in ponds]
    lively = [pond for pond in ponds if pond.population() and len(pond.new_species()) >= 3]
    assert len(lively) >= 0.7 * len(ponds)
    leaders = Counter(pond.headcount().index(max(pond.headcount())) for pond in lively)
    assert all(0.05 <= leaders[kind] / len(lively) <= 0.6 for kind in range(4))
    scores = [score(pond, play_until(begin(pond.level), [], 100)) for pond in lively]
    assert all(abs(correlation(*pair)) <= 0.8 for pair in combinations(zip(*scores), 2))


def test_cold_ponds_come_to_favour_cold_hardy_creatures():
    def hardy_share(degrees):
        ponds = [play_until(planted(seed, mean_temperature=degrees), [], 80) for seed in range(25)]
        return mean("cold_hardy" in one.species.traits for p in ponds for one in p.population())

    assert hardy_share(12) > 2 * hardy_share(20)


@pytest.mark.parametrize("trait", TRAITS)
def test_a_trait_spreads_in_one_condition_and_declines_in_another(trait):
    kind, harsh = (contest(trait, condition, range(10)).share for condition in CONTRASTS[trait])
    assert kind > 0.5 > harsh
