import pytest

from minicade.games.pond.rules.day import begin
from minicade.games.pond.rules.grid import GRASS, MUD
from minicade.games.pond.rules.parameters import PARAMETERS, laws_for
from minicade.games.pond.rules.scores import lost_terrains, resilience, score, stability, surprise
from minicade.games.pond.tools.replays import play_until
from tests.games.pond.ponds import RULES, pass_days, pond_with, ringed, settler

LAWS = laws_for({})


def test_stability_compares_seasons_and_ignores_daily_flicker():
    assert stability([[10] * 40], LAWS, first_day=5) == 100
    assert stability([[8, 12] * 20], LAWS, first_day=5) == 100
    assert stability([([20] * 10 + [5] * 10) * 2], LAWS, first_day=5) == 25


@pytest.mark.parametrize(("afterwards", "expected"), [(20, 100), (30, 100), (12, 50), (4, 0)])
def test_resilience_is_the_share_of_the_worst_fall_regained(afterwards, expected):
    assert resilience([[20] * 10 + [4] * 5 + [afterwards] * 20], LAWS) == expected


def test_a_kind_that_dies_out_weighs_by_its_fall():
    assert resilience([[30, 0] + [30] * 20, [10] + [0] * 21], LAWS) == 75


def test_surprise_is_half_new_species_and_half_distance():
    cases = [(0, 0), (12, 0), (0, 64), (36, 32)]
    assert [surprise(*case, LAWS) for case in cases] == [0, 25, 50, 62]


def test_a_dead_pond_scores_low_on_all_three():
    level = {"version": 1, "seed": 3, "map": ringed("G", rest="G"), "creatures": [settler("plant")]}
    pond = pass_days(RULES.start(level | {"parameters": {"frost_chance": 0.03}}), 99)
    alive = tuple(score(pond, play_until(begin(pond.level), [], 99)))
    pond.creatures, pond.remnants = [None] * 64, [None] * 64
    dead = tuple(score(pass_days(pond), play_until(begin(pond.level), [], 100)))
    assert max(dead) <= 15 < min(alive)


def test_a_pond_that_never_lived_scores_nothing():
    pond = pass_days(pond_with(), 30)
    assert tuple(score(pond, pond)) == (0, 0, 0)


def test_ice_counts_as_water():
    assert lost_terrains(pond_with(ringed("I"))) == [GRASS, MUD]


@pytest.mark.parametrize("end", ["low", "high"])
def test_no_parameter_breaks_the_game_at_the_end_of_its_range(end):
    creatures = [
        settler(*one)
        for one in zip(("plant", "animal", "fungus", "alga"), ("D4", "D5", "E4", "C3"))
    ]
    for name, parameter in PARAMETERS.items():
        level = {"version": 1, "seed": 1, "parameters": {name: getattr(parameter, end)}}
        if not name.startswith("start_"):
            level |= {"map": ringed("G", "GGGMWW", "G"), "creatures": creatures}
        pond = pass_days(RULES.start(level), 4)
        assert all(0 <= value <= 100 for value in score(pond, pond)), name
