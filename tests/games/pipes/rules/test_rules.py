import json
import random

import pytest

from minicade.core.rules import InvalidLevel, InvalidMove
from minicade.games.pipes.rules import PipesRules
from minicade.games.pipes.rules.moves import Cleared, Entered, Failed, Refused, Turned
from minicade.games.pipes.rules.timing import Timing
from tests.games.pipes.boards import drawn, random_level

RULES = PipesRules()


def play(level, *moves):
    attempt = RULES.start(level)
    for move in moves:
        RULES.apply(attempt, move)
    return attempt


def test_a_tap_turns_a_piece_clockwise():
    attempt = play(drawn("╶└╴"))
    seen = []
    for _ in range(4):
        assert RULES.apply(attempt, ["turn", 1, 0, 0]) == [Turned(1)]
        seen.append(attempt.masks[1])
    assert (seen, attempt.turn_count()) == ([6, 12, 9, 3], 4)


@pytest.mark.parametrize(
    ("x", "reason"), [(0, "terminal"), (1, "wet"), (2, "cross"), (3, "terminal"), (4, "empty")]
)
def test_fixed_pieces_do_not_turn_and_are_not_counted(x, reason):
    attempt = play(drawn("╶─┼╴."), ["wait", 2000])
    assert RULES.apply(attempt, ["turn", x, 0, 2000]) == [Refused(x, reason)]
    assert (attempt.masks, attempt.turn_count()) == (attempt.board.masks, 0)


def test_the_water_and_the_clock_start_after_get_ready():
    attempt = play(drawn("╶─╴"), ["wait", 1499])
    assert (attempt.phase, attempt.water.cells(), attempt.time_left()) == ("ready", [], 30_000)
    RULES.apply(attempt, ["wait", 1500])
    assert (attempt.phase, attempt.water.cells(), attempt.time_left()) == ("flowing", [0], 30_000)


def test_a_tap_must_land_before_the_water():
    assert play(drawn("╶│╴"), ["turn", 1, 0, 1999], ["wait", 9000]).phase == "cleared"
    assert play(drawn("╶│╴"), ["turn", 1, 0, 2000], ["wait", 9000]).phase == "dead_end"


def test_a_level_clears_when_the_end_is_70_percent_full():
    attempt = play(drawn("╶─╴"), ["wait", 2849])
    assert (RULES.outcome(attempt), attempt.score()) == ("playing", 0)
    assert [type(event) for event in RULES.apply(attempt, ["wait", 2850])] == [Cleared]
    assert (RULES.outcome(attempt), attempt.score()) == ("won", 100 + 286)


def test_water_leaves_by_all_outlets_at_once_and_every_end_must_fill():
    attempt = play(drawn(".╷.. ╶┴─╴"), ["wait", 2499])
    assert RULES.apply(attempt, ["wait", 2500]) == [Entered([6, 4])]
    RULES.apply(attempt, ["wait", 9000])
    assert (attempt.phase, attempt.clock) == ("cleared", 1850)
    assert play(drawn(".╷.. ╶┴│╴"), ["wait", 9000]).phase == "dead_end"


def test_an_outlet_that_was_missed_stays_shut():
    attempt = play(drawn("..╷.... ╶│┴───╴"), ["turn", 1, 1, 2600], ["wait", 9000])
    assert (attempt.phase, attempt.water.is_wet(8)) == ("dead_end", False)


def test_two_streams_may_enter_one_cell_together():
    attempt = play(drawn(".╷. ┌┴┐ └┬┘ .╵."), ["wait", 9000])
    assert (attempt.phase, attempt.water.inlets[7]) == ("cleared", 2 | 8)


def test_the_clock_runs_out_unless_the_player_hurries():
    slow = drawn("╶───╴", timing={"fill": 7000})
    attempt = play(slow, ["wait", 31_499])
    assert [type(event) for event in RULES.apply(attempt, ["wait", 60_000])] == [Failed]
    assert (attempt.phase, attempt.now, attempt.score()) == ("time_up", 31_500, 0)
    hurried = play(slow, ["hurry", 1500], ["ease", 2500], ["wait", 60_000])
    assert (hurried.phase, hurried.clock) == ("cleared", 4 * 7000 + 4900 - 3000)


