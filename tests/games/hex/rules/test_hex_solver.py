import random
from collections import Counter

import pytest

from minicade.core.checks import BadLevel
from minicade.core.rng import Rng
from minicade.games.hex.rules.layout import read_layout
from minicade.games.hex.rules.packing import unpack
from minicade.games.hex.rules.solver import search, solve
from minicade.games.hex.rules.trails import GONE, Trails, on_board
from minicade.games.hex.tools.candidates import Recipe, candidates
from minicade.games.hex.tools.levels import built_in_levels
from tests.games.hex.boards import RING, breadth_first_par, clears, level, random_level

# Letting every free tile leave first jams this board: one of them is needed as a brake.
NEEDS_A_BRAKE = (
    "_____oo/___oooo/_oororo/ooooooo/ooooooo/oorooo_/ooooo__/ooooo__/__oo___"
    ":04f23b33c05144616626264536i55727j28i"
)


def compare(data):
    """Check the solver against plain search, and give the extra taps, or None if unsolvable."""
    trails = Trails(read_layout(data))
    start = trails.start()
    answer, par = solve(trails, start, 100_000), breadth_first_par(data)
    if par is None:
        assert answer.verdict == "impossible", data
        return None
    assert len(answer.taps) == par and clears(data, answer.taps), data
    return par - len(trails.leaving_taps(start, on_board(start)))


def test_agrees_with_breadth_first_search_on_random_boards():
    dice = random.Random(3)
    seen = Counter(compare(random_level(dice, dice.randint(2, 8))) for _ in range(600))
    assert seen[None] > 80 and seen[0] > 100 and seen[1] > 0


def test_agrees_with_breadth_first_search_on_rings_and_on_their_near_misses():
    dice, seen = random.Random(4), Counter()
    for recipe in (Recipe("hexagon", 7, 2), Recipe("egg", 7, 2, stops=1, bends=2)):
        for candidate in candidates(recipe, Rng.seeded(4), 90):
            data = candidate.layout.to_json()
            seen[compare(data)] += 1
            for _ in range(3):
                cell = dice.choice(data["cells"])
                data["tiles"].append({"q": cell["q"], "r": cell["r"], "color": "blue"})
                data["tiles"][-1]["dir"] = dice.randrange(6)
                try:
                    seen[compare(data)] += 1
                except BadLevel:
                    continue
                finally:
                    data["tiles"].pop()
    assert seen[None] > 10 and seen[1] > 50 and seen[2] > 3


def test_keeps_a_free_tile_back_when_it_is_needed_as_a_brake():
    layout = unpack(NEEDS_A_BRAKE)
    assert compare(layout.to_json()) >= 1
    trails = Trails(layout)
    steps = trails.start()
    for tile in trails.split_free(steps, on_board(steps))[0]:
        steps[tile] = GONE
    assert solve(trails, steps, 100_000).verdict == "impossible"


@pytest.mark.parametrize(
    "data",
    [
        level([(0, 2, 0), (0, -2, 3)]),
        level([(0, 2, 0)], {(0, -1): "wall"}),
        level([(0, 0, 0), (0, -1, 2), (1, -1, 4)]),
    ],
    ids=["head on", "facing a wall", "a ring with no gap"],
)
def test_proves_a_board_impossible(data):
    assert compare(data) is None


def test_keeps_within_a_limit_of_moves():
    trails = Trails(read_layout(RING))
    assert solve(trails, trails.start(), 1000, moves=4).verdict == "solved"
    assert solve(trails, trails.start(), 1000, moves=3).verdict == "impossible"


def test_pauses_as_it_goes_and_gives_up_past_its_budget():
    trails = Trails(built_in_levels()[-1].layout)
    assert solve(trails, trails.start(), 2).verdict == "undecided"
    assert list(search(trails, trails.start(), 1000))
