"""Ads, rankings, events, privacy and updates, against the failures that WeChat documents."""

import io
import json

import pytest
from PIL import Image

from minicade.export.wechat import export_wechat
from tests.browser.wechat.phone import OldPhone
from tests.launching import EVERY_SERVICE, project_with
from tests.starter import starter

SOLUTIONS = [level["solution"] for level in starter().app.content["levels"]]


@pytest.fixture(scope="module")
def launched(tmp_path_factory):
    folder = tmp_path_factory.mktemp("services")
    return export_wechat(project_with(folder / "game", EVERY_SERVICE), folder / "out").path


def win(phone, number):
    phone.tap(*[f"light-{cell}" for _, cell in SOLUTIONS[number - 1]])


def ask_for_video(phone):
    phone.tap("hint", "video")
    phone.until(lambda: phone.get("adShowing"))


def close_ad(phone, result=None):
    phone.command("closeAd", result)
    phone.command("settle")


def videos(phone):
    return phone.run()["notes"].get("videos", 0)


def value(score, at=1):
    return json.dumps({"wxgame": {"score": score, "update_time": at}, "day": "", "at": at})


def stored_stars(phone):
    return json.loads(phone.get("cloud")["stars"])["wxgame"]["score"]


def paints(phone, words):
    phone.until(lambda: any(words in text for text in phone.get("painted")))


def test_each_finished_video_rewards_once_and_one_closed_early_does_not(launched):
    with OldPhone(launched) as phone:
        phone.tap("play")
        for result, rewards in [({"isEnded": True}, 1), (None, 2), ({"isEnded": False}, 2)]:
            ask_for_video(phone)
            close_ad(phone, result)
            close_ad(phone, {"isEnded": True})  # a stray second event
            assert videos(phone) == rewards
        assert len(phone.calls("createRewardedVideoAd")) == 1


def test_a_video_that_fails_to_show_is_loaded_and_tried_once_more(launched):
    with OldPhone(launched, videoFailures=1) as phone:
        phone.tap("play")
        ask_for_video(phone)
        close_ad(phone, {"isEnded": True})
        phone.set(videoFailures=5)
        phone.tap("hint", "video")
        phone.until(lambda: len(phone.calls("showVideo")) == 4 and "confirm" in phone.buttons())
        assert videos(phone) == 1 and len(phone.calls("showVideo")) == 4


@pytest.mark.parametrize(
    "settings",
    [
        {"adFill": False},
        {"missing": ["createRewardedVideoAd", "createInterstitialAd", "getUpdateManager"]},
        {"throwing": ["createRewardedVideoAd", "reportEvent", "getOpenDataContext"]},
    ],
)
def test_with_no_video_there_is_no_offer_and_play_goes_on(launched, settings):
    with OldPhone(launched, **settings) as phone:
        phone.tap("play", "hint")
        phone.command("settle")
        assert "video" not in phone.buttons()
        phone.tap("cancel")
        win(phone, 1)
        phone.middle("next")


def test_a_refused_interstitial_is_silent_and_the_next_break_has_it(launched):
    veteran = starter(services={"interstitials": True})
    counts = {"games": 9, "since": 9, "won": True, "day": "", "shown": 0}
    veteran.app.saves.put("services.interstitials", counts)
    storage = {f"minicade:starter:{name}": text for name, text in veteran.app.saves.records.items()}
    with OldPhone(launched, storage=storage, frequencyLimit=2001) as phone:
        phone.tap("play")
        win(phone, 1)
        phone.tap("next")
        phone.until(lambda: phone.calls("showInterstitial"))
        phone.set(frequencyLimit=0)
        win(phone, 2)
        phone.tap("next")
        phone.until(lambda: phone.get("adShowing") == "interstitial")
        close_ad(phone)
        assert phone.calls("showModal") == [] and "light-0" in phone.buttons()


