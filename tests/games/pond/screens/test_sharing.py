import pytest

from minicade.core.share import encode_share
from tests.driving import says, tap
from tests.games.pond.driving import dumped, launched, opened, play_out, pond


def code_of(driver):
    return tap(driver, "share").requests[-1]["code"]


def test_a_friend_sees_the_same_pond_and_plays_on_from_it():
    mine = tap(opened("full-house"), "tool-spore", "cell-E7", *["day"] * 5, "tool-dig", "cell-A1")
    friend = launched(code=code_of(mine), language="zh")
    assert says(friend, "四邻俱全") and says(friend, "第四粒") and says(friend, "第 6/22 天")
    assert dumped(tap(friend, "play-on")) == dumped(mine)
    assert dumped(tap(friend, "day").reloaded()) == dumped(tap(mine, "day"))
    assert says(tap(friend, "goals", "hint"), "让动物离其他生物远一点")


def test_a_friends_pond_spares_the_players_own_and_stays_listed():
    code = code_of(tap(opened("rainmaker"), "day"))
    friend = tap(opened("rainmaker"), "day", "day").reloaded(code=code)
    tap(friend, "play-on", "day", "day", "back")
    friend = tap(friend.reloaded(), "received", "received-0")
    assert pond(friend).days_played == 3
    assert pond(tap(friend, "back", "levels", "level-rainmaker")).days_played == 2


def test_a_win_goes_as_a_challenge_with_a_picture_and_can_be_played_from_its_start():
    mine = play_out(opened("first-spore"), [[1, "spore", "F4"], [1, "spore", "B3"]])
    code, request = code_of(mine), mine.requests[-1]
    assert request["title"] == "The First Spore: Acts 2. Can you do better?"
    assert "life-1" in str(request) and code_of(tap(mine, "open-report")) == code
    friend = launched(code=code)
    assert says(friend, "· Acts 2")
    assert says(tap(friend, "from-start", "close"), "To beat: Acts 2")
    assert says(play_out(friend, [[1, "spore", "F4"]]), "You beat your friend's Acts 2!")
    assert friend.app.saves.names("won.") == []


def test_looking_at_a_friends_finished_pond_earns_nothing():
    friend = tap(launched(code=code_of(play_out(opened("first-spore")))), "play-on")
    friend.wait(2000)
    assert pond(friend).outcome == "won" and friend.app.saves.names("past.") == []


def test_the_sandbox_can_lift_the_budget_and_be_shared():
    driver = tap(launched(), "sandbox", "seed")
    driver.answer(" 42 ")
    tap(driver, "unlimited", "begin", "close")
    assert pond(driver).level.seed == 42 and pond(driver).level.unlimited
    assert pond(launched(code=code_of(driver))).level == pond(driver).level


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"days": 10**6}, "days must be a whole number from 1 to 400"),
        ({"name": 5}, "name must be text"),
        ({"played": 101}, "played must be"),
        ({"acts": "3 dig A1", "played": 2}, "damaged"),
        ({"acts": "0 fly A1"}, "damaged"),
        ({"acts": " ,x"}, "damaged"),
        ({"acts": "0 warm,0 warm"}, "damaged"),
    ],
)
def test_a_bad_share_is_refused(fields, words):
    driver = launched(code=encode_share("pond", {"version": 1, "seed": 1} | fields))
    assert says(driver, words) and driver.app.run is None
