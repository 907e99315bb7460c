import pytest
from hypothesis import given, settings

from minicade.core.replay import replay
from minicade.core.run import finish
from minicade.core.search import Search
from tests.puzzles import HookedMaze, Maze, corridor, fewest_moves, mazes

BOTH = pytest.mark.parametrize("rules", [Maze(), HookedMaze()], ids=["bare", "hooks"])


def search(rules, level):
    return Search(rules, level, rules.start(level))


@BOTH
@settings(max_examples=150)
@given(level=mazes())
def test_the_exact_search_agrees_with_a_plain_breadth_first_one(rules, level):
    answer, fewest = finish(search(rules, level).shortest_win(10_000)), fewest_moves(rules, level)
    if fewest is None:
        assert (answer.verdict, answer.moves, answer.shortest) == ("unsolvable", None, False)
    else:
        assert (answer.verdict, len(answer.moves), answer.shortest) == ("solvable", fewest, True)
        assert rules.outcome(replay(rules, level, answer.moves)) == "won"
        assert finish(search(rules, level).shortest_win(10_000, fewest - 1)).moves is None
        assert finish(search(rules, level).shortest_win(10_000, fewest)).moves


@BOTH
@given(level=mazes())
def test_a_small_budget_never_gives_a_false_proof(rules, level):
    fewest = fewest_moves(rules, level)
    for budget in (1, 3, 8):
        exact = finish(search(rules, level).shortest_win(budget))
        assert exact.positions <= budget
        assert exact.verdict == "unknown" or (exact.moves and len(exact.moves)) == fewest
        found = finish(search(rules, level).any_win(10 * budget))
        assert found.verdict != "unsolvable" and not found.shortest
        assert not found.moves or rules.outcome(replay(rules, level, found.moves)) == "won"


def test_a_search_pauses_often_and_leaves_its_start_alone():
    rules, level = Maze(), corridor(60)
    start = rules.start(level)
    work = Search(rules, level, start)
    pauses = list(work.shortest_win(10_000))
    assert len(pauses) > work.positions / 40 and not any(pauses)
    assert start == rules.start(level)


def test_a_level_that_is_over_at_its_start_is_answered():
    won, lost = corridor(0), corridor(3, limit=0)
    assert finish(search(Maze(), won).shortest_win(1)).moves == []
    assert finish(search(Maze(), lost).any_win(1)).verdict == "unsolvable"
