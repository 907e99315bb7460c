import re
from collections import Counter
from dataclasses import replace

import pytest

from minicade.core.text import say
from minicade.games.cats.tools.deals.batch_baking import bake_batch
from minicade.games.cats.tools.deals.batches import BatchSpec
from minicade.games.cats.tools.deals.generate import generate
from minicade.games.cats.tools.deals.playtest import find_win, playtest
from minicade.games.cats.tools.model import Level
from tests.games.cats.tools.deals.piles import IDS, replay


def bake(level):
    return bake_batch(BatchSpec("lisbon", tuple(IDS), level))


@pytest.mark.parametrize(
    ("level", "low", "high"),
    [
        (Level(6, (3,) * 12, 4, "high", target=0.2), 0.15, 0.25),
        (Level(2, (6, 3, 9, 3, 3, 3), 3, "low", target=(0.7, 0.74)), 0.7, 0.74),
        (Level(6, (15,) * 14, 8, "high"), 0.5, 0.6),
        (Level(6, (42,) * 5 + (39,) * 10, 20, "high"), 0.5, 0.6),
    ],
)
def test_own_targets_and_large_piles_are_certified(level, low, high):
    candidate = generate(level, 1, IDS)
    deal, fresh = candidate.deal, playtest(candidate.deal, 20_000)
    assert candidate.verdict == "certified"
    assert low <= fresh.reference.interval[0] and fresh.reference.interval[1] <= high
    assert level.number != 6 or fresh.attentive.rate <= 0.85
    assert sorted(Counter(p["elementId"] for p in deal["pieces"]).values()) == sorted(level.pieces)
    assert replay(deal, find_win(deal).solution).is_cleared()


def test_a_level_too_easy_for_its_default_band_ships_with_a_warning():
    batch = bake(Level(6, (3,) * 3, 2, "low"))
    assert [deal.pass_rate for deal in batch.deals] == [1.0] * 16
    assert "too easy" in say(batch.complaint, "en")
    assert "太容易" in say(batch.complaint, "zh")


def test_a_target_out_of_reach_is_refused_with_a_change_that_works():
    level = Level(6, (3,) * 3, 2, "low", target=(0.2, 0.3))
    batch = bake(level)
    assert batch.deals == ()
    kinds = int(re.search(r"set elementCount to (\d+)", batch.complaint.en)[1])
    advised = bake(replace(level, pieces=(3,) * kinds))
    assert (len(advised.deals), advised.complaint) == (16, None)


def test_a_level_that_stays_too_hard_is_refused(monkeypatch):
    monkeypatch.setattr("minicade.games.cats.tools.deals.batch_baking.LAYOUTS", 2)
    monkeypatch.setattr("minicade.games.cats.tools.deals.advice._TRIAL_LAYOUTS", 1)
    monkeypatch.setattr("minicade.games.cats.tools.deals.steering._ROUNDS", 1)
    batch = bake(Level(1, (9,) * 12, 6, "medium"))
    assert batch.deals == ()
    assert re.search(r"too hard.* 2 layouts.*worked in a trial", batch.complaint.en)


def test_shares_that_make_no_pile_are_named():
    batch = bake(Level(3, (3,) * 9, 2, "high", shares=(0.1, 0.9)))
    assert batch.deals == ()
    assert re.search(r"3/24 tiles.*remove layerShares", batch.complaint.en)
