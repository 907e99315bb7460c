"""The Studio's page in Chromium."""

from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

from tests.studio_server.client import studio_in

AXE = Path(__file__).parents[2] / "host/node_modules/axe-core/axe.min.js"
PATIENCE = 240_000  # the first deal compiles the kernels


@contextmanager
def studio_page(browser, folder, locale="en-GB"):
    errors, size = [], {"width": 1440, "height": 900}
    with studio_in(folder) as studio, browser.new_context(locale=locale, viewport=size) as context:
        page = context.new_page()
        page.set_default_timeout(PATIENCE)
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.goto(studio.address)
        yield page
    assert errors == []


def assert_accessible(page):
    page.evaluate(AXE.read_text())
    faults = page.evaluate("axe.run({exclude: ['iframe']}).then(found => found.violations)")
    assert [(fault["id"], fault["nodes"][0]["html"]) for fault in faults] == []


def saved(page):
    expect(page.locator(".saved")).to_have_attribute("data-saving", "false", timeout=PATIENCE)
