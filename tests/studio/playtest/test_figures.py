from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minicade.studio.playtest.plan import Band, Plan, Player, Trial
from minicade.studio.playtest.results import LevelResult, Results
from minicade.studio.playtest.tally import Ending, Tally, median
from minicade.studio.sweep import IN_PROCESS

GAMES = st.lists(st.tuples(st.booleans(), st.sampled_from("abc"), st.integers(0, 4)), min_size=1)


def tally_of(games, first=0):
    tally = Tally()
    for number, (won, reason, moves) in enumerate(games, first):
        tally.record(number, won, Ending(reason, seconds=moves, stars=moves % 3), moves)
    return tally


def results_of(wins, runs=400, band=None, series=None, plan=None):
    plan = plan or Plan([Player("casual", "", None)])
    levels = [
        LevelResult(
            Trial(str(place + 1), [None], series=series[place] if series else "", band=band),
            {"casual": Tally(runs, count)},
        )
        for place, count in enumerate(wins)
    ]
    return Results("game", plan.players, plan.spike, runs, 0, IN_PROCESS, levels)


@given(GAMES, st.integers(0, 20))
def test_a_tally_does_not_depend_on_how_the_runs_were_split(games, cut):
    joined, whole = tally_of(games[:cut]), tally_of(games)
    joined.add(tally_of(games[cut:], cut))
    assert joined == whole
    assert (joined.reasons(), joined.typical_loss()) == (whole.reasons(), whole.typical_loss())


def test_the_typical_loss_is_of_median_length_and_has_the_commonest_reason():
    games = [(False, "a", 5), (True, "b", 5), (False, "b", 9), (False, "b", 1), (False, "b", 4)]
    assert tally_of(games).typical_loss() == 4
    assert tally_of([(True, "a", 1)]).typical_loss() is None
    assert median(Counter({1: 1, 7: 5, 30: 2})) == 7


def test_a_spike_is_a_large_and_sure_fall_within_a_series():
    def spikes(*arguments, **options):
        return [spike.level.trial.id for spike in results_of(*arguments, **options).spikes()]

    assert spikes([400, 380, 200, 390, 310]) == ["3"]
    assert spikes([9, 4], runs=10) == []
    assert spikes([400, 100], series="ab") == []
    plan = Plan([Player("casual", "", None)])
    assert spikes([400, 100], plan=replace(plan, spike=None)) == []
    assert spikes([400, 100], plan=Plan([Player("casual", "", None, minds_spikes=False)])) == []


@pytest.mark.parametrize(
    ("wins", "fault"), [(100, "too hard"), (195, None), (220, None), (320, "too easy")]
)
def test_a_level_is_outside_its_band_only_if_its_whole_interval_is(wins, fault):
    results = results_of([wins], band=Band("casual", 0.5, 0.6))
    assert results.ok == (fault is None)
    assert [fault in words.en for _, words in results.faults()] == [True] * bool(fault)
