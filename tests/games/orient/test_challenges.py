"""A course that is shared with a result to beat."""

import pytest

from minicade.core.share import encode_share, read_code
from tests.driving import says, tap
from tests.games.orient.ground import SQUARE, level_of
from tests.games.orient.phone import open_game
from tests.games.orient.test_results import LEVEL, open_course, visit

SCORE = level_of("score", *SQUARE)


@pytest.mark.parametrize(("level", "result"), [(LEVEL, "4:00"), (SCORE, "30 points in 4:00")])
def test_a_friend_sees_the_result_before_and_after_their_run(level, result):
    shared = tap(visit(open_course(level, "run"), 0, 1, 2, 3, 4), "share").requests[-1]
    assert shared["title"] == f"Test · {result}: can you beat it?"
    friend = open_game(code=shared["code"])
    assert says(friend, f"To beat: {result}")
    friend = visit(tap(friend, "run"), 0, 1, 2).reloaded()
    assert says(visit(friend, 3, 4), f"You matched your friend's {result}")


@pytest.mark.parametrize(
    ("level", "challenge", "verdict"),
    [
        (LEVEL, {"seconds": 241}, "You beat your friend's 4:01"),
        (LEVEL, {"seconds": 239}, "Your friend still leads, with 3:59"),
        (SCORE, {"seconds": 900, "score": 40}, "Your friend still leads, with 40 points"),
        (SCORE, {"seconds": 100, "score": 20}, "You beat your friend's 20 points"),
        (LEVEL, {"seconds": 241, "simulated": 1}, "To beat: 4:01 (Simulated)"),
    ],
)
def test_the_verdict_ranks_as_a_list_does(level, challenge, verdict):
    friend = open_game("run", code=encode_share("orient", level, challenge))
    assert says(visit(friend, 0, 1, 2, 3, 4), verdict)


def test_a_run_that_does_not_count_neither_beats_nor_sets_a_challenge():
    friend = open_game("run", code=encode_share("orient", LEVEL, {"seconds": 900}))
    tap(visit(friend, 0, 1), "abandon", "confirm")
    assert says(friend, "To beat: 15:00")
    assert read_code("orient", tap(friend, "share").requests[-1]["code"])[1:] == (LEVEL, None)


def test_a_challenge_stays_with_its_course_and_needs_a_time():
    friend = open_game(code=encode_share("orient", LEVEL, {"seconds": 900}))
    friend.send({"type": "open", "code": encode_share("orient", SCORE, {"stars": 3})})
    assert says(friend, "Run with GPS") and not says(friend, "To beat")
