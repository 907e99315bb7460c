"""Play an exported game in Chromium, as a player would."""

import json
import os
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import Error, expect

from minicade.export.chromium import QUIET_FLAGS, find_chromium

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}

expect.set_options(timeout=20_000)


def launch_chromium(playwright):
    return playwright.chromium.launch(executable_path=find_chromium(), args=list(QUIET_FLAGS))


class Player:
    """One page. It keeps the console's errors and the requests that the page makes."""

    def __init__(self, page, touch=True):
        self.page, self.touch = page, touch
        self.errors, self.requests = [], []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        page.on("request", lambda request: self.requests.append(request.url))

    def open(self, address):
        self.page.goto(address.as_uri() if isinstance(address, Path) else address)
        return self.ready()

    def reload(self):
        self.page.reload()
        return self.ready()

    def ready(self):
        self.page.wait_for_function("window.minicade || document.querySelector('.error')")
        assert not self.errors
        return self

    def node(self, key):
        """The mirrored element of the scene node with this key."""
        return self.page.locator(f'.mirror [data-key="{key}"]')

    def tap(self, key):
        """A real touch or click in the middle of a node."""
        button = self.node(key)
        (button.tap if self.touch else button.click)()
        self.settle()

    def settle(self):
        """Have what follows a tap's frame done now, even if a test has stopped the clock."""
        # A tap may have left the page.
        with suppress(Error):
            self.page.evaluate("window.minicade?.settle()")

    def says(self, words):
        expect(self.page.locator(".mirror")).to_contain_text(words)

    def keys(self, prefix=""):
        """The keys of the buttons that can be used now."""
        self.settle()
        script = "buttons => buttons.map(button => button.dataset.key ?? '')"
        keys = self.page.locator(".mirror button:enabled").evaluate_all(script)
        return [key for key in keys if key.startswith(prefix)]

    def saved(self, game, name):
        """The value of a saved record, or None."""
        self.settle()
        script = """([game, name]) => localStorage[Object.keys(localStorage).find(
            key => key.split(/[:@]/)[1] === game && key.endsWith(':' + name))]"""
        record = self.page.evaluate(script, [game, name])
        return record and json.loads(record.split(":", 3)[3])

    def run(self, game):
        """The saved run: its `level`, `state`, `notes`, number of `moves` and `ended`."""
        level = self.saved(game, "run.level")["value"]
        return self.saved(game, "run.state")["value"] | {"level": level}

    def set_hidden(self, hidden):
        """Headless Chromium never hides a page, so this plays the browser's part."""
        self.page.evaluate(
            """hidden => {
                Object.defineProperty(document, 'hidden', {value: hidden, configurable: true});
                document.dispatchEvent(new Event('visibilitychange'));
            }""",
            hidden,
        )

    def screenshot(self, path, settle_ms=900):
        self.page.wait_for_timeout(settle_ms)
        self.page.screenshot(path=os.fspath(path))
