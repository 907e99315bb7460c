"""Play an exported game through WebDriver, by real clicks.

So that a slow machine loses no race, the game's clock runs only while the player waits for
something, and each click takes the same time.
"""

import time
from pathlib import Path

from selenium.webdriver.common.actions.action_builder import ActionBuilder

_MIDDLE = """const [selector, index] = arguments;
    const box = document.querySelectorAll(selector)[index]?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2].map(Math.round)"""
_EACH = "return [...document.querySelectorAll(arguments[0])].map(each => each.{})"
_SCRIPT = Path(__file__).with_name("page.js").read_bytes()
_CLICK_MS = 400


def prepared(page):
    """An exported page with the script that this player needs."""
    return page.replace(b"</title>", b"</title><script>" + _SCRIPT + b"</script>", 1)


class WebDriverPlayer:
    def __init__(self, browser):
        self.browser = browser

    def each(self, selector, member="textContent"):
        return self.browser.execute_script(_EACH.format(member), selector)

    def until(self, condition):
        """Let the game's clock run until there is a true value."""
        if not (result := condition()):
            self.browser.execute_script("clock.run()")
            result = self._poll(condition)
            self.browser.execute_script("clock.stop()")
        return result

    def ready(self):
        self._poll(lambda: self.browser.execute_script("return Boolean(window.minicade)"))

    def errors(self):
        return self.each(".error") + self.browser.execute_script("return errors")

    def _poll(self, condition):
        deadline = time.monotonic() + 60
        while not (result := condition()):
            assert not self.errors()
            assert time.monotonic() < deadline, self.texts()
            time.sleep(0.1)
        return result

    def texts(self):
        return self.each(".mirror button, .mirror p")

    def says(self, words):
        self.until(lambda: words in "\n".join(self.texts()))

    def keys(self, prefix=""):
        keys = self.each(".mirror button:enabled", "dataset.key ?? ''")
        return [key for key in keys if key.startswith(prefix)]

    def is_on(self, key):
        return bool(self.each(f'.mirror [data-key="{key}"][aria-pressed="true"]'))

    def tap(self, *keys):
        for key in keys:
            self.click(f'.mirror button[data-key="{key}"]:enabled')

    def click(self, selector, index=0):
        """Click in the middle of any element, such as one that a host feature has made."""
        # While the host guards against a double tap, a click at the same spot would be lost.
        self._poll(lambda: not self.each(".tap-cover"))
        self.browser.execute_script(f"clock.passed += {_CLICK_MS}")
        x, y = self.until(lambda: self.browser.execute_script(_MIDDLE, selector, index))
        actions = ActionBuilder(self.browser, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()
