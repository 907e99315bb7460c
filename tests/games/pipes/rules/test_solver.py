import random

import pytest

from minicade.core.run import finish
from minicade.games.pipes.rules import PipesRules
from minicade.games.pipes.rules.board import read_board
from minicade.games.pipes.rules.proof import BRISK, STEADY, fit_timing, prove, too_fast_on
from minicade.games.pipes.rules.solver import solve, solve_from
from minicade.games.pipes.tools.levels import solve_level
from tests.games.pipes.boards import after_taps, brute_force, connects, drawn, random_level

RULES = PipesRules()
MIXED = (0, 3, 3, 3, 5, 5, 7, 7, 7, 15)


@pytest.mark.parametrize(
    ("width", "height", "ends", "boards", "pieces"),
    [
        (3, 3, 1, 50, MIXED),
        (3, 3, 2, 120, MIXED),
        (4, 2, 1, 60, MIXED),
        (1, 5, 1, 30, MIXED),
        (3, 4, 3, 80, (3, 7, 15, 15)),
        (4, 3, 2, 20, (3, 5, 7, 15)),
    ],
)
def test_the_solver_agrees_with_brute_force(width, height, ends, boards, pieces):
    rng, solvable = random.Random(1), 0
    for _ in range(boards):
        level = random_level(rng, width, height, ends, pieces)
        answer = solve_level(level)
        assert answer["minRotations"] == brute_force(level), level
        if answer["solvable"]:
            solvable += 1
            assert connects(after_taps(level, answer["solution"]), level)
    assert 0 < solvable < boards


def test_a_piece_has_one_orientation_however_often_a_route_meets_it():
    # The only route crosses itself, which takes a cross and not a straight.
    assert solve_level(drawn(".┌┐ ╶┼┘ .╵."))["minRotations"] == 0
    assert not solve_level(drawn(".┌┐ ╶─┘ .╵."))["solvable"]


def test_a_large_board_costs_the_same_turned_on_its_side():
    rng = random.Random(2)
    for _ in range(15):
        level = random_level(rng, 7, 6, 2, (3, 3, 5, 7, 7, 15))
        rotated = {
            "grid": [[m * 2 % 16 + m // 8 for m in row] for row in zip(*level["grid"][::-1])],
            "start": [5 - level["start"][1], level["start"][0]],
            "ends": [[5 - y, x] for x, y in level["ends"]],
        }
        assert solve_level(level)["minRotations"] == solve_level(rotated)["minRotations"]


def test_taps_come_in_the_order_that_the_water_needs_them():
    level = drawn("╶││┐ ╶││┘")
    assert solve_level(level)["solution"] == [[1, 0], [2, 0], [2, 1], [1, 1]]


def test_a_hint_leaves_wet_pieces_and_missed_outlets_alone():
    attempt = RULES.start(drawn("..╷.... ╶│┴──│╴", mode="relaxed"))
    RULES.apply(attempt, ["start", 0])
    RULES.apply(attempt, ["wait", 2999])
    assert finish(solve_from(attempt)) == [8, 12]
    RULES.apply(attempt, ["wait", 3000])
    assert finish(solve_from(attempt)) is None


def test_a_proof_needs_each_tap_to_land_before_the_water():
    # At a steady pace the one tap lands at 2.5 s.
    assert prove(drawn("╶│╴", timing={"ready": 2001}), "normal", [1], STEADY)
    assert not prove(drawn("╶│╴", timing={"ready": 2000}), "normal", [1], STEADY)
    assert too_fast_on(drawn("╶│╴"), [1]) == ["normal"]
    assert too_fast_on(drawn("╶│╴"), [1], is_opening=True) == []


def test_a_proof_needs_the_clock_to_be_met():
    assert not prove(drawn("╶│─╴", timing={"level": 1000, "fill": 2000}), "normal", [1], BRISK)


def test_fitted_timing_makes_any_solvable_level_playable():
    level = drawn("╶┘... .┌┘.. ..┌┘. ...┌╴")
    taps = finish(solve(read_board(level)))
    timing = finish(fit_timing(level, taps))
    assert too_fast_on(level | {"timing": timing}, taps) == []
    assert too_fast_on(level | {"timing": timing | {"ready": timing["ready"] - 1000}}, taps)
