import tracemalloc

import pytest

from minicade.core.rng import Rng
from minicade.studio.registry import load_game, tools_of
from minicade.studio.solve.general import _without_detours, solve_by_rules
from minicade.support.problems import InputError
from tests.puzzles import CRATES, HookedMaze, Maze, corridor, fewest_moves


class Counter(Maze):
    """Endless, and won once 40 moves have been made. Its states are `padding` bytes larger."""

    def start(self, level):
        return {"digits": [], "padding": bytearray(level["padding"])}

    def apply(self, state, move):
        state["digits"].append(move[1])

    def moves(self, state):
        return [["add", digit] for digit in range(4)]

    def outcome(self, state):
        return "won" if len(state["digits"]) == self.length else "playing"

    def dump(self, state):
        return list(state["digits"])

    def load(self, level, data):
        return self.start(level) | {"digits": list(data)}

    length = 40


def test_crate_levels_get_the_par_of_a_plain_breadth_first_search():
    source, rng, pars = load_game(CRATES), Rng.seeded("crates"), []
    rules, tools = source.game.rules, tools_of(source)
    while len(pars) < 40:
        level = tools.propose_level(rng.between(1, 3), rng)
        if level := level and tools.alter_level(level, rng):
            moves = solve_by_rules(rules, level).moves
            pars.append(None if moves is None else len(moves))
            assert pars[-1] == fewest_moves(rules, level)
    assert None in pars and max(filter(None, pars)) > 5


def test_past_the_budget_any_win_will_do_and_is_not_called_shortest():
    answer = solve_by_rules(Counter(), {"padding": 0}, budget=3000)
    assert (answer.verdict, len(answer.moves), answer.shortest) == ("solvable", 40, False)


def test_a_win_that_was_stumbled_on_loses_its_detours():
    # Each room leads to the next two, and to a side room that ends the game.
    doors = [[room + 1, min(room + 2, 40), 41 + room] for room in range(40)]
    level = {"doors": doors + [[]] * 41, "exits": [40], "limit": 99}
    long_way = [["go", room] for room in range(1, 41)]
    assert _without_detours(HookedMaze(), level, long_way) == long_way[1::2]


def test_the_memory_cap_gives_unknown_and_holds():
    rules, cap = Counter(), 20_000_000
    rules.length = -1
    tracemalloc.start()
    answer = solve_by_rules(rules, {"padding": 50_000}, budget=10**9, memory=cap)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (answer.verdict, answer.moves) == ("unknown", None)
    assert cap / 4 < peak < cap * 1.2


@pytest.mark.parametrize(
    ("hook", "wrong", "said"),
    [
        ("search_bound", lambda self, state: 9, "search_bound says 9"),
        ("search_dead_end", lambda self, state: state["made"] == 0, "search_dead_end is true"),
        ("search_copy", lambda self, level, state: dict(state, made=0), "whole copy"),
    ],
)
def test_a_hook_that_is_caught_lying_is_named(hook, wrong, said):
    rules = type("Wrong", (HookedMaze,), {hook: wrong})()
    with pytest.raises(InputError, match=said):
        solve_by_rules(rules, corridor(4, limit=3 if hook == "search_copy" else 9))
