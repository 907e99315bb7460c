"""What the host gives every game, tried on a game that uses no kit."""

import json

import pytest
from playwright.sync_api import expect

from minicade.studio.built_in import built_in_games
from minicade.studio.replays import replay_file
from tests.browser.serving import serving
from tests.starter import PLAIN

BLOCK_STORAGE = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('no'); }})"
FILL_STORAGE = "Storage.prototype.setItem = () => { throw new Error('quota'); }"
PIXEL = """([x, y]) => [...document.querySelector('canvas').getContext('2d')
    .getImageData(x * devicePixelRatio, y * devicePixelRatio, 1, 1).data]"""

MANUAL_FRAMES = """{
    let now = 0, waiting = [];
    performance.now = () => now;
    window.requestAnimationFrame = (draw) => waiting.push(draw);
    window.frame = (ms) => { now += ms; return waiting.splice(0).map((draw) => draw()).length; };
}"""
# Plays some frames, and counts the colour values that a repaint of everything then changes.
STALE_PIXELS = """() => {
    const canvas = document.querySelector('canvas');
    const read = () => canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data;
    for (let count = 0; count < 9; count++) frame(45);
    frame(0); // in which groups that have just come to rest get their bitmaps
    const partial = read();
    canvas.dispatchEvent(new Event('contextrestored'));
    frame(0);
    return read().filter((value, at) => Math.abs(value - partial[at]) > 40).length;
}"""
# Says whether the save had changed just after the tap, and just after leaving.
TAP_AND_LEAVE = """(button, leaving) => {
    const { x, y } = button.getBoundingClientRect(), before = JSON.stringify(localStorage);
    const at = {clientX: x + 20, clientY: y + 20, bubbles: true};
    for (const type of ['pointerdown', 'pointerup'])
        button.dispatchEvent(new PointerEvent(type, at));
    const afterTap = JSON.stringify(localStorage) !== before;
    if (leaving !== 'pagehide') Object.defineProperty(document, 'hidden', {value: true});
    document.dispatchEvent(new Event(leaving, {bubbles: true}));
    return [afterTap, JSON.stringify(localStorage) !== before];
}"""


@pytest.fixture
def lights(exported):
    return exported(PLAIN)


def test_it_is_drawn_sharp_where_its_buttons_are_and_animates_without_python(play, lights):
    player = play(lights, device_scale_factor=2)
    player.tap("level-2")
    assert player.page.evaluate("document.querySelector('canvas').width") == 780
    box = player.node("light-0").bounding_box()
    corner = [box["x"] + 15, box["y"] + 15]
    player.page.wait_for_function(f"at => ({PIXEL})(at).join() === '255,212,92,255'", arg=corner)
    player.tap("light-0")
    steps = player.page.evaluate("minicade.steps()")
    player.page.wait_for_function(f"at => ({PIXEL})(at).join() === '44,49,80,255'", arg=corner)
    assert player.page.evaluate("minicade.steps()") == steps


@pytest.mark.parametrize("leaving", ["pagehide", "visibilitychange"])
def test_a_tap_is_saved_after_its_frame_or_as_the_page_goes(play, lights, leaving):
    player = play(lights)
    player.tap("level-2")
    assert player.node("light-0").evaluate(TAP_AND_LEAVE, leaving) == [False, True]
    assert player.reload().run("my_game")["moves"] == 1


def test_the_save_and_the_mirror_follow_a_tap_by_themselves(play, lights):
    player = play(lights)
    player.tap("level-2")
    light = player.node("light-0")
    words, saved = light.text_content(), player.page.evaluate("JSON.stringify(localStorage)")
    light.tap()
    expect(light).not_to_have_text(words)
    assert player.page.evaluate("JSON.stringify(localStorage)") != saved


@pytest.mark.parametrize("game", built_in_games())
def test_a_games_first_screen_comes_to_rest(play, exported, game):
    page = play(exported(game), script=MANUAL_FRAMES).page
    assert page.evaluate("frame(0)") > 0
    assert page.evaluate("[1000, 1000, 1000, 1000, 20, 20, 20].map(frame).pop()") == 0


