"""What a video buys, in the kit's own offers and in a game's reward moves."""

import pytest

from minicade.core.replay import replay
from minicade.core.text import Text
from minicade.studio.driver import Driver
from tests.driving import says, tap
from tests.kit.test_campaign import labels, win
from tests.starter import starter


def with_videos(game=None, **launch):
    game = game or starter(level="3", services={"videos": True}, **launch)
    game.load_video()
    return game


def lose(game):
    while game.app.run.outcome == "playing":
        game.tap("light-0")
    game.wait(1000)
    return game


@pytest.fixture
def generous():
    """The starter, whose rules sell two more moves."""
    plain = starter()
    base, play = type(plain.game.rules), plain.game.screens["play"]

    class Rules(base):
        def reward_moves(self, state):
            return [["more"]] if self.outcome(state) == "lost" else []

        def apply(self, state, move):
            if move != ["more"]:
                return super().apply(state, move)
            state.moves_left += 2
            return []

    class Play(play):
        reward_names = {"more": Text("2 more moves", "再走 2 步")}

    class Game(type(plain.game)):
        rules, screens = Rules(), {"play": Play}

    return with_videos(Driver(Game(), plain.content, level="3", services={"videos": True}))


def test_a_default_game_offers_and_sends_nothing_even_if_told_of_a_video():
    game = lose(with_videos(starter(level="3")))
    assert "video" not in labels(game)
    tap(win(tap(game, "again")), "leave", "back")
    assert "friends" not in labels(game) and game.requests == []
    assert not [name for name in game.records if name.startswith("services.")]
    assert says(tap(game, "settings"), "Progress stays on this device.")


def test_the_offer_shows_only_while_a_video_is_loaded():
    game = lose(starter(level="3", services={"videos": True}))
    assert "video" not in labels(game)
    assert "video" in labels(with_videos(game))
    game.send({"type": "services", "videoReady": False})
    assert "video" not in labels(game)


def test_a_reward_is_one_move_that_saves_and_replays_hold(generous):
    game = tap(lose(generous), "video")
    request = game.pending("show_video")[0]["id"]
    game.end_video()
    game.send({"type": "answer", "request": request, "status": "done", "value": True})
    run = game.reloaded().app.run
    assert run.log.count(["more"]) == 1 and run.state.moves_left == 2
    assert replay(run.rules, run.level, run.log) == run.state


def test_a_skipped_or_failed_video_gives_nothing_and_says_why(generous):
    game = tap(lose(generous), "video")
    game.end_video(watched=False)
    assert says(game, "Watch to the end")
    tap(game, "video").answer("no-fill", "failed")
    assert says(game, "No video could be shown") and game.app.run.outcome == "lost"


def test_the_clock_stands_still_and_a_cancelled_video_cannot_reward_another_game(generous):
    game = tap(lose(generous), "video")
    before = game.app.clock
    game.wait(30_000)
    tap(game, "cancel", "again").end_video()
    assert game.app.clock == before and game.app.run.log == []


def test_any_game_gets_a_hint_that_keeps_its_stars():
    game = tap(with_videos(), "hint", "video")
    game.end_video()
    assert "pointer" in labels(game) and says(win(game), "Perfect!")


def test_any_lost_game_can_go_back_to_where_it_is_won_by_the_marked_move():
    game = tap(lose(with_videos()), "video")
    game.end_video()
    assert game.app.run.outcome == "playing" and "pointer" in labels(game)
    while game.app.run.outcome == "playing":
        game.tap(f"light-{game.app.screen.marked_move()[1]}")
        game.app.screen.hint.ask()
        game.send({"type": "work"})
    assert game.app.run.outcome == "won"
