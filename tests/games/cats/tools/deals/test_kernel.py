"""The kernel against the players as the manual describes them, on the game's own rules."""

import pytest

from minicade.core.rng import Rng
from minicade.games.cats.rules import CatsRules, pick
from minicade.games.cats.rules.table import TRAY_SLOTS
from minicade.games.cats.tools.deals.playouts import Playouts
from minicade.studio.statistics import wilson_interval
from tests.games.cats.tools.deals.piles import pile, scattered, tower

BOTH_PLAYERS = pytest.mark.parametrize("attentive", [False, True])


def choices(table, attentive):
    free = table.pickable()
    held = {tile: len(table.in_tray(table.kinds[tile])) for tile in free}
    kinds = [table.kinds[tile] for tile in free]
    triples = [
        tile
        for tile in free
        if attentive
        and held[tile] + kinds.count(table.kinds[tile]) >= 3
        and len(table.tray) + 2 - held[tile] <= TRAY_SLOTS
    ]
    return triples or [t for t in free if held[t] == 2] or [t for t in free if held[t]] or free


def kernel_for(level):
    table = CatsRules().start(level)
    return Playouts(table.pile.beneath), table.kinds


@BOTH_PLAYERS
@pytest.mark.parametrize(
    ("pieces", "side"), [([3] * 7, 30), ([3] * 9 + [6], 50), ([15] * 5, 60), ([4, 3, 5, 3], 25)]
)
def test_every_pick_follows_the_players_rule_and_the_tally_counts_them(pieces, side, attentive):
    level = scattered(pieces, side, seed=1)
    playouts, kinds = kernel_for(level)
    games, wins = playouts.games(kinds, 5, attentive), 0
    for order in games:
        table = CatsRules().start(level)
        for tile in order:
            assert tile in choices(table, attentive)
            pick(table, tile)
        assert not table.pickable()
        wins += table.is_cleared()
    tally = playouts.play(kinds, 5, len(games), attentive)
    assert (tally.wins, tally.picks) == (wins, sum(map(len, games)))


@BOTH_PLAYERS
def test_the_pass_rate_matches_playouts_through_the_rules(attentive):
    level, rng, wins, runs = scattered([3] * 7, 36, seed=3), Rng.seeded("rules"), 0, 800
    for _ in range(runs):
        table = CatsRules().start(level)
        while options := choices(table, attentive):
            pick(table, rng.choice(options))
        wins += table.is_cleared()
    low, high = wilson_interval(wins, runs)
    playouts, kinds = kernel_for(level)
    assert 0.1 < low < playouts.play(kinds, 1, 100_000, attentive).rate < high < 0.95


@pytest.mark.parametrize("free", [3, 7, 300])
def test_picks_are_uniform(free):
    playouts, kinds = kernel_for(pile([("a", 10 * n, 0, 0) for n in range(free)]))
    firsts = [game[0] for seed in range(40) for game in playouts.games(kinds, seed)]
    for third in (free // 3, 2 * free // 3):
        low, high = wilson_interval(sum(tile < third for tile in firsts), len(firsts), 0.999)
        assert low < third / free < high
    assert len(set(firsts)) > 0.99 * free


@pytest.mark.parametrize("count", [1, 63, 64, 511, 513, 1000])
def test_exactly_the_playouts_asked_for_are_played(count):
    playouts, kinds = kernel_for(tower("aaabbb"))
    tally = playouts.play(kinds, 0, count)
    assert (tally.wins, tally.picks) == (count, 6 * count)


@pytest.mark.parametrize(("elements", "wins"), [("aabbccdabcdd", 1), ("aabbccddabcd", 0)])
def test_a_full_tray_takes_only_a_tile_that_completes_a_triple(elements, wins):
    playouts, kinds = kernel_for(tower(elements))
    assert playouts.play(kinds, 0, 1).wins == wins