def test_the_keyboard_alone_can_play(play, lights):
    player = play(lights, desktop=True)
    press = player.page.keyboard.press
    for key in ("Tab", "Tab", "ArrowDown", "Enter"):
        press(key)
    player.says("Level 2")
    player.node("light-0").focus()
    for key in (
        "ArrowRight",
        " ",
        "z",
        "ArrowLeft",
        "Enter",
        *["ArrowRight", "ArrowDown"] * 2,
        " ",
    ):
        press(key)
    player.says("Lights out!")


def test_a_dialog_shields_what_is_beneath_it(play, lights):
    player = play(lights)
    player.tap("level-1")
    box = player.node("back").bounding_box()
    player.tap("settings")
    player.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    assert player.keys("back") == []
    player.tap("language-0")
    player.tap("close")
    player.says("关掉所有的灯")
    assert player.page.evaluate("document.documentElement.lang") == "zh-CN"


def test_two_tabs_keep_each_others_progress(play, lights):
    with serving(lights.parent) as address:
        first = play(address + lights.name)
        second = play(address + lights.name, beside=first)
        second.tap("level-2")
        for key in ("level-1", "light-4"):
            first.tap(key)
        second.page.wait_for_function("localStorage['minicade:my_game:won.1']")
        for key in ("continue-here", "level-2", "light-0", "light-8"):
            second.tap(key)
        first.reload()
    assert first.saved("my_game", "won.1") and first.saved("my_game", "won.2")


@pytest.mark.parametrize("script", [BLOCK_STORAGE, FILL_STORAGE], ids=["blocked", "full"])
def test_play_goes_on_without_storage_and_that_is_said_once(play, lights, script):
    player = play(lights, script=script)
    if script == FILL_STORAGE:
        player.tap("level-2")
    player.says("Progress cannot be saved")
    player.tap("ok")
    if script == BLOCK_STORAGE:
        player.tap("level-2")
    player.tap("light-0")
    player.tap("light-8")
    player.says("Lights out!")


def test_a_damaged_save_stays_where_it_is_until_its_copy_is_written(play, lights):
    damage = "localStorage['minicade:my_game:won.1'] = 'torn';"
    player = play(lights, script=damage + FILL_STORAGE)
    for key in ("ok", "ok", "level-1", "light-4"):
        player.tap(key)
    assert player.page.evaluate("localStorage['minicade:my_game:won.1']") == "torn"


def test_a_link_opens_the_shared_level_once(play, lights):
    player = play(lights)
    player.tap("level-4")
    player.tap("share")
    friend = play(player.page.locator("input[name=link]").input_value())
    friend.says("Shared level")
    assert friend.run("my_game")["level"] == player.run("my_game")["level"]
    friend.tap("light-0")
    friend.reload().says("Moves left: 11")


def test_saves_and_replays_leave_as_files_that_read_back(play, lights, tmp_path):
    player = play(lights, desktop=True)
    for key in ("level-2", "light-0", "settings"):
        player.tap(key)
    for key in ("export", "replay"):
        with player.page.expect_download() as download:
            player.tap(key)
        download.value.save_as(tmp_path / key)
    assert replay_file(tmp_path / "replay", PLAIN).state == player.run("my_game")["state"]

    as_notepad_saves_it = json.dumps(json.loads((tmp_path / "export").read_text()), indent=1)
    (tmp_path / "export").write_text(as_notepad_saves_it, encoding="utf-16", newline="\r\n")
    other = play(lights, desktop=True)
    other.tap("settings")
    with other.page.expect_file_chooser() as chooser:
        other.tap("import")
    chooser.value.set_files(tmp_path / "export")
    other.tap("confirm")
    other.says("Moves left: 11")
    expect(other.page.get_by_role("status")).to_have_text("Save imported")
