"""Interstitials, events, rankings, challenges and updates, as a game of levels has them."""

from base64 import urlsafe_b64decode

import pytest

from minicade.core.friends import submit_score
from minicade.core.ranking import Ranking
from minicade.core.share import BadShare, encode_share, read_code
from minicade.core.text import Text
from tests.driving import says, tap
from tests.kit.test_campaign import DAY, win
from tests.kit.test_videos import lose
from tests.starter import starter

ADS = {"interstitials": True}


def breaks(game, outcomes):
    """The numbers of the games after which an interstitial was asked for."""
    shown = []
    for number, won in enumerate(outcomes, 1):
        (win if won else lose)(game)
        assert not game.requests
        if tap(game, "again").requests:
            shown.append(number)
            game.answer(None)
    return shown


def test_interstitials_spare_the_first_games_and_losses_and_stop_at_five_a_day():
    game = starter(level="3", services=ADS)
    assert breaks(game, [True] * 8 + [False, False] + [True] * 14) == [6, 11, 14, 17, 20]
    assert breaks(game.reloaded(services=ADS), [True] * 3) == []
    assert breaks(game.reloaded(services=ADS, now=game.now + DAY), [True] * 4) == [1, 4]


def test_the_clock_waits_for_an_interstitial_but_not_for_one_that_never_answers():
    game = starter(level="3", services=ADS)
    breaks(game, [True] * 5)
    before = tap(win(game), "again").app.clock
    game.wait(5000)
    assert tap(game, "light-0").app.clock == before
    game.wait(700)
    assert tap(game, "light-0").app.clock == before + 700


def events(game):
    return [(each["name"], each["fields"]) for each in game.pending("report_event")]


def test_each_start_has_one_end_with_its_moves_seconds_and_helps_across_a_reload():
    game = starter(level="3", services={"events": True})
    game.wait(4000)
    tap(game, "light-0", "light-0", "hint", "confirm")
    assert events(game) == [("level_start", {"level_id": "3", "continued": 0})]
    game = game.reloaded(services={"events": True})
    game.wait(3000)
    end = {"level_id": "3", "outcome": "won", "moves": 5, "seconds": 7, "helps": 1}
    assert events(win(game)) == [("level_end", end)]
    game.requests.clear()
    tap(lose(tap(game, "again")), "take-back", "restart", "confirm")
    told = [fields.get("outcome", fields.get("continued")) for _, fields in events(game)]
    assert told == [0, "lost", 1, "quit", 0]


def test_a_friend_sees_the_result_to_beat_on_every_try_and_no_id_of_it_is_sent():
    sender = tap(win(tap(starter(level="3"), "light-0", "light-0")), "share")
    friend = starter(code=sender.requests.pop()["code"], services={"events": True})
    assert events(friend)[0][1]["level_id"] == "shared"
    friend = tap(friend, "light-0", "restart", "confirm").reloaded()
    assert says(friend, "To beat: 2 stars in 5 moves")
    assert says(win(friend), "You beat your friend's")


def test_only_a_code_with_a_challenge_has_the_second_version():
    codes = [encode_share("g", 1), encode_share("g", 1, {"stars": 3})]
    assert [urlsafe_b64decode(code[:4])[0] for code in codes] == [1, 2]
    assert read_code("g", encode_share("g", [1, 2]))[1:] == ([1, 2], None)
    assert read_code("g", encode_share("g", 1, {"stars": 3}))[1:] == (1, {"stars": 3})


@pytest.mark.parametrize("challenge", [{}, {"stars": "rude"}, {"stars": True}, {"n": 10**12}, [3]])
def test_a_challenge_holds_only_whole_numbers(challenge, monkeypatch):
    with pytest.raises(ValueError, match="whole numbers"):
        encode_share("g", 1, challenge)
    with monkeypatch.context() as unchecked:
        unchecked.setattr("minicade.core.share._is_challenge", lambda _: True)
        code = encode_share("g", 1, challenge)
    with pytest.raises(BadShare):
        read_code("g", code)


def test_only_a_better_score_or_a_later_day_is_submitted():
    app = starter(services={"ranking": True}).app
    daily = Ranking("daily", Text("", ""), Text("", ""), lowest_wins=True, daily=True)
    for score, day in [(9, "15"), (11, "15"), (7, "15"), (2, "14"), (30, "16")]:
        submit_score(app, daily, score, "2027-01-" + day)
    assert [request["best"]["score"] for request in app.device.take()] == [9, 7, 30]


def test_an_update_is_offered_in_a_menu_but_not_during_a_game():
    game = starter(level="3")
    game.send({"type": "services", "updateReady": True})
    assert not says(win(game), "A new version")
    assert tap(game, "leave", "confirm").pending("apply_update")


def test_settings_say_what_leaves_the_device():
    game = tap(starter(services={"ranking": True, "events": True, "videos": True}), "settings")
    assert not says(game, "Progress stays on this device")
    assert all(says(game, words) for words in ("Best scores go", "Level results go", "shows ads"))
