from itertools import pairwise

import pytest

from minicade.studio.generate.campaign import generate_campaign
from minicade.studio.generate.candidates import Candidate, Outcome
from minicade.studio.generate.curve import DEFAULT_CURVE, read_curve
from minicade.studio.generate.pool import Pool
from minicade.studio.playtest.session import playtest
from minicade.studio.sweep import open_runner
from minicade.support.problems import InputError
from tests.puzzles import CRATES


def test_the_default_curve_rises_with_an_easier_level_after_each_hard_one():
    targets = DEFAULT_CURVE.targets(60)
    drops = [number for number, (a, b) in enumerate(pairwise(targets), 1) if b < a]
    assert drops == list(range(5, 60, 5)) and (targets[0], targets[-1]) == (8, 84)


@pytest.mark.parametrize("spec", ["10-50-20", "10, 50, 20", "１０，５０，２０", "10%..50%..20%"])
def test_a_curve_is_a_line_through_its_points_however_it_is_typed(spec):
    assert read_curve(spec).targets(5) == [10, 30, 50, 35, 20]


@pytest.mark.parametrize("spec", ["", "hard", "10-", "-5", "10-101", "10/5/2"])
def test_anything_else_is_no_curve(spec):
    with pytest.raises(InputError, match="is not a curve"):
        read_curve(spec)


def test_the_pool_picks_the_nearest_but_no_repeat_and_no_two_relatives():
    pool = Pool(taken=["old"])

    def add(mark, difficulty, parent=None, shortest=True):
        pool.add(Outcome(Candidate(mark, [], shortest, (mark,), difficulty, 24)), 1, parent)

    add("a", 20)
    add("a altered", 50, parent=pool.members[0])
    add("a", 50)
    add("old", 50)
    add("unproved", 50, shortest=False)
    add("b", 56)
    assert [member.candidate.level for member in pool.pick([20, 50])] == ["a", "b"]
    assert len(pool.pick([20, 50, 50, 50])) == 3 and pool.dropped == {"repeated": 2}


def test_an_interrupted_campaign_resumes_and_a_fresh_playtest_bears_out_its_curve(tmp_path):
    def interrupt(done, total):
        if done == 10:
            raise KeyboardInterrupt

    options = (CRATES, tmp_path, 4, "15-60")
    with pytest.raises(KeyboardInterrupt), open_runner(1, interrupt) as runner:
        generate_campaign(*options, runner=runner)
    with open_runner(1) as runner:
        campaign = generate_campaign(*options, runner=runner)
    assert runner.resumed >= 10 and campaign.gaps() == []

    totals = {"careless": 0, "casual": 0, "expert": 0}
    for level, place in zip(playtest(CRATES, tmp_path, runs=60).levels, campaign.levels):
        rates = {name: level.tallies[name].rate for name in totals}
        totals = {name: totals[name] + rates[name] for name in totals}
        assert abs(100 - 100 * sum(rates.values()) / 3 - place.target) < 15
    assert totals["careless"] + 0.3 < totals["casual"] < totals["expert"] - 0.3
