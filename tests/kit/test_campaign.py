"""The kit's way from the title to the ending, on the starter game."""

from dataclasses import replace

import pytest

from minicade.core.share import encode_share
from minicade.studio.driver import Driver
from tests.driving import says, tap
from tests.kit.dialogs import lesson
from tests.starter import starter

DAY = 24 * 3600 * 1000


def win(game):
    for _, cell in game.app.screen.level.solution:
        game.tap(f"light-{cell}")
    game.wait(1000)
    return game


def labels(game):
    return {node.props.get("key"): node.props.get("label") for node in game.reachable()}


def test_play_then_next_leads_through_every_level_to_the_ending():
    game = tap(starter(), "play")
    for _ in game.app.content["levels"]:
        tap(win(game), "next")
    assert says(game, "Every level is won!") and says(game, "21 of 21 stars")


def test_the_first_level_points_at_its_solution_and_shows_its_lesson_until_it_is_won():
    game = tap(starter(), "play")
    assert "pointer" in labels(game) and says(game, "Switch every light off")
    tap(win(game), "again")
    assert "pointer" not in labels(game) and not says(game, "Switch every light off")


def test_a_lesson_is_shown_until_it_has_been_read():
    game = lesson(lesson().reloaded())
    assert says(game, "A corner flips")
    assert not says(lesson(tap(game, "ok").reloaded()), "A corner flips")


def test_a_win_opens_the_next_level_and_the_best_stars_are_kept():
    game = tap(win(tap(starter(), "play")), "again", "light-0", "light-0")
    assert says(win(game), "Well done")
    shown = labels(tap(game, "leave"))
    assert [shown[f"level-{n}"] for n in "123"] == [
        "Level 1, 3 of 3 stars",
        "Level 2",
        "Level 3, locked",
    ]


def test_wins_follow_their_levels_when_levels_are_added_and_reordered():
    game = win(tap(starter(), "play"))
    main = game.content.main
    first, *rest = main.data["levels"]
    levels = [first | {"id": "new"}, *rest, first]
    content = replace(game.content, main=replace(main, data=main.data | {"levels": levels}))
    shown = labels(tap(Driver(game.game, content, game.records), "levels"))
    assert (shown["level-new"], shown["level-1"]) == ("Level 1", "Level 8, 3 of 3 stars")


def test_a_long_campaign_with_no_chapters_gets_numbered_ones():
    game = starter()
    level = game.app.content["levels"][0]["level"]
    data = {"levels": [{"id": str(number), "level": level} for number in range(25)]}
    content = replace(game.content, main=replace(game.content.main, data=data))
    texts = tap(Driver(game.game, content), "levels").texts()
    assert [text for text in texts if "Chapter" in text] == [f"Chapter {n}" for n in (1, 2, 3)]


def test_each_level_the_daily_and_a_friends_level_keep_their_own_game():
    game = tap(starter(unlockAll=True), "levels", "level-5", "light-0", "back")
    tap(game, "level-6", "light-1", "back", "back", "daily", "play", "light-2")
    payload = {"version": 1, "level": {"size": 2, "lit": [0]}, "solution": None}
    game.send({"type": "open", "code": encode_share("starter", payload)})
    game = tap(game, "light-3", "back").reloaded(unlockAll=True)
    routes = [["daily", "play"], ["levels", "level-6"], ["levels", "level-5"]]
    for cell, route in zip((2, 1, 0), routes):
        assert tap(game, *route).app.run.log == [["flip", cell]]
        tap(game, "back", "back")
    assert tap(game, "received", "received-0").app.run.log == [["flip", 3]]


def test_a_reload_goes_back_into_a_level_unless_the_player_had_left_it():
    game = tap(starter(), "play", "light-0").reloaded()
    assert says(game, "Moves left: 11")
    game = tap(game, "back").reloaded()
    assert says(game, "Continue") and says(tap(game, "play"), "Moves left: 11")


def test_restart_asks_only_if_moves_would_be_lost():
    game = tap(starter(), "play", "restart", "light-0", "restart", "cancel")
    assert len(game.app.run.log) == 1
    assert tap(game, "restart", "confirm").app.run.log == []


def test_a_lost_game_can_be_taken_back_and_the_hint_says_how_far():
    game = tap(starter(level="7"), *["light-0", "light-1"] * 6)
    game.wait(1000)
    tap(game, "take-back", "hint", "confirm")
    assert says(game, "Moves to take back")
    tap(game, "undo")
    while game.app.run.outcome == "playing":
        tap(game, "hint", f"light-{tap(game, 'hint').app.screen.marked_move()[1]}")
    assert game.app.run.outcome == "won"


def test_a_hint_warns_before_it_costs_a_star():
    game = tap(starter(level="2"), "hint")
    assert says(game, "at most two stars")
    assert says(win(tap(game, "confirm")), "2 of 3 stars")


def test_a_daily_counts_for_the_day_it_began_and_days_in_a_row_are_a_streak():
    game = tap(starter(), "daily", "play")
    game.wait(DAY)
    tap(win(game), "next")
    assert says(game, "2027-01-15, 3 of 3 stars") and says(game, "Streak: 1")
    tap(win(tap(game, "play")), "next")
    assert says(game, "Streak: 2")
    assert says(tap(game.reloaded(now=game.now + 2 * DAY), "daily"), "start a streak")


def test_an_unfinished_daily_can_be_continued_from_the_calendar():
    game = tap(starter(), "daily", "play", "light-8", "back", "back", "play", "back")
    game = tap(game.reloaded(now=game.now + 20 * DAY), "daily", "earlier", "day-2027-01-15")
    assert game.app.run.log == [["flip", 8]]


def test_a_shared_level_comes_with_its_par():
    game = tap(win(starter(level="3")), "share")
    assert says(starter(code=game.requests[-1]["code"]), "Par: 3")


@pytest.mark.parametrize(
    "payload",
    [
        None,
        {"version": 1, "level": 7},
        {"version": 1, "level": {"size": 3, "lit": []}},
        {"version": 1, "level": {"size": 3, "lit": [0]}, "solution": [["flip", 1]]},
        {"version": 2, "level": {"size": 3, "lit": [0]}},
    ],
)
def test_a_code_that_holds_no_fair_level_is_refused(payload):
    game = starter(code=encode_share("starter", payload))
    assert game.app.dialogs and game.app.run is None and not game.records
