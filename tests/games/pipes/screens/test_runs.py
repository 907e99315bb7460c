"""The chapters, the Classic run, and the score that is summed over each."""

import json

from minicade.core.saves import Saves
from minicade.games.pipes.game import GAME
from minicade.studio.driver import Driver
from tests.driving import says, tap
from tests.games.pipes.boards import connect_pipes
from tests.games.pipes.playing import clear, keys, opened, particles, play_out, with_levels
from tests.released.stored import FOLDER, read, value_of

RELEASED = FOLDER / "pipes" / "fixtures"


def test_a_new_player_is_taught_and_then_starts_the_chapters_on_easy():
    player = opened("play", "cell-7")
    assert says(player, "Tap the marked pipe") and player.app.run.state.turn_count() == 0
    tap(player, "cell-1", "cell-3", "cell-3", "start").wait(60_000)
    assert says(player, "try to turn the wet pipe")
    assert player.app.run.state.water.cells() == [0, 1]
    player.tap("cell-1")
    assert says(player, "It is locked")
    assert play_out(player).phase == "cleared"
    player.wait(1600)
    assert says(player, "Level 1") and says(player, "Drip · Easy")
    assert tap(player, "back", "back", "play").app.run.level["id"] == "13"


def test_the_first_level_points_at_each_piece_until_it_is_won():
    player = opened("play", "skip")
    while (cell := player.app.screen.marked_cell()) is not None:
        player.tap(f"cell-{cell}")
    play_out(player)
    player.wait(900)
    assert says(player, "3 of 3 stars")
    assert tap(player, "again").app.screen.marked_cell() is None


def test_a_chapter_is_announced_and_the_last_level_leads_to_the_ending():
    player = tap(Driver(GAME, with_levels("1", "22", "23")), "play", "skip")
    total = clear(player)
    assert says(player, "Next chapter: False Trails")
    assert says(tap(player, "next"), "Some pipes lead nowhere")
    total += clear(player)
    assert says(tap(player, "next"), f"This run: {total} points")


def test_a_classic_run_goes_straight_on_and_keeps_records_for_its_mode():
    player, total = opened("hard", "classic", "level-1"), 0
    for number in range(1, 13):
        assert says(player, f"Classic {number}")
        tap(player, *connect_pipes(player)).input(player.find("hurry"), "press")
        total += play_out(player).score()
        player.wait(1599)
        assert says(player, "CLEAR!")
        player.wait(1)
    assert says(player, f"Best run on Hard: {total}") and particles(player) == 12 * 40
    player = tap(player.reloaded(), "classic")
    assert says(player, "6 turns · 0.6 s")
    assert not says(tap(player, "normal"), "turns ·")
    assert tap(player, "level-12").app.run.level["mode"] == "normal"


def test_leave_keeps_the_level_and_the_running_score():
    player = opened("classic", "level-1")
    score = clear(player)
    tap(player, "cell-7").wait(3500)
    player = tap(player, "pause", "leave").reloaded()
    assert says(player, f"Classic 2 · The Snake · {score} points")
    attempt = tap(player, "play", "continue").app.run.state
    assert (attempt.turn_count(), attempt.clock) == (1, 500) and str(score) in player.texts()


def test_a_run_outlasts_a_loss_a_replay_and_the_other_series():
    player = opened("classic", "level-1")
    score = clear(player) + clear(player)
    play_out(player)
    assert clear(tap(player, "back", "level-1"))
    assert clear(tap(player, "back", "back", "levels", "level-13"))
    tap(player, "leave", "back", "classic", "level-3")
    assert says(player, "Classic 3") and str(score) in player.texts()


def test_retry_keeps_the_running_score_and_restart_asks_before_it_goes():
    player = opened(level="1")
    score = clear(player)
    assert play_out(player).score() == 0
    assert says(tap(player, "retry"), "Classic 2") and str(score) in player.texts()
    play_out(player)
    assert says(tap(player, "restart-run"), f"{score} points will be lost")
    assert says(tap(player, "confirm"), "Classic 1") and str(score) not in player.texts()


def test_each_mode_keeps_its_own_game():
    player = opened("levels", "level-13")
    first = connect_pipes(player)[0]
    assert tap(player, first, "back", "hard", "level-13").app.run.state.turn_count() == 0
    assert tap(player, "back", "easy", "level-13").app.run.state.turn_count() == 1


def test_a_worse_clear_keeps_the_record_and_one_clear_opens_one_level():
    player = opened("classic", "level-1")
    for wasted in (4, 0, 8):
        play_out(tap(player, *["cell-4"] * wasted, *connect_pipes(player)))
        assert says(player, "New record") == (wasted == 0)
        assert says(tap(player, "back"), "10 turns" if wasted == 4 else "6 turns")
        assert [key for key in keys(player) if key.startswith("level-")] == ["level-1", "level-2"]
        player.tap("level-1")


def test_a_released_clear_goes_on_to_the_next_level_with_its_score():
    player = opened(records=read(RELEASED / "progress.json"))
    player.wait(1600)
    assert player.app.run.level["id"] == "2" and "273" in player.texts()


def released_run(notes):
    """The released game in progress, with other notes."""
    records, saves = read(RELEASED / "mid-game.json"), Saves(1, GAME.migrate)
    head = value_of(records["run.state"])
    head["value"]["notes"] = notes
    saves.put("run.state", json.loads(json.dumps(head)))
    return opened("continue", records=records | saves.records)


def test_every_kind_of_released_game_goes_on():
    assert "512" in released_run({"kind": "campaign", "index": 1, "score": 512}).texts()
    for notes, title in [
        ({"kind": "single", "date": "2027-01-14"}, "Daily"),
        ({"kind": "single", "date": None}, "Shared level"),
        ({"kind": "trial"}, "Test play"),
    ]:
        player = released_run(notes).reloaded()
        assert says(tap(player, "continue"), title) and "3 / 10" in player.texts()
