"""The real screens, played with no browser."""

import pytest

from minicade.core.share import decode_share, encode_share
from minicade.games.pipes.game import GAME
from minicade.games.pipes.tools.game_tools import TOOLS, load_library
from minicade.games.pipes.tools.levels import daily
from minicade.studio.content import ContentRequest
from minicade.studio.driver import Driver
from tests.driving import says, tap
from tests.games.pipes.boards import connect_pipes, drawn

CONTENT = TOOLS.build_content(ContentRequest())


def opened(*taps, **launch):
    return tap(Driver(GAME, CONTENT, **launch), *taps)


def solve(player):
    tap(player, *connect_pipes(player))


def play_out(player):
    """Wait until the attempt ends, and give it."""
    attempt = player.app.run.state
    while not attempt.is_over():
        player.wait(max(player.wake, 1))
    return attempt


def particles(player):
    return sum(effect["count"] for effect in player.effects if effect.get("speed") == 300)


def test_a_new_player_is_taught_and_then_starts_level_1_on_easy():
    player = opened("play", "cell-7")
    assert says(player, "Tap the marked pipe") and player.app.run.state.turn_count() == 0
    tap(player, "cell-1", "cell-3", "cell-3", "start").wait(60_000)
    assert says(player, "try to turn the wet pipe")
    assert player.app.run.state.water.cells() == [0, 1]
    player.tap("cell-1")
    assert says(player, "It is locked")
    assert play_out(player).phase == "cleared"
    player.wait(1600)
    assert says(player, "1 · Round the Corner") and player.app.run.level["mode"] == "easy"
    assert says(tap(player, "pause", "leave", "play"), "1 · Round the Corner")


def test_a_whole_run_sums_its_score_and_keeps_records_for_its_mode():
    player, total = opened("hard", "play", "skip"), 0
    for number in range(1, 13):
        assert says(player, f"{number} · ")
        solve(player)
        player.input(player.find("hurry"), "press")
        total += play_out(player).score()
        player.wait(1599)
        assert says(player, "CLEAR!")
        player.wait(1)
    assert says(player, f"Best run on Hard: {total}") and particles(player) == 12 * 40
    player = tap(player.reloaded(), "levels")
    assert says(player, "6 turns · 0.6 s")
    assert not says(tap(player, "normal"), "turns ·")


def test_a_worse_clear_keeps_the_record_and_one_clear_opens_one_level():
    player = opened("levels", "level-1")
    for wasted in (4, 0, 8):
        tap(player, *["cell-4"] * wasted)
        solve(player)
        play_out(player)
        assert says(player, "New record") == (wasted == 0)
        tap(player, "pause", "leave", "levels")
        assert says(player, "10 turns" if wasted == 4 else "6 turns") and player.find("level-2")
        with pytest.raises(LookupError):
            player.find("level-3")
        player.tap("level-1")


def test_retry_keeps_the_score_of_the_run_and_restart_does_not():
    player = opened(level="1")
    solve(player)
    score = play_out(player).score()
    player.wait(1600)
    player.effects.clear()
    assert play_out(player).phase == "dead_end"
    player.wait(1399)
    assert not says(player, "Retry level") and particles(player) == 30
    player.wait(1)
    assert says(tap(player, "retry"), "2 · ") and str(score) in player.texts()
    player.wait(60_000)
    assert says(tap(player, "restart-run"), "1 · ") and str(score) not in player.texts()


def test_a_finger_turns_a_piece_once_as_it_lands():
    player = opened(level="1")
    player.input(player.find("cell-2"), "press")
    assert player.app.run.state.turn_count() == 1
    player.tap("cell-2")
    assert player.app.run.state.turn_count() == 1


def test_a_cross_says_that_it_changes_nothing():
    player = opened("cell-8", level="4")
    assert says(player, "changes nothing") and "0 / 12" in player.texts()


def test_a_reload_resumes_paused_and_lets_go_of_hurry():
    player = opened("cell-2", level="1")
    player.input(player.find("hurry"), "press")
    player.wait(1000)
    player = player.reloaded()
    player.wait(60_000)
    attempt = tap(player, "continue").app.run.state
    assert (attempt.water.cells(), attempt.turn_count(), attempt.hurrying) == ([0, 1], 1, False)


def test_the_game_wakes_only_for_events_and_the_clock():
    player = opened("levels", "level-1")
    solve(player)
    before = len(player.actions)
    play_out(player)
    assert len(player.actions) - before == 3 + 6 + 1


def test_hints_solve_a_relaxed_level_and_a_retry_keeps_the_pipes():
    player = opened("relaxed", "levels", "level-6", unlockAll=True)
    for turn in range(10):
        player.tap("hint")
        player.tap(f"cell-{player.app.screen.hinted}")
        if turn == 4:
            tap(player, "start").wait(60_000)
            assert "5 / 10" in tap(player, "retry").texts()
    assert play_out(tap(player, "start")).phase == "cleared"


def test_the_daily_keeps_the_best_of_its_day():
    player = opened("daily", "play")
    assert player.app.run.level["grid"] == daily("2027-01-15")["grid"]
    solve(player)
    score = play_out(player).score()
    player.wait(1600)
    assert str(score) in tap(player.reloaded(), "daily").texts()
    tomorrow = player.reloaded(now=player.now + 86_400_000)
    assert says(tap(tomorrow, "daily"), "Not cleared yet")


def test_a_skin_is_kept():
    assert says(opened("skin").reloaded(), "Skin: Industrial")
    assert says(opened("skin", "skin", "skin"), "Skin: Classic")


def built_level():
    straights = [f"cell-{cell}" for cell in (1, 2, 3, 9, 14, 19)]
    return opened("editor", *straights, "tool-elbow", "cell-4")


def test_what_the_editor_saves_is_a_level_file_that_it_can_open(tmp_path):
    player = tap(built_level().reloaded(), "editor", "save")
    assert says(player, "Fewest turns: 5")
    saved = player.requests.pop()
    (tmp_path / saved["name"]).write_text(saved["text"])
    library = load_library(tmp_path)
    assert (library.levels[0]["minRotations"], library.warnings) == (5, [])
    tap(player, "clear", "open").answer(saved)
    assert says(player, "Fewest turns: 5")
    tap(player, "open").answer({"name": "notes.txt", "text": "hello"})
    assert says(player, "notes.txt cannot be opened: it is not valid JSON")


def test_the_editor_shares_only_a_puzzle_and_can_undo():
    player = built_level()
    solved = ["tool-turn", "cell-1", "cell-2", "cell-3", "cell-4", "cell-4"]
    for taps, verdict in [(solved, "Already connected"), (["smaller"], "No route yet")]:
        assert says(tap(player, *taps), verdict)
        with pytest.raises(LookupError):
            player.find("share")
    assert says(tap(player, "undo", "undo"), "Fewest turns: 1")
    solve(tap(player, "try"))
    play_out(player)
    player.wait(1600)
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
    assert says(player, message) and says(tap(player, "ok"), "Levels and records")


def test_a_shared_level_is_solved_again_and_made_playable():
    claim = drawn("╶││╴", minRotations=1, solution=[[1, 0]], timing={"ready": 0})
    level = opened("play", code=encode_share("pipes", claim)).app.run.level
    assert [level["minRotations"], level["timing"]["ready"]] == [2, 3000]
