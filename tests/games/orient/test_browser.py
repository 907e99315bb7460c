"""Orienteer in Chromium, on its own geolocation. The page and its tiles come from loopback."""

import json
import math
import re
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from minicade.export.html import export_html
from minicade.games.orient.rules.plane import Plane
from tests.games.orient.ground import SQUARE, level_of
from tests.games.orient.tools import files

DATE_LINE, BEIJING, POLE = (-16.8, 179.9992), (39.915, 116.404), (89.9995, 20)
START = SQUARE[0]
COURSES = {
    "1-classic": level_of("classic", *SQUARE, home=DATE_LINE),
    "2-score": level_of("score", *SQUARE, home=BEIJING),
    "3-snake": level_of(
        "snake", START, ("a", "collectible", 60, 0), ("b", "collectible", 0, 200), lengthM=400
    ),
    "4-coins": level_of(
        "coins", START, ("a", "collectible", 90, 0), ("e", "exit", 0, 90), home=POLE
    ),
}
LOGGED = """([lat, lon]) => Object.entries(localStorage).some(([key, record]) =>
    key.includes('run.log') && JSON.parse(record.slice(record.indexOf('{'))).value.some(
        move => Math.abs(move[2] - lat) + Math.abs(move[3] - lon) < 1e-6))"""


class Site(SimpleHTTPRequestHandler):
    def do_GET(self):
        if self.path == "/game.html":
            return super().do_GET()
        self.send_response(200)
        self.end_headers()
        return self.wfile.write(files.picture(size=(256, 256)))

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    root, content = tmp_path_factory.mktemp("site"), tmp_path_factory.mktemp("event")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Site, directory=root)) as server:
        server.handle_error = lambda *_: None  # Leaflet hangs up on tiles that it no longer needs
        address = f"http://127.0.0.1:{server.server_port}/"
        tiles = address + "tiles/{z}/{x}/{y}.png"
        (content / "event.toml").write_text(f'tiles = "{tiles}"\ncredit = "<b>Test</b> tiles"')
        for name, level in COURSES.items():
            (content / f"{name}.json").write_text(json.dumps(level))
        archive = files.kmz(files.kml([], files.overlay()), **{"map.png": files.picture()})
        (content / "map.kmz").write_bytes(archive)
        export_html("orient", root / "game.html", content)
        threading.Thread(target=server.serve_forever, args=[0.05]).start()
        yield address
        server.shutdown()


class Outdoors:
    """A player on a course, whose device can be carried about in metres."""

    def __init__(self, player, home):
        self.player, self.page, self.plane = player, player.page, Plane(*home)

    def go(self, *places):
        for place in places:
            lat, lon = self.plane.degrees(*place)
            self.page.context.set_geolocation({"latitude": lat, "longitude": lon, "accuracy": 5})
            self.page.wait_for_function(LOGGED, arg=[lat, lon], polling=50)

    def mark(self, index):
        box = self.page.locator(".map-mark").nth(index).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.fixture
def outdoors(play, site):
    players = []

    def open_course(number, home=(47, 8), allowed=True, then="run"):
        position = {"latitude": home[0], "longitude": home[1], "accuracy": 5}
        options = {"geolocation": position, "permissions": ["geolocation"] if allowed else []}
        player = play(site + "game.html", reduced_motion="reduce", **options)
        player.page.route(re.compile(r"^http(?!://127\.0\.0\.1)"), lambda route: route.abort())
        players.append(player)
        for key in ("courses", f"course-{number}", then):
            player.tap(key)
        return Outdoors(player, home), player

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
    mouse, marks = player.page.mouse, player.page.locator(".map-mark")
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
