"""No link, other game or other tab costs a player the game that they are in."""

import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minicade.core.dates import date_of, day_number
from minicade.core.share import BadShare, decode_share, encode_share
from tests.driving import says, tap
from tests.starter import GAME, lights, starter

CODE = encode_share(GAME.id, {"size": 2, "lit": [0]})


def sync(tab, other):
    changes = dict.fromkeys(tab.records) | other.records
    tab.records = dict(other.records)
    return {"records": changes}


@pytest.mark.parametrize(
    "text",
    [
        "https://example.org/?autoplay=1#play={}。",
        "https://example.org/#play={}.",
        "https://example.org/#play={}?from=singlemessage&isappinstalled=0",
        "https://example.org/#play={}&utm_source=chat",
        "https://example.org/#play={}%E3%80%82",
        "Try this: https://example.org/#play={} it is hard",
        "  {}\n",
    ],
)
def test_a_link_opens_whatever_a_chat_app_adds(text):
    assert decode_share(GAME.id, text.format(CODE)) == {"size": 2, "lit": [0]}


def test_a_wrapped_code_opens_and_a_cut_one_does_not():
    assert decode_share(GAME.id, f"{CODE[:10]}\r\n{CODE[10:]}")["size"] == 2
    with pytest.raises(BadShare):
        decode_share(GAME.id, CODE[:-5] + "。")


def test_a_friends_level_keeps_the_players_own_even_in_a_game_with_no_slots():
    game = tap(lights(), "level-5", "light-0")
    game.send({"type": "open", "code": CODE})
    assert game.app.run.level["size"] == 2
    game.app.run.end()
    game.send({"type": "sync"})
    assert game.reloaded().app.run.log == [["flip", 0]]


def test_received_levels_stay_listed_until_they_are_deleted():
    game = lights(code=CODE)
    game.send({"type": "open", "code": f"#play={CODE}."})
    game = tap(game.reloaded(), "back", "level-1", "settings", "received")
    assert [text for text in game.texts() if text.startswith("Shared level,")] == [
        "Shared level, 2027-01-15"
    ]
    assert tap(game, "received-0").app.run.level["size"] == 2
    tap(game, "settings", "received", "delete-received-0", "confirm")
    assert says(game, "Nothing here yet")


def test_a_notice_outlasts_the_screen_and_shows_once():
    game = lights(code=CODE[:-5])
    game.send({"type": "open", "code": CODE[:-6]})
    game.app.go(GAME.open_level(game.app, "1"))
    game.send({"type": "sync"})
    assert says(game, "This code is damaged")
    assert says(tap(game, "ok"), "Level 1")


def test_a_tap_in_a_stale_tab_is_dropped_and_the_newer_game_goes_on():
    first = tap(lights(), "level-5", "light-0")
    second = tap(first.reloaded(), "light-1", "light-2")
    tap_light = {"type": "input", "node": first.find("light-3").id, "event": "tap", "values": []}
    first.send(tap_light | sync(first, second))
    assert says(first, "another tab") and first.records == second.records
    tap(first, "continue-here", "light-3")
    assert first.reloaded().app.run.log == [["flip", cell] for cell in range(4)]


def test_a_menu_in_a_stale_tab_just_follows():
    first = tap(starter(unlockAll=True), "levels", "level-5", "light-0", "back", "back")
    second = tap(first.reloaded(), "play", "light-1")
    first.send({"type": "sync"} | sync(first, second))
    assert len(tap(first, "play").app.run.log) == 2


def test_a_damaged_game_that_was_put_by_is_set_aside():
    game = tap(starter(unlockAll=True), "levels", "level-5", "light-0", "back", "level-4")
    game.app.saves.put("kept.level.5", {"level": {}})
    tap(game, "back", "level-5")
    assert says(game, "set aside") and game.app.run.log == []


def test_settings_from_the_site_are_taken_up_and_choices_go_back_to_it():
    game = lights(inArcade=True, siteSettings={"language": "zh", "muted": "?", "other": 1})
    assert game.app.saves.get("settings") == {"language": "zh"} and not game.requests
    tap(game, "settings", "sound")
    assert game.requests[-1]["settings"] == {"language": "zh", "muted": True, "vibration": True}


@given(st.dates(datetime.date(1970, 1, 1), datetime.date(2400, 1, 1)))
def test_a_day_number_gives_its_date_back(date):
    assert date_of(day_number(date.isoformat())) == date.isoformat()
