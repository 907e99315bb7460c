"""A player whose page has a stopped clock, so that no timer is raced and no motion is waited for.

Time passes, a frame at a time, only while the player waits for something.
"""

import time

HERE = {"latitude": 47.0, "longitude": 8.0, "accuracy": 5}
NOON = "2027-01-15T12:00:00Z"
_FRAME_MS = 160
_PATIENCE_SECONDS = 60
_SPOT = """key => {
    const button = document.querySelector(`.mirror button:enabled[data-key="${key}"]`);
    const box = !document.querySelector('.tap-cover') && button?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""


class Paused:
    """It has the members of the `Player` that it wraps."""

    def __init__(self, player):
        self._player = player

    def __getattr__(self, name):
        return getattr(self._player, name)

    def stop_clock(self, when=NOON):
        self.page.clock.install(time=0)
        self.page.clock.pause_at(when)
        return self

    def open(self, address):
        self.page.goto(address)
        return self.ready()

    def reload(self):
        self.page.reload()
        return self.ready()

    def ready(self):
        self.until(lambda: self.page.evaluate("Boolean(window.minicade)") and self.keys())
        return self

    def frame(self):
        self.page.clock.fast_forward(_FRAME_MS)
        self.settle()

    def until(self, condition):
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while not (found := condition()):
            assert not self.errors and time.monotonic() < deadline, self.words()
            self.frame()
        return found

    def words(self):
        return self.page.locator(".mirror").text_content()

    def says(self, words):
        self.until(lambda: words in self.words())

    def has(self, key):
        return key in self.keys(key)

    def spot(self, key):
        """The middle of a button, once it can be touched."""
        return self.until(lambda: self.page.evaluate(_SPOT, key))

    def take(self, *steps):
        """A step is a key to touch, milliseconds to wait, or something to do to the page."""
        for step in steps:
            if isinstance(step, str):
                self.page.touchscreen.tap(*self.spot(step))
            elif isinstance(step, int):
                self.page.clock.fast_forward(step)
            else:
                step(self.page)
            self.frame()
        return self
