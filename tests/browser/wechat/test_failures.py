"""A game plays on when WeChat lets it down."""

import re
from pathlib import Path

import pytest

from tests.browser.wechat.phone import OldPhone

ROOT = Path(__file__).parents[3]
PROBE = ROOT / "tests/browser/probe"
# test_services.py breaks the calls of the services, which the probe does not turn on.
SERVICES = ("ads", "ranking", "open-data", "services")
FILES = [path for path in (ROOT / "host/src").rglob("wechat/**/*.ts") if path.stem not in SERVICES]
SOURCE = "".join(path.read_text("utf-8") for path in FILES)
CALLS = set(re.findall(r"\bwx\s*\.(\w+)\(", SOURCE))
NEEDED = {"createCanvas", "createImage", "getWindowInfo"}
NEEDED |= {"onTouchStart", "onTouchMove", "onTouchEnd"}
FROM_CLIPBOARD, FROM_CHAT = 0, 1
TAPS = "tone file short long awake share ask download pick expect pick load save tone"


def ways_to_break(call):
    # Adding a listener has no outcome to report.
    return ["missing", "throwing"] + ([] if call.startswith("on") else ["failing"])


@pytest.mark.parametrize(
    ("call", "way"), [(call, way) for call in sorted(CALLS - NEEDED) for way in ways_to_break(call)]
)
def test_play_goes_on_without_an_optional_call(project, call, way):
    answers = ["A name", FROM_CLIPBOARD, FROM_CHAT]
    with OldPhone(project(PROBE), answers=answers, chatFile=[65], **{way: [call]}) as phone:
        for key in TAPS.split():
            if key not in phone.until(phone.buttons):
                phone.says("cannot be saved")
                phone.tap("ok")
            phone.tap(key)
            phone.command("settle")
        phone.leave_and_return()
        phone.tap("tone")
        phone.says(f"Taps: {len(TAPS.split()) + 1}.")


def heard(phone, key):
    before = phone.get("sounds")
    phone.command("settle")
    phone.tap(key)
    return phone.get("sounds") > before


def test_audio_comes_back_after_the_background_and_after_a_phone_call(project):
    with OldPhone(project(PROBE)) as phone:
        assert heard(phone, "tone") and heard(phone, "file")
        phone.leave_and_return()
        assert heard(phone, "file") and heard(phone, "tone")
        phone.command("emit", "onAudioInterruptionBegin", {})
        assert not heard(phone, "tone")
        phone.command("emit", "onAudioInterruptionEnd", {})
        assert heard(phone, "file") and heard(phone, "tone")


def test_a_subpackage_whose_download_threw_is_tried_again(project):
    with OldPhone(project(PROBE), throwing=["loadSubpackage"]) as phone:
        phone.tap("load")
        phone.says("Heard: system error")
        phone.set(throwing=[])
        phone.tap("load")
        phone.says("Heard: more")


def test_bitmaps_that_are_no_longer_shown_are_released(project):
    with OldPhone(project(PROBE), frameMs=1) as phone:
        for _ in range(24):
            phone.tap("tone")
            phone.command("settle")
            phone.leave_and_return()  # a second frame, in which the still group gets its bitmap
            phone.command("settle")
        sizes = phone.command("canvasBytes")
    assert len(sizes) > 40 and sum(sizes) < 20 << 20
