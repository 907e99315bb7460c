"""Pictures, the font, sounds and music, as a browser and the WeChat stand-in show and play them."""

import io

import numpy as np
import pytest
from PIL import Image

from minicade.export.html import export_html
from minicade.export.wechat import export_wechat
from minicade.studio.assets.scores import render_tune
from minicade.studio.registry import load_game
from tests.assets_game import BLUE, GREEN, RED, RIVER_SECONDS, TUNE_SECONDS, WHITE, write_game
from tests.browser.player import PHONE
from tests.browser.wechat.phone import OldPhone, Phone

# Everything that reaches the speaker passes an analyser, and each font and source is noted.
LISTEN = """{
  const connect = AudioNode.prototype.connect;
  AudioNode.prototype.connect = function (to) {
    if (to !== this.context.destination) return connect.call(this, to);
    if (!window.ear) connect.call((window.ear = this.context.createAnalyser()), to);
    return connect.call(this, ear);
  };
  window.loudness = () => {
    const samples = new Float32Array(ear.fftSize);
    ear.getFloatTimeDomainData(samples);
    return Math.max(...samples.map(Math.abs));
  };
  window.started = [];
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function (at) {
    started.push(this);
    start.call(this, at);
  };
  window.fontOf = {};
  const fillText = CanvasRenderingContext2D.prototype.fillText;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
    fontOf[text] = this.font;
    fillText.call(this, text, ...rest);
  };
}"""
OTHER_TEXTS = """
            text("Body", 20, x=60, y=300),
            text("Marked ★", 12, x=160, y=300, display=True),
            text("Typed " + chr(0x9CB8), 20, x=290, y=300, bold=True),
            button("hum", "Hum", 195, 700, lambda: app.effects.sound("river", pitch=0.01)),
            button("pop","""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_game(tmp_path_factory.mktemp("assets"), ('button("pop",', OTHER_TEXTS))


@pytest.fixture(scope="module")
def wechat(folder):
    return export_wechat(folder, folder.parent / "wechat").path


@pytest.fixture
def player(play, folder):
    return play(export_html(folder, folder.parent / "game.html").path, script=LISTEN)


def assert_pictures_show(page):
    def row():
        shot = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
        return [shot.getpixel((x, 135)) for x in (50, 120, 260, 328, 331, 190)]

    blinks = set()
    for _ in range(200):
        *still, blink = row()
        if still == [RED, GREEN, BLUE, BLUE, WHITE]:
            blinks.add(blink)
        if blinks == {RED, BLUE}:
            return
    raise AssertionError(f"the pictures are {still}, and the animation showed {blinks}")


def test_pictures_and_animations_show_with_no_python(player):
    steps = player.page.evaluate("minicade.steps()")
    assert_pictures_show(player.page)
    assert player.page.evaluate("minicade.steps()") == steps


def test_headings_take_the_font_and_other_text_the_devices(player):
    player.page.wait_for_function("fontOf.Body")
    fonts = player.page.evaluate("fontOf")
    display = {text for text, font in fonts.items() if "MinicadeDisplay" in font}
    assert {"小小花园 Garden", "Marked ★", "Pop"} <= display
    assert set(fonts) - display == {"Body", "Typed 鲸"}


def test_the_host_plays_the_samples_that_python_renders(player, folder):
    player.tap("pop")
    player.page.wait_for_function("started.some(source => source.loop)")
    heard = player.page.evaluate("started.find(s => s.loop).buffer.getChannelData(0).join()")
    expected = render_tune(load_game(folder).game.music["stroll"])
    assert np.abs(np.array(heard.split(","), float) - expected).max() < 1e-4


def test_music_follows_the_screen_its_switch_and_the_page(player):
    def hears(loudness):
        player.page.wait_for_function(f"window.ear && loudness() {loudness}")

    player.tap("river")
    hears("> 0.25")
    for switch in ("music", "mute"):
        player.tap(switch)
        hears("< 1e-4")
        player.tap(switch)
        hears("> 0.25")
    player.set_hidden(True)
    player.page.wait_for_function("ear.context.state === 'suspended'")
    player.set_hidden(False)
    player.page.wait_for_function("ear.context.state === 'running'")
    player.tap("quiet")
    hears("< 1e-4")


def test_mute_stops_a_sound_that_has_begun(player):
    player.tap("quiet")
    # Slowed so far, the sound lasts for minutes.
    while not player.page.evaluate("started.some(source => source.playbackRate.value < 1)"):
        player.tap("hum")
    player.page.wait_for_function("loudness() > 0.1")
    player.tap("mute")
    player.page.wait_for_function("loudness() < 1e-4")


def test_wechat_shows_the_pictures_and_loads_the_font(browser, wechat):
    with browser.new_context(**PHONE) as context:
        phone = Phone(context.new_page(), wechat, frameMs=30)
        assert_pictures_show(phone.page)
        assert len(phone.get("fonts")) == 1 and phone.get("errors") == []


def test_wechat_plays_each_screens_music_and_returns_to_it(wechat):
    with OldPhone(wechat) as phone:

        def plays(*seconds):
            phone.until(lambda: phone.get("loops") == pytest.approx(list(seconds)))

        phone.tap("pop")
        plays(TUNE_SECONDS)
        phone.tap("pop", "river")
        plays(RIVER_SECONDS)
        phone.command("emit", "onHide", {})
        plays()
        phone.command("emit", "onShow", {"scene": 1007, "query": {}})
        plays(RIVER_SECONDS)
        phone.tap("pop", "mute")
        plays()


@pytest.mark.parametrize("way", ["missing", "throwing", "failing"])
def test_wechat_plays_on_without_the_font_or_audio(wechat, way):
    with OldPhone(wechat, **{way: ["loadFont", "createWebAudioContext"]}) as phone:
        phone.tap("pop", "river", "mute")
        phone.command("settle")
        phone.says("Garden")
