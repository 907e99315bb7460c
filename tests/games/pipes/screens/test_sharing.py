"""The daily, the editor, and levels that friends send."""

import json

import pytest

from minicade.core.share import decode_share, encode_share
from minicade.games.pipes.tools.game_tools import load_library
from minicade.games.pipes.tools.levels import daily
from tests.driving import says, tap
from tests.games.pipes.boards import drawn
from tests.games.pipes.playing import clear, keys, opened

DAY = 86_400_000


def test_the_daily_keeps_the_best_of_its_day_and_a_streak():
    player = opened("daily", "play")
    assert player.app.run.level["grid"] == daily("2027-01-15")["grid"]
    score = clear(player)
    assert str(score) in tap(player.reloaded(), "daily").texts()
    tomorrow = tap(player.reloaded(now=player.now + DAY), "daily")
    assert says(tomorrow, "Not cleared yet") and says(tomorrow, "Streak: 1")


def test_a_daily_counts_for_the_day_on_which_it_began():
    player = opened("daily", "play")
    player.wait(1000)
    player = tap(player.reloaded(now=player.now + DAY), "continue")
    clear(player)
    assert says(tap(player, "next"), "2027-01-15, 3 of 3 stars")
    assert says(player, "Not cleared yet")


def test_a_daily_and_a_friends_level_leave_the_level_in_progress_alone():
    player = opened("classic", "level-1", "cell-2")
    player.send({"type": "open", "code": encode_share("pipes", drawn("╶│╴", name="Mine"))})
    tap(player, "play", "cell-1", "back", "daily", "play").wait(1000)
    player = tap(player, "back", "back").reloaded()
    assert "1 / 6" in tap(player, "classic", "level-1", "continue").texts()
    assert says(tap(player, "back", "back", "received"), "Mine")
    assert "1 / 1" in tap(player, "received-0", "play", "continue").texts()


def test_a_share_has_the_dealt_board_and_the_result_to_beat():
    player = opened("normal", "levels", "level-13")
    turns = player.app.run.level["minRotations"]
    result = f"{turns} turns, {clear(player)} points on Normal"
    request = tap(player, "share").requests.pop()
    assert request["title"] == f"Level 1 in {turns} turns: can you?"
    assert "/cells/cell-15" in json.dumps(request)
    friend = opened(code=request["code"])
    assert says(friend, f"To beat: {result}")
    clear(tap(friend, "play"))
    assert says(friend, f"You matched your friend's {result}")


def built_level():
    straights = [f"cell-{cell}" for cell in (1, 2, 3, 9, 14, 19)]
    return opened("editor", *straights, "tool-elbow", "cell-4")


def test_what_the_editor_saves_is_a_level_file_that_it_can_open(tmp_path):
    player = tap(built_level().reloaded(), "editor", "drafts", "save")
    saved = player.requests.pop()
    (tmp_path / saved["name"]).write_text(saved["text"])
    library = load_library(tmp_path)
    assert (library.levels[0]["minRotations"], library.warnings) == (5, [])
    tap(player, "new", "drafts", "open").answer(saved)
    assert says(player, "Fewest turns: 5")
    tap(player, "drafts", "open").answer({"name": "notes.txt", "text": "hello"})
    assert says(player, "notes.txt cannot be opened")


def test_the_editor_shares_only_a_puzzle_and_its_undo_survives_test_play():
    player = built_level()
    solved = ["tool-turn", "cell-1", "cell-2", "cell-3", "cell-4", "cell-4"]
    for taps, verdict in [(solved, "Already connected"), (["smaller"], "No route yet")]:
        assert says(tap(player, *taps), verdict) and "share" not in keys(player)
    assert says(tap(player, "undo", "undo"), "Fewest turns: 1")
    clear(tap(player, "try"))
    assert says(tap(player, "next", "undo"), "Fewest turns: 2")
    payload = decode_share("pipes", tap(player, "share").requests.pop()["code"])
    assert sorted(payload) == ["ends", "grid", "start", "timing", "version"]


@pytest.mark.parametrize(
    ("payload", "message"),
    [
        (drawn("╶─╴"), "starts solved"),
        (drawn("╶│╴", version=2), "newer version"),
        (drawn("╶│╴", timing=[]), "timing"),
        ("pipes", "a level is an object"),
    ],
)
def test_a_code_that_is_no_puzzle_is_refused(payload, message):
    player = opened(code=encode_share("pipes", payload))
    assert says(player, message) and "classic" in keys(tap(player, "ok"))


def test_a_shared_level_is_solved_again_and_made_playable():
    claim = drawn("╶││╴", minRotations=1, solution=[[1, 0]], timing={"ready": 0})
    level = opened("play", code=encode_share("pipes", claim)).app.run.level
    assert [level["minRotations"], level["timing"]["ready"]] == [2, 3000]
