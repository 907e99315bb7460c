"""One attempt, on the real screens."""

import json

from tests.driving import says, tap
from tests.games.pipes.boards import connect_pipes
from tests.games.pipes.playing import clear, keys, opened, play_out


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


def test_restart_asks_only_if_turns_would_be_lost():
    player = opened("pause", "restart", "cell-2", "pause", "restart", level="1")
    assert player.app.run.state.turn_count() == 1
    assert tap(player, "confirm").app.run.state.turn_count() == 0


def test_the_game_wakes_only_for_events_and_the_clock():
    player = opened(level="1")
    tap(player, *connect_pipes(player))
    before = len(player.actions)
    play_out(player)
    assert len(player.actions) - before == 3 + 6 + 1


def test_a_tap_in_running_water_sends_neither_the_water_nor_the_other_cells():
    player = opened(level="8")
    tap(player, *connect_pipes(player)).wait(12_100)
    before = {node.id: json.dumps(node.props) for node in player.root.walk()}
    player.tap("cell-42")
    changed = [n.id for n in player.root.walk() if before.get(n.id) != json.dumps(n.props)]
    assert [name for name in changed if "/board/" in name and "/cell-42/" not in name + "/"] == []
    assert 0 < len(changed) < 8


def test_a_still_screen_needs_neither_python_nor_frames():
    lost = opened(level="1")
    lost.wait(60_000)
    waiting = opened("relaxed", "classic", "level-1")
    for player in (lost, waiting, opened("pause", level="1"), opened("editor")):
        assert player.wake is None
        assert [node.id for node in player.root.walk() if node.props.get("loop")] == []


def test_a_long_countdown_only_ticks_once_a_second():
    player = opened(level="12")
    player.wait(3000)
    before, steps = {node.id: node.props for node in player.root.walk()}, len(player.actions)
    player.wait(4000)
    (changed,) = [node.props for node in player.root.walk() if before[node.id] != node.props]
    assert changed["key"] == "countdown" and not changed["play"]
    assert len(player.actions) - steps == 4
    assert not any(props.get("loop") for props in before.values())


def test_hints_solve_a_relaxed_level_and_a_retry_keeps_the_pipes():
    player = opened("relaxed", "classic", "level-6", unlockAll=True)
    for turn in range(10):
        player.tap("hint")
        player.tap(f"cell-{player.app.screen.marked_cell()}")
        if turn == 4:
            tap(player, "start").wait(60_000)
            assert "5 / 10" in tap(player, "retry").texts()
    assert play_out(tap(player, "start")).phase == "cleared"


def test_a_skin_is_kept():
    assert says(opened("skin").reloaded(), "Skin: Industrial")
    assert says(opened("skin", "skin", "skin"), "Skin: Classic")


def test_events_count_turns_and_there_is_no_ranking_video_or_music():
    player = opened(services={"events": True, "ranking": True, "videos": True})
    player.load_video()
    assert "friends" not in keys(player)
    tap(player, "classic", "level-1", "cell-4").wait(60_000)
    assert "video" not in keys(player)
    clear(tap(player, "retry"))
    ends = [each["fields"] for each in player.requests if each.get("name") == "level_end"]
    assert [(end["outcome"], end["moves"]) for end in ends] == [("lost", 1), ("won", 6)]
    assert player.music == []
