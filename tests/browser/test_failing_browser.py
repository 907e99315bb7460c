"""A game plays on in a browser that lacks something."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

PROBE = Path(__file__).with_name("probe")
IN_WECHAT = "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Mobile/15E148 MicroMessenger/8.0.49"
WATCH_AUDIO = """{
    window.contexts = [];
    window.AudioContext = class extends AudioContext { constructor() { contexts.push(super()); } };
}"""


@pytest.mark.parametrize(
    "script",
    [
        "window.AudioContext = class { constructor() { throw new Error('no device'); } }",
        "AudioContext.prototype.resume = () => Promise.reject(new Error('no device'))",
        "AudioContext.prototype.createOscillator = navigator.vibrate = () => { throw 1; }",
    ],
)
def test_taps_work_when_audio_does_not(play, exported, script):
    player = play(exported(PROBE), script=script)
    for key in ("tone", "file", "short"):
        player.tap(key)
    player.says("Taps: 3.")


def test_audio_comes_back_after_the_background_and_after_a_phone_call(play, exported):
    player = play(exported(PROBE), script=WATCH_AUDIO)

    def states_become(states):
        player.page.wait_for_function(f"contexts.map(each => each.state).join() === '{states}'")

    player.tap("tone")
    states_become("running")
    player.set_hidden(True)
    states_become("suspended")
    player.set_hidden(False)
    states_become("running")
    player.page.evaluate("Object.defineProperty(contexts[0], 'state', {value: 'interrupted'})")
    player.tap("tone")
    states_become("interrupted,running")


def test_the_file_input_is_in_the_page_while_a_file_is_chosen(play, exported):
    player = play(exported(PROBE))
    with player.page.expect_file_chooser() as chooser:
        player.tap("pick")
    assert chooser.value.element.evaluate("input => input.isConnected")
    chooser.value.set_files({"name": "a.txt", "mimeType": "text/plain", "buffer": b"cat"})
    player.says("Heard: cat")
    expect(player.page.locator("input")).to_have_count(0)


def test_in_wechats_browser_a_download_is_offered_to_copy(play, exported):
    player = play(exported(PROBE), user_agent=IN_WECHAT, locale="zh-CN")
    player.page.evaluate("addEventListener('copy', ({target}) => window.copied = target.value)")
    player.tap("download")
    player.page.get_by_role("button", name="复制").tap()
    expect(player.page.get_by_role("dialog")).to_contain_text("已复制")
    assert player.page.evaluate("copied") == "<b>猫</b>\ncat"