def test_events_and_the_score_are_sent_and_an_update_waits_for_the_games_end(launched):
    with OldPhone(launched) as phone:
        phone.tap("play")
        phone.command("offerUpdate")
        win(phone, 1)
        phone.tap("next", "confirm")
        start, end, _ = phone.calls("reportEvent")
        assert start == {"id": "level_start", "data": {"level_id": "1", "continued": 0}}
        assert (end["id"], end["data"]["outcome"]) == ("level_end", "won")
        assert stored_stars(phone) == 3 and phone.calls("applyUpdate") == [{}]
        assert phone.calls("requirePrivacyAuthorize") == []


@pytest.mark.parametrize("failing", [[], ["getUserCloudStorage"]])
def test_a_better_score_from_another_phone_is_never_replaced(launched, failing):
    with OldPhone(launched, cloud={"stars": value(12)}, failing=failing) as phone:
        phone.tap("play")
        win(phone, 1)
        phone.middle("next")
        assert phone.calls("getUserCloudStorage") and stored_stars(phone) == 12


def test_the_ranking_is_refused_then_failed_then_empty_then_listed(launched):
    with OldPhone(launched, agreesToPrivacy=False, allowsFriends=False, painted=[]) as phone:
        phone.tap("friends")
        phone.says("allow this game")
        phone.set(agreesToPrivacy=True)
        phone.tap("retry")
        phone.until(lambda: phone.calls("authorize") and "allow this game" in phone.words())
        assert phone.calls("getFriendCloudStorage") == []
        phone.set(allowsFriends=True, failing=["getFriendCloudStorage"])
        phone.tap("retry")
        paints(phone, "could not be loaded")
        phone.set(failing=[])
        phone.tap("reload")
        paints(phone, "No scores yet")
        friends = {f"P{n}": {"stars": value(n)} for n in range(1, 8)} | {"Odd": {"stars": "{"}}
        phone.set(friends=friends)
        phone.tap("reload")
        paints(phone, "1 / 2")
        names = [text for text in phone.get("painted") if text[0] == "P" and text[1:].isdigit()]
        assert names == ["P7", "P6", "P5", "P4", "P3", "P2"]
        phone.tap("later")
        paints(phone, "P1")
        phone.tap("close", "play")


@pytest.mark.parametrize("missing", [[], ["requirePrivacyAuthorize"]])
def test_a_refusal_of_privacy_is_explained_and_leaves_the_game_playable(launched, missing):
    with OldPhone(launched, agreesToPrivacy=False, missing=missing) as phone:
        phone.tap("settings", "export")
        (told,) = phone.until(lambda: phone.calls("showModal"))
        assert ("could not be copied" if missing else "privacy guide") in told["content"]
        assert bool(phone.calls("setClipboardData")) == bool(missing)
        phone.tap("close", "play", "light-0")


def test_the_health_notice_comes_first_and_a_default_export_calls_no_service(tmp_path):
    game = project_with(tmp_path / "game", "[wechat]\nage = 12")
    with OldPhone(export_wechat(game, tmp_path / "out").path, painted=[]) as phone:
        assert {"健康游戏忠告", "12+"} <= set(phone.get("painted"))
        assert "friends" not in phone.until(phone.buttons)
        phone.tap("play")
        win(phone, 1)
        phone.tap("next")
        called = {name for name, _ in phone.get("calls")}
        assert called <= {"showShareMenu", "vibrateShort", "readFile"}


def test_the_button_the_menu_and_moments_each_send_a_picture_with_the_result(launched, launch):
    phone = launch(launched)
    phone.middle("play")
    (cover,) = phone.command("emit", "onShareAppMessage", {})
    phone.tap("play")
    win(phone, 1)
    phone.tap("share")
    (card,) = phone.until(lambda: phone.calls("shareAppMessage"))
    (moments,) = phone.command("emit", "onShareTimeline", {})
    assert cover["title"] == "Lights Off" and "play=" not in cover["query"]
    assert "3 stars" in card["title"] and moments["query"] == card["query"]
    for each in (cover, card, moments):
        picture = Image.open(io.BytesIO(bytes(phone.command("picture", each["imageUrl"]))))
        assert picture.size == (1000, 800) and len(picture.getcolors(1 << 20)) > 20
    with OldPhone(launched, launchQuery={"play": card["query"].removeprefix("play=")}) as friend:
        friend.says("To beat: 3 stars")
