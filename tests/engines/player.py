"""Play an exported game through WebDriver, by real clicks."""

import time

from selenium.webdriver.common.actions.action_builder import ActionBuilder

_MIDDLE = """const [selector, index] = arguments;
    const box = document.querySelectorAll(selector)[index]?.getBoundingClientRect();
    return box && [box.x + box.width / 2, box.y + box.height / 2].map(Math.round)"""
_EACH = "return [...document.querySelectorAll(arguments[0])].map(each => each.{})"


class WebDriverPlayer:
    def __init__(self, browser):
        self.browser = browser

    def each(self, selector, member="textContent"):
        return self.browser.execute_script(_EACH.format(member), selector)

    def until(self, condition):
        """Wait for a true value. An error on the page ends the wait."""
        deadline = time.monotonic() + 45
        while not (result := condition()):
            assert not self.each(".error")
            assert time.monotonic() < deadline, self.texts()
            time.sleep(0.05)
        return result

    def ready(self):
        self.until(lambda: self.browser.execute_script("return Boolean(window.minicade)"))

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
        x, y = self.until(lambda: self.browser.execute_script(_MIDDLE, selector, index))
        actions = ActionBuilder(self.browser, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()
