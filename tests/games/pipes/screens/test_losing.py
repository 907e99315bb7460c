"""Warnings ahead of the water, and a loss that shows as soon as it is certain."""

import random

import pytest

from minicade.core.run import finish
from minicade.core.share import encode_share
from minicade.games.pipes.rules.solver import solve_from
from tests.driving import says, tap
from tests.games.pipes.boards import connect_pipes, drawn
from tests.games.pipes.playing import keys, marks, opened, particles, play_out

STRAIGHT, TEE = 11, 10  # in level 10: row 2, column 5, and the tee beside it


def wait_for_wave(player, wave):
    attempt = player.app.run.state
    while attempt.water.wave < wave:
        player.wait(player.wake)


def river_delta_but_for_one_straight():
    player = opened(level="10")
    return tap(player, *[key for key in connect_pipes(player) if key != f"cell-{STRAIGHT}"])


def shared(picture):
    return opened("normal", "play", code=encode_share("pipes", drawn(picture)))


def test_an_outlet_that_an_end_needs_is_warned_of_though_its_tee_feeds_another():
    player = river_delta_but_for_one_straight()
    wait_for_wave(player, 0)
    assert marks(player) == [STRAIGHT] and says(player, "Dead end ahead!")
    assert marks(tap(player, f"cell-{STRAIGHT}")) == []


def test_a_missed_outlet_ends_the_attempt_at_once_and_shows_where():
    first = river_delta_but_for_one_straight()
    wait_for_wave(first, 2)
    run = first.app.run
    assert run.state.water.waves[TEE] == 1 and run.outcome == "playing"  # the rules go on
    assert particles(first) == 30
    for player in (first, first.reloaded()):
        assert says(player, "DEAD END") and says(player, "Row 2, column 5 was out of line")
        tap(player, f"cell-{STRAIGHT}").wait(60_000)
        assert marks(player) == [STRAIGHT] and player.app.run.state.turns[STRAIGHT] == 0
        assert player.app.run.state.water.wave == 2 and player.wake is None
        assert says(tap(player, "retry"), "GET READY") and marks(player) == []


def test_the_warning_comes_two_cells_before_a_dead_end():
    player = shared("╶───│╴")
    wait_for_wave(player, 1)
    assert marks(player) == []
    wait_for_wave(player, 2)
    assert marks(player) == [4]
    assert play_out(player).phase == "dead_end" and marks(player) == [4] and "retry" in keys(player)


def test_a_piece_that_would_lead_the_water_astray_is_warned_of_before_it_locks():
    player = shared("╶─┘. ..╵.")
    wait_for_wave(player, 0)
    assert marks(player) == [2]


def test_a_side_stream_that_no_end_needs_is_not_warned_of():
    player = shared("╶─┬──│╴ ..│....")
    wait_for_wave(player, 2)
    assert marks(player) == []


def test_another_way_through_is_neither_warned_of_nor_a_loss():
    level = drawn(".╷. ┌┘┐ │.─ └┴┘ .╵.")
    level["grid"][1][1], level["grid"][3][1] = 6, 13
    player = opened("normal", "play", code=encode_share("pipes", level))
    assert connect_pipes(player)[0] == "cell-4" and "cell-8" not in connect_pipes(player)
    tap(player, *["cell-4"] * 3, "cell-8", *["cell-10"] * 3)  # by the right, with more turns
    while player.app.screen.outcome() == "playing":
        assert marks(player) == []
        player.wait(player.wake)
    assert player.app.run.outcome == "won"


@pytest.mark.parametrize("seed", range(12))
def test_the_screen_gives_up_exactly_when_no_turns_can_win_and_never_unwarned(seed):
    rng = random.Random(seed)
    player = opened(level=rng.choice(["5", "6", "8", "10", "12", "36", "55", "64"]))
    taps = connect_pipes(player)
    left_out = rng.choice(taps)
    tap(player, *[key for key in taps if key != left_out])
    screen, warned = player.app.screen, []
    attempt = screen.attempt
    player.input(player.find("hurry"), "press")
    while screen.outcome() == "playing":
        assert finish(solve_from(attempt)) is not None
        warned = marks(player)
        player.wait(attempt.time_to_next_event())
    if attempt.phase == "flowing":
        assert finish(solve_from(attempt)) is None
    assert attempt.phase == "cleared" or (marks(player) and set(marks(player)) <= set(warned))
