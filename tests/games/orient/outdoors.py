"""A phone in Chromium that is carried about, on the browser's own geolocation."""

import re

from minicade.core.share import encode_share
from minicade.games.orient.rules.plane import Plane
from tests.games.orient.ground import HOME, SQUARE, level_of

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
COURSE_MARKS = ".map-mark:not(:has(path[fill='#1668d9']))"  # without the runner's blue dot
SETTABLE_CLOCK = """window.ahead = 0;
    const Real = Date, now = () => Real.now() + ahead * 1000;
    window.Date = class extends Real {
        constructor(...given) { super(...(given.length ? given : [now()])) }
        static now = now;
    }"""


class Outdoors:
    def __init__(self, play, site, home=HOME, allowed=True, **options):
        position = {"latitude": home[0], "longitude": home[1], "accuracy": 5}
        options |= {"geolocation": position, "permissions": ["geolocation"] if allowed else []}
        self.player = play(site + "game.html", reduced_motion="reduce", **options)
        self.page, self.plane = self.player.page, Plane(*home)
        self.page.route(re.compile(r"^http(?!://127\.0\.0\.1)"), lambda route: route.abort())
        self.page.evaluate(f"() => {{ {SETTABLE_CLOCK} }}")
        self.page.add_init_script(SETTABLE_CLOCK)

    def tap(self, *keys):
        for key in keys:
            self.player.tap(key)

    def open_link(self, link):
        self.page.evaluate("link => { location.hash = link.split('#')[1] }", link)

    def open_course(self, level):
        self.open_link("#play=" + encode_share("orient", level))

    def type(self, words):
        self.page.locator(".veil input").fill(words)
        self.page.keyboard.press("Enter")

    def set_clock(self, seconds):
        """Move the device's clock by this much."""
        self.page.evaluate("seconds => { ahead += seconds }", seconds)

    def put(self, place):
        lat, lon = self.plane.degrees(*place)
        self.page.context.set_geolocation({"latitude": lat, "longitude": lon, "accuracy": 5})
        return [lat, lon]

    def go(self, *places, seconds=0):
        for place in places:
            self.set_clock(seconds)
            self.page.wait_for_function(LOGGED, arg=self.put(place), polling=30)

    def link(self):
        """The one that the share dialog shows."""
        link = self.page.locator(".veil input[name=link]").input_value()
        self.page.keyboard.press("Escape")
        return link

    def download(self, key, folder):
        with self.page.expect_download() as download:
            self.tap(key)
        path = folder / download.value.suggested_filename
        download.value.save_as(path)
        return path

    def choose_files(self, key, paths):
        with self.page.expect_file_chooser() as chooser:
            self.tap(key)
        chooser.value.set_files(paths)

    def mark(self, index):
        box = self.page.locator(COURSE_MARKS).nth(index).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
