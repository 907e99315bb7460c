"""What the browser benchmarks share."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, CDPSession, Page, sync_playwright

from minicade.export.chromium import QUIET_FLAGS, find_chromium

# Gives the time at which the next frame has been painted: a message waits for the painting.
AFTER_FRAME = """() => new Promise((done) => requestAnimationFrame(() => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => done(performance.now());
    channel.port2.postMessage(0);
}))"""


@contextmanager
def workshop() -> Iterator[tuple[Browser, Path]]:
    """A Chromium, and a folder to export into."""
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=QUIET_FLAGS)
        yield browser, Path(folder)


def phone(browser: Browser) -> Page:
    """A page in a new profile, with no network."""
    size = {"viewport": {"width": 390, "height": 844}, "device_scale_factor": 2}
    return browser.new_context(**size, has_touch=True, offline=True).new_page()


def thread_ms(devtools: CDPSession) -> float:
    """The CPU time of the page's own thread, once `Performance.enable` has been sent."""
    metrics = devtools.send("Performance.getMetrics")["metrics"]
    return 1000 * float(next(one["value"] for one in metrics if one["name"] == "ThreadTime"))
