"""Every built-in deal, measured again on playouts that had no part in making it."""

from itertools import pairwise
from statistics import fmean

import pytest

from minicade.core.rng import stable_hash
from minicade.games.cats.rules import CatsRules
from minicade.games.cats.rules.deal import deal_seed, decode
from minicade.games.cats.tools.deals import baked_deals
from minicade.games.cats.tools.deals.generate import generate
from minicade.games.cats.tools.deals.playouts import Playouts
from minicade.games.cats.tools.deals.playtest import find_win
from minicade.games.cats.tools.packs import read_world
from minicade.studio.sweep import Runner
from tests.games.cats.tools.deals.piles import replay

BANDS = [(0.95, 1.0), (0.90, 0.95), (0.80, 0.90), (0.70, 0.80), (0.60, 0.70), (0.50, 0.60)]
BANDS.append((0.0, 0.01))  # the challenge
CITY_IDS = ["beijing", "tokyo", "bangkok", "seoul", "singapore", "istanbul"]


@pytest.fixture(scope="module")
def shipped():
    def forbid(done, total):
        pytest.fail("the built-in deals are out of date: run `minicade cats bake`")

    world, _ = read_world(None)
    deals, warnings = baked_deals(world, Runner(progress=forbid))
    assert warnings == []
    return {city.id: ([e.id for e in city.elements], deals[city.id]) for city in world.cities}


def certify(level, low, high):
    """Check the winning order and the band, and give the attentive player's tally."""
    assert replay(level, find_win(level).solution).is_cleared()
    table, seed = CatsRules().start(level), stable_hash("fresh", level["seed"])
    playouts = Playouts(table.pile.beneath)
    interval = playouts.play(table.kinds, seed, 20_000).interval
    assert low <= interval[0] and interval[1] <= high
    return playouts.play(table.kinds, seed, 4096, attentive=True)


@pytest.mark.parametrize("city_id", CITY_IDS)
def test_every_level_deal_is_certified(city_id, shipped):
    element_ids, deals = shipped[city_id]
    attentive, seen = [], set()
    for number, (codes, band) in enumerate(zip(deals.levels, BANDS, strict=True), 1):
        levels = [decode(code, element_ids) for code in codes]
        assert [level["seed"] for level in levels] == [
            deal_seed(city_id, number, attempt) for attempt in range(1, 17)
        ]
        attentive.append([certify(level, *band) for level in levels])
        seen |= {piece["elementId"] for level in levels for piece in level["pieces"]}
    means = [fmean(tally.rate for tally in tallies) for tallies in attentive]
    assert all(later < earlier for earlier, later in pairwise(means[2:]))
    assert all(tally.interval[1] <= 0.85 for tally in attentive[5])
    assert seen == set(element_ids)


def test_cities_grow_and_the_casual_player_can_lose(shipped):
    sizes = [
        [len(decode(codes[0], ids)["pieces"]) for codes in deals.levels]
        for ids, deals in shipped.values()
    ]
    assert sizes[0] == [18, 21, 24, 27, 30, 33, 120]
    assert sizes[-1][5:] == [120, 210]
    assert all(a < b for earlier, later in pairwise(sizes) for a, b in zip(earlier, later))
    casual = [deals.casual_rates for _, deals in shipped.values()]
    assert all(0.75 <= rates[5] <= 0.9 for rates in casual[3:])
    assert all(0.2 <= rates[6] <= 0.6 for rates in casual)


def test_the_daily_pool_holds_a_year_of_certified_deals(shipped):
    pool = {code: ids for ids, deals in shipped.values() for code in deals.daily}
    assert len(pool) >= 366
    assert list(shipped) == CITY_IDS
    for code, element_ids in pool.items():
        assert certify(decode(code, element_ids), 0.5, 0.6).interval[1] <= 0.85


def test_a_seed_keeps_giving_the_same_deal(shipped):
    element_ids, deals = shipped["beijing"]
    for level, codes in zip(read_world(None)[0].cities[0].levels[:6], deals.levels):
        made = generate(level, deal_seed("beijing", level.number, 1), element_ids)
        assert made.deal == decode(codes[0], element_ids)
