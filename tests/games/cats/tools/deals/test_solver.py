from collections import Counter

import pytest

from benchmarks.cats_tower_piles import tower_pile
from minicade.core.rng import Rng
from minicade.games.cats.rules import CatsRules, pick, undo
from minicade.games.cats.tools.deals import solver
from minicade.games.cats.tools.deals.solver import solve
from tests.games.cats.tools.deals.piles import pile, replay, scattered, tower


def can_win(table, lost):
    """Try every order of picks through the rules."""
    position = tuple(table.pile.present)
    if position in lost or table.is_cleared():
        return table.is_cleared()
    for tile in table.pickable():
        pick(table, tile)
        last = table.history[-1]
        if can_win(table, lost):
            return True
        table.history = [last]
        undo(table)
    lost.add(position)
    return False


def test_verdicts_agree_with_trying_every_order():
    verdicts = Counter()
    for seed in range(150):
        level = scattered([3] * 6 + [3 + seed % 2 * 3], side=10 + seed % 14, seed=seed)
        if seed % 3 == 0:  # some tiles lie loose, covering nothing
            for n, piece in enumerate(level["pieces"][:4]):
                piece["x"] = 100 + 10 * n
        solved = solve(level)
        assert solved.solvable == can_win(CatsRules().start(level), set())
        assert solved.solution is None or replay(level, solved.solution).is_cleared()
        verdicts[solved.verdict] += 1
    assert min(verdicts["solvable"], verdicts["unsolvable"]) > 30


def test_a_triple_may_be_completed_into_a_full_tray():
    assert solve(tower("aabbccdabcdd")).solution == list(range(12))
    assert solve(tower("aabbccddabcd")).verdict == "unsolvable"


def test_a_kind_that_is_no_multiple_of_three_is_unsolvable():
    assert solve(pile([("a", 10 * n, 0, 0) for n in range(4)])).verdict == "unsolvable"


def test_loose_tiles_do_not_blow_up_a_proof():
    level = tower("aabbccddabcd")
    level["pieces"] += pile([(f"z{n % 10}", 10 * n + 50, 0, 0) for n in range(90)])["pieces"]
    assert solve(level, budget=50_000).verdict == "unsolvable"


def test_a_pile_that_cannot_be_finished_is_refuted_from_its_end():
    corners = [(x, y) for x in (-5, 5) for y in (-5, 5)]
    towers = [(f"e{n // 4 % 5}", *corners[n % 4], n // 4) for n in range(120)]
    level = pile(towers + [(f"z{n % 4}", 0, 0, -1 - n) for n in range(12)])
    assert solve(level, budget=20_000).verdict == "unsolvable"


@pytest.mark.parametrize("seed", range(4))
def test_the_genres_hardest_piles_are_solved_quickly(seed):
    level = tower_pile(Rng.seeded("pile", seed))
    assert replay(level, solve(level, budget=100_000).solution).is_cleared()


def test_a_large_random_pile_is_solved():
    level = scattered([15] * 14, side=90, seed=2)
    assert replay(level, solve(level).solution).is_cleared()


@pytest.mark.parametrize("cells", [solver._MOST_CELLS, 210])
def test_unknown_comes_only_with_the_budget_spent(cells, monkeypatch):
    monkeypatch.setattr(solver, "_MOST_CELLS", cells)
    solved = solve(scattered([3] * 70, side=120, seed=2), budget=500)
    assert (solved.verdict, solved.solution, solved.positions) == ("unknown", None, 500)