def test_a_clear_on_the_last_millisecond_counts():
    attempt = play(drawn("╶─╴", timing={"level": 1350}), ["wait", 9000])
    assert (attempt.phase, attempt.score()) == ("cleared", 100)


@pytest.mark.parametrize(
    ("mode", "timing"),
    [
        ("easy", Timing(1000, 45_000, 3000, 220)),
        ("normal", Timing(500, 30_000, 1500, 220)),
        ("hard", Timing(400, 20_000, 1000, 220)),
    ],
)
def test_difficulties(mode, timing):
    assert play(drawn("╶─╴", mode=mode)).timing == timing


def test_relaxed_water_waits_for_the_player_and_has_no_clock():
    attempt = play(drawn("╶───╴", mode="relaxed", timing={"level": 1000}), ["wait", 900_000])
    assert attempt.water.cells() == []
    RULES.apply(attempt, ["start", 900_000])
    RULES.apply(attempt, ["wait", 990_000])
    assert (attempt.phase, attempt.clock) == ("cleared", 4 * 1500 + 1050)


@pytest.mark.parametrize("seed", range(25))
def test_the_outcome_does_not_depend_on_frame_rate_or_on_reloading(seed):
    rng = random.Random(seed)
    level = random_level(rng, 5, 5, 1, (7, 7, 15)) | {
        "timing": {"fill": rng.randint(50, 900), "level": rng.randint(1000, 4000), "ready": 333}
    }
    moves = [
        rng.choice([["turn", rng.randrange(5), rng.randrange(5)], ["hurry"], ["ease"]]) + [time]
        for time in sorted(rng.sample(range(3000), 15))
    ] + [["wait", 5000]]
    expected = RULES.dump(play(level, *moves))
    for frame in (7, 16, 333):
        frames = [["wait", time] for time in range(0, 5000, frame)]
        assert RULES.dump(play(level, *sorted(moves + frames, key=lambda m: m[-1]))) == expected
    attempt = RULES.start(level)
    for move in moves:
        attempt = RULES.load(level, json.loads(json.dumps(RULES.dump(attempt))))
        RULES.apply(attempt, move)
    assert RULES.dump(attempt) == expected


@pytest.mark.parametrize(
    "move",
    [[], ["spin", 9], ["wait"], ["wait", 9.5], ["wait", 4], ["turn", 3, 0, 9], [["turn"], 9]],
)
def test_malformed_moves(move):
    with pytest.raises(InvalidMove):
        play(drawn("╶─╴"), ["wait", 5], move)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"grid": []}, "list of rows"),
        ({"grid": [[]]}, "list of rows"),
        ({"grid": [[2, 10, 8], [0]]}, r"grid\[1\] has 1 cells"),
        ({"grid": [[2, 16, 8]]}, r"\[1, 0\] must be a whole number"),
        ({"grid": [[2, True, 8]]}, r"\[1, 0\] must be a whole number"),
        ({"grid": [[2, 1, 8]]}, "neither the start nor an end"),
        ({"grid": [[3, 10, 8]]}, "must have one opening"),
        ({"grid": [[2, 10, 8] + [0] * 5]}, "limit of 7×7"),
        ({"start": [-1, 0]}, "inside the grid"),
        ({"ends": []}, "at least one"),
        ({"ends": [2, 0]}, r"ends\[0\]"),
        ({"ends": [[0, 0]]}, "share the cell"),
        ({"timing": {"fill": 0}}, "timing.fill"),
        ({"timing": {"speed": 1}}, "only fill, level, ready, turn"),
        ({"mode": "nightmare"}, "mode"),
    ],
)
def test_invalid_levels_name_their_cause(change, cause):
    with pytest.raises(InvalidLevel, match=cause):
        RULES.start(drawn("╶─╴") | change)
