from collections import Counter
from itertools import combinations

import pytest

from minicade.core.rng import Rng
from minicade.games.cats.rules.pile import Pile
from minicade.games.cats.tools.deals.layout import TILE_SIZE, lay_out
from minicade.games.cats.tools.deals.requirements import Band, band, layer_counts, layer_shares
from minicade.games.cats.tools.model import Level
from tests.games.cats.tools.deals.piles import STANDARD

COVERED = {"low": 0.3, "medium": 0.4, "medium_high": 0.5, "high": 0.5}
LARGER = (
    Level(3, (3,) * 9, 2, "high"),
    Level(5, (12,) * 10, 4, "medium_high"),
    Level(6, (15,) * 14, 8, "high"),
    Level(6, (60,) * 10, 4, "high"),
    Level(6, (60,) * 10, 20, "low"),
)


@pytest.mark.parametrize("level", STANDARD + LARGER)
def test_piles_keep_the_rules_of_a_pile(level):
    for seed in range(12 if level in STANDARD else 2):
        places = lay_out(level, Rng.seeded(seed))
        counts = Counter(layer for _, _, layer in places)
        assert len(places) == sum(level.pieces)
        for layer, share in enumerate(layer_shares(level)):
            assert abs(counts[layer] - share * len(places)) < 1

        pile = Pile(places, TILE_SIZE, TILE_SIZE)
        free = len(pile.free_tiles())
        assert free >= 0.3 * len(places) or level.layers > 4
        assert len(places) - free >= COVERED[level.density] * len(places)
        for (_, _, layer), beneath in zip(places, pile.beneath):
            assert layer == 0 or any(places[tile][2] == layer - 1 for tile in beneath)

        for (x, y, layer), (other_x, other_y, other_layer) in combinations(places, 2):
            across, down = TILE_SIZE - abs(x - other_x), TILE_SIZE - abs(y - other_y)
            if across > 0 and down > 0:
                assert layer != other_layer
                assert across * down >= TILE_SIZE**2 / 4
                assert (x, y) != (other_x, other_y) or abs(layer - other_layer) > 1

        width = max(x for x, _, _ in places) + TILE_SIZE // 2
        assert {(width - x, y, layer) for x, y, layer in places} == set(places)


@pytest.mark.parametrize("level", STANDARD)
def test_ordinary_piles_are_varied_and_fit_a_phone(level):
    piles = [lay_out(level, Rng.seeded(seed)) for seed in range(16)]
    assert len({tuple(places) for places in piles}) >= 13
    assert all(x < 6 * TILE_SIZE and y < 7 * TILE_SIZE for p in piles for x, y, _ in p)


def test_shares_are_rescaled_for_fewer_layers_and_interpolated_for_more():
    assert layer_counts(Level(1, (3,) * 7, 2, "low")) == [12, 9]
    assert layer_counts(Level(1, (15,) * 7, 7, "low")) == [24, 21, 18, 15, 12, 9, 6]
    assert layer_counts(Level(1, (3,) * 4, 2, "low", shares=(0.75, 0.25))) == [9, 3]


@pytest.mark.parametrize(
    ("target", "low", "high"),
    [(None, 0.7, 0.8), ((0.2, 0.4), 0.2, 0.4), (0.3, 0.25, 0.35), (1.0, 0.95, 1.0)],
)
def test_a_target_becomes_a_band(target, low, high):
    assert band(Level(4, (3,), 1, "low", target)) == Band(low, high)
