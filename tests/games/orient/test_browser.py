"""Orienteer in Chromium, on its own geolocation. The page and its tiles come from loopback."""

import math
import re

import pytest
from playwright.sync_api import expect

from minicade.core.share import encode_share
from tests.browser.player import Player
from tests.games.orient.ground import SQUARE, level_of
from tests.games.orient.outdoors import BEIJING, COURSE_MARKS, DATE_LINE, POLE, Outdoors


@pytest.fixture
def outdoors(play, site):
    players = []

    def open_course(number, home=(47, 8), allowed=True, then="run"):
        phone = Outdoors(play, site, home, allowed)
        players.append(phone.player)
        phone.tap("courses", f"course-{number}", then)
        return phone, phone.player

    yield open_course
    asked = [url for player in players for url in player.requests if url.startswith("http")]
    assert all(url.startswith(site) for url in asked)


def test_classic_across_the_180th_meridian_survives_a_reload(outdoors):
    runner, player = outdoors(0, DATE_LINE)
    player.says("The clock starts when you leave")
    expect(player.page.locator(".map-credit")).to_have_text("<b>Test</b> tiles")
    expect(player.page.locator(".leaflet-tile-loaded[src]").first).to_be_attached()
    assert 100 < runner.mark(1)[0] - runner.mark(0)[0] < 390
    runner.go((200, 0))
    player.reload().says("Controls: 1/3")
    runner.go((200, 200), (0, 200), (0, 80))
    player.says("OK · Finished")
    with player.page.expect_download() as download:
        player.tap("gpx")
    assert 'lon="-179.99' in download.value.path().read_text()


def test_score_with_the_finish_button_on_chinese_tiles(outdoors):
    runner, player = outdoors(1, BEIJING)
    player.says("The clock starts when you leave")
    for key in ("map-options", "gcj02", "close"):
        player.tap(key)
    # GCJ-02 moves this place to 39.916404, 116.410244, so that is what lies under the runner.
    tile = player.page.locator(".leaflet-tile-loaded[src]").first
    zoom, column, row = map(int, re.findall(r"\d+", tile.get_attribute("src"))[-3:])
    box, (x, y) = tile.bounding_box(), runner.mark(0)
    across = (column + (x - box["x"]) / box["width"]) / 2**zoom
    down = (row + (y - box["y"]) / box["height"]) / 2**zoom
    place = math.degrees(math.atan(math.sinh(math.pi * (1 - 2 * down)))), across * 360 - 180
    assert place == pytest.approx((39.916404, 116.410244), abs=5e-5)
    runner.go((0, 200), (200, 0), (0, 80))
    player.tap("finish")
    player.says("OK · Finished")
    expect(player.node("figure-0")).to_have_text("20")


def test_snake_on_the_organisers_map_ends_by_crossing_itself(outdoors):
    runner, player = outdoors(2)
    player.says("The clock starts when you leave")
    picture, start = player.page.locator(".map-picture img").bounding_box(), runner.mark(0)
    shares = [
        (start[0] - picture["x"]) / picture["width"],
        (start[1] - picture["y"]) / picture["height"],
    ]
    assert shares == pytest.approx([0.2, 0.75], abs=0.01)
    runner.go((30, 0), (60, 0), (90, 0), (120, 0), (120, 30), (110, 55), (80, 50), (75, 20))
    player.says("Apples: 1/2")
    runner.go((75, -10), (75, -18))
    player.says("You crossed your own body")
    assert not [url for url in player.requests if "/tiles/" in url]


def test_coins_at_the_pole_with_the_map_turned_by_the_compass(outdoors):
    runner, player = outdoors(3, POLE)
    player.says("The clock starts when you leave")
    player.tap("compass")
    player.page.evaluate(
        "dispatchEvent(new DeviceOrientationEvent('deviceorientationabsolute', "
        "{alpha: 270, absolute: true}))"
    )
    expect(player.page.locator(".map-sheet")).to_have_attribute("style", re.compile(": 90deg"))
    (x, y), (coin_x, coin_y) = runner.mark(0), runner.mark(1)
    assert (coin_x == pytest.approx(x, abs=3), coin_y < y - 50) == (True, True)
    runner.go((90, 0))
    player.says("Cleared: 100%")
    runner.go((0, 90))
    player.says("OK · All cleared")


