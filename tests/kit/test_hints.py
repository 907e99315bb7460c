import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from minicade.core.run import Run, finish
from minicade.kit import hints
from minicade.kit.hints import find_hint
from minicade.studio.solve.general import solve_by_rules
from tests.puzzles import HookedMaze, Maze, corridor, fewest_moves, mazes


def run_of(rules, level, *rooms):
    run = Run(rules, level, None, rules.start(level))
    for room in rooms:
        run.play(["go", room])
    return run


def way(*rooms):
    return [["go", room] for room in rooms]


@pytest.mark.parametrize("rules", [Maze(), HookedMaze()], ids=["bare", "hooks"])
@given(level=mazes(), dice=st.randoms(use_true_random=True), shipped=st.booleans())
def test_hints_win_from_any_position_and_undo_no_more_than_they_must(rules, level, dice, shipped):
    solution = solve_by_rules(rules, level).moves
    assume(solution)
    run = run_of(rules, level)
    while run.outcome == "playing" and dice.random() < 0.85:
        run.play(dice.choice(rules.moves(run.state)))
    hint = None
    for _ in range(level["limit"] + 1):
        if run.outcome != "won":
            hint = finish(find_hint(run, solution if shipped else None, hint))
            if hint.move:
                run.play(hint.move)
            else:
                assert fewest_moves(rules, level, run.log[: len(run.log) - hint.undo + 1]) is None
                run.rewind(len(run.log) - hint.undo)
    assert run.outcome == "won" and finish(find_hint(run, solution)) is None


def test_beyond_a_short_search_a_hint_follows_the_solution_or_leads_back_to_it(monkeypatch):
    monkeypatch.setattr(hints, "_BUDGET", 5)
    level, solution = corridor(80), way(*range(1, 81))
    assert finish(find_hint(run_of(Maze(), level, 1, 2), solution)).move == ["go", 3]
    assert finish(find_hint(run_of(HookedMaze(), level, 1, 0, 1), solution)).move == ["go", 2]
    lost_way = finish(find_hint(run_of(Maze(), level, 1, 2, 1, 0, 1), solution))
    assert (lost_way.move, lost_way.undo) == (None, 3)
    assert finish(find_hint(run_of(Maze(), level))) is None


def test_a_solution_that_no_longer_wins_is_not_followed():
    run = run_of(Maze(), corridor(3))
    for stale in (way(0, 1), way(7, 8)):
        assert finish(find_hint(run, stale)).move == ["go", 1]


def test_a_hint_is_long_work_that_changes_nothing():
    run = run_of(Maze(), corridor(40), 1, 0)
    pauses = list(find_hint(run))
    assert len(pauses) > 20 and not any(pauses)
    assert (run.log, run.state["room"]) == (way(1, 0), 0)


def test_a_mirror_image_of_a_position_on_the_solution_gets_its_own_moves():
    class Mirrored(Maze):
        def search_key(self, state):
            return (state["room"] + 1) // 2

    level = {"doors": [[1, 2], [3], [4], [5], [5], []], "exits": [5], "limit": 9}
    assert finish(find_hint(run_of(Mirrored(), level, 2), way(1, 3, 5))).move == ["go", 4]
