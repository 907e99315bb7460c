"""The compiled casual player against the one that plays through the rules."""

from types import SimpleNamespace

import pytest

from minicade.core.rng import Rng
from minicade.games.cats.rules import CatsRules
from minicade.games.cats.tools.deals.casual import play_casually
from minicade.games.cats.tools.pickers import CASUAL, EXPERT
from minicade.studio.statistics import wilson_interval
from tests.games.cats.tools.deals.piles import pile, scattered

RULES = CatsRules()


def moves_of(player, level, rng):
    run = SimpleNamespace(level=level, state=RULES.start(level))
    for move in player(run, rng):
        RULES.apply(run.state, move)
        yield move, run.state


@pytest.mark.parametrize(
    ("kinds", "remove", "shuffle"), [(9, 0, 0), (9, 1, 0), (9, 0, 1), (15, 2, 2)]
)
def test_the_compiled_player_wins_as_often(kinds, remove, shuffle):
    level = scattered([3] * (kinds - 1) + [6], 42, seed=4) | {
        "props": {"remove": remove, "shuffle": shuffle}
    }
    rng, runs = Rng.seeded("casual"), 500
    games = (list(moves_of(CASUAL, level | {"seed": seed}, rng)) for seed in range(runs))
    low, high = wilson_interval(sum(game[-1][1].is_cleared() for game in games), runs, 0.999)
    assert 0.01 < low < play_casually(level, 20_000).rate < high < 0.999


def test_the_expert_does_not_see_through_a_face_down_tile():
    def first_picks(face_down):
        level = pile([("a", 0, 0, 0), ("b", 5, 0, 1), ("c", 30, 0, 1), ("a", 60, 0, 1)])
        level["pieces"][0]["faceDown"] = face_down
        return {next(moves_of(EXPERT, level, Rng.seeded(seed)))[0][1] for seed in range(30)}

    assert (first_picks(False), first_picks(True)) == ({1}, {1, 2, 3})