def test_denied_permission_is_explained_and_can_be_mended(outdoors):
    _, player = outdoors(2, allowed=False)
    player.says("Location permission is denied")
    player.page.context.grant_permissions(["geolocation"])
    player.tap("retry")
    player.says("The clock starts when you leave")


def test_the_editor_takes_taps_and_drags_and_the_simulation_takes_taps(outdoors):
    editor, player = outdoors(2, then="edit")
    mouse, marks = player.page.mouse, player.page.locator(COURSE_MARKS)
    expect(player.node("tool-zone")).to_be_attached()
    player.page.touchscreen.tap(60, 330)
    expect(marks).to_have_count(4)
    assert editor.mark(3) == pytest.approx((60, 330), abs=2)
    mouse.move(60, 330)
    mouse.down()
    mouse.move(290, 400, steps=3)
    mouse.up()
    player.tap("tool-hazard")
    player.page.touchscreen.tap(60, 150)
    player.tap("shape")
    expect(player.page.locator('.map-sheet path[stroke="#c62828"][d$="z"]')).to_have_count(1)
    for key in ("play", "simulate", "faster"):
        player.tap(key)
    moved = player.run("orient")["level"]["objects"][3]
    assert moved["lon"] > 8.0005
    player.page.touchscreen.tap(*editor.mark(3))
    player.says("Apples: 1/3")


def test_a_run_outlasts_a_clock_set_back_and_says_when_the_screen_may_sleep(outdoors):
    runner, player = outdoors(0, DATE_LINE, then="name")
    runner.type("Ann")
    player.page.evaluate(
        """() => { navigator.wakeLock.request = async () => {
            if (!window.allowed) throw new DOMException('', 'NotAllowedError');
            return {release() {}};
        }}"""
    )
    player.tap("run")
    player.says("will not keep the screen on")
    player.says("The clock starts when you leave")
    runner.go((100, 0))
    player.set_hidden(True)
    runner.set_clock(-3600)
    player.page.evaluate("window.allowed = true")
    player.set_hidden(False)
    expect(player.node("may-sleep")).to_have_count(0)
    runner.go((200, 0))
    player.says("Controls: 1/3")
    player.says("Time: 0:")
    assert player.run("orient")["notes"]["clockSetBack"] == pytest.approx(3600, abs=30)


def test_a_punch_fills_the_screen_even_with_reduced_motion(outdoors):
    runner, player = outdoors(0, DATE_LINE)
    player.says("The clock starts when you leave")
    player.page.evaluate(
        """() => { const canvas = document.querySelector('canvas'), look = () => {
            const [red, green, , alpha] = canvas.getContext('2d')
                .getImageData(8, canvas.height / 2, 1, 1).data;
            if (alpha > 200 && green > red + 80) window.flashed = true;
            else requestAnimationFrame(look);
        }; look() }"""
    )
    runner.go((100, 0))
    assert not player.page.evaluate("window.flashed")
    runner.go((200, 0))
    player.page.wait_for_function("window.flashed")


def test_a_page_opened_from_a_file_says_why_it_has_no_tiles(play, exported):
    code = encode_share("orient", level_of("classic", *SQUARE))
    player = play(exported("orient"))
    player.page.route(re.compile("^http"), lambda route: route.abort())
    player.page.evaluate(f"location.hash = 'play={code}'")
    expect(player.page.locator(".map-credit")).to_contain_text(
        "no tiles to a page opened from a file"
    )
    expect(player.page.locator(".map-grid").first).to_be_attached()
    player.tap("back")
    player.tap("practice")
    expect(player.page.locator(".map-picture img")).to_be_attached()
    assert not [url for url in player.requests if url.startswith("http")]


def test_back_asks_in_mid_run_and_a_second_tab_never_loses_a_punch(outdoors, site):
    runner, player = outdoors(0, DATE_LINE)
    player.says("The clock starts when you leave")
    runner.go((100, 0), (200, 0))
    player.page.go_back()
    player.says("The clock runs on")
    player.page.go_back()
    player.says("Controls: 1/3")
    link = "#play=" + encode_share("orient", level_of("score", *SQUARE)) + "。"
    second = Player(player.page.context.new_page()).open(site + "game.html" + link)
    second.says("Score · 3 controls")
    runner.go((200, 200))
    second.tap("last")
    second.says("Controls: 2/3")
    player.page.close()
    for key in ("back", "confirm", "back", "received"):
        second.tap(key)
    second.says("Test")
