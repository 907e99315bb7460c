"""Videos, challenges and share pictures."""

from minicade.core.replay import replay
from minicade.games.cats.game import GAME
from minicade.studio.driver import Driver
from tests.driving import says, tap
from tests.games.cats.plans import buttons, win
from tests.games.cats.screens.test_progress import BEIJING, with_stars
from tests.games.cats.screens.test_table import at, pick, towers

VIDEOS = {"videos": True}


def watch(game, *keys):
    tap(game, *keys).end_video(True)
    game.load_video()
    return game


def test_a_lost_game_is_revived_once_and_the_log_holds_it():
    game = towers("abcdefghij" * 3, undo=0, remove=0, shuffle=0, services=VIDEOS)
    game.load_video()
    pick(game, *range(7)).wait(1000)
    assert says(watch(game, "video"), "Tray, 4 of 7")
    pick(game, 7, 8, 9).wait(1000)
    assert "Remove, 1 left" in watch(game, "video").texts()
    run = game.reloaded().app.run
    assert run.log.count(["revive"]) == 1
    assert replay(GAME.rules, run.level, run.log).bypass == [0, 1, 2]


def test_a_video_buys_one_more_of_a_spent_prop_once():
    game = tap(at("beijing-2", services=VIDEOS), "shuffle")
    assert "shuffle" not in buttons(game)
    game.load_video()
    assert "Shuffle, 1 left" in watch(game, "shuffle", "confirm").texts()
    assert "shuffle" not in buttons(tap(game, "shuffle"))
    assert game.app.run.log == [["shuffle"], ["more", "shuffle"], ["shuffle"]]


def test_a_friend_sees_the_stars_to_beat():
    shared = tap(win(at("beijing-1")), "share").requests[-1]
    assert shared["title"] == "Beijing · Level 1 with 3 stars: can you?"
    friend = Driver(GAME, at("beijing-1").content, code=shared["code"])
    assert says(friend, "18 tiles left · To beat: 3 stars")


def test_a_postcard_is_shared_with_its_cat_and_opens_the_sixth_level():
    game = tap(with_stars(beijing=[3] * 6), *BEIJING, "postcard", "share")
    shared = game.requests[-1]
    assert "cats/beijing" in str(shared["picture"]) and "Huniu" in shared["title"]
    assert says(Driver(GAME, game.content, code=shared["code"]), "33 tiles left")
