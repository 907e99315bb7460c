"""Size and start-up time of each game's single HTML file, beside a 33-tile scene in Phaser.

Usage: python -m benchmarks.web_start [GAME...]

Each time is the median of nine openings in new profiles, the pages taking turns, from navigation to
the first painted frame that takes a tap.
"""

import gzip
import statistics
import sys
from pathlib import Path

from playwright.sync_api import Browser

from benchmarks.phaser import phaser_library, phaser_page
from benchmarks.web_pages import AFTER_FRAME, phone, workshop
from minicade.export.html import export_html
from minicade.studio.registry import arcade_games

OPENINGS = 9
# Both pages set `minicade` once their scene is built, and paint it in the next frame.
TIMER = f"""window.started = new Promise((done) => Object.defineProperty(window, "minicade", {{
    set: () => ({AFTER_FRAME})().then(done),
}}));"""


def start_ms(browser: Browser, path: Path) -> float:
    page = phone(browser)
    page.add_init_script(TIMER)
    page.goto(path.as_uri(), wait_until="commit")
    time = float(page.evaluate("started"))
    page.context.close()
    return time


def main() -> None:
    with workshop() as (browser, folder):
        pages = {"phaser": phaser_page(folder)}
        for game in sys.argv[1:] or arcade_games():
            pages[game] = export_html(game, folder / f"{game}.html").path
        rounds = [[start_ms(browser, path) for path in pages.values()] for _ in range(OPENINGS)]
        medians = [statistics.median(times) for times in zip(*rounds)]
        print(f"Phaser alone is {len(gzip.compress(phaser_library(folder))) / 1000:.0f} KB gzipped")
        for (name, path), time in zip(pages.items(), medians):
            size, zipped = path.stat().st_size / 1000, len(gzip.compress(path.read_bytes())) / 1000
            ratio = time / medians[0]
            print(f"{name:7} {size:5.0f} KB {zipped:4.0f} KB gzipped {time:4.0f} ms {ratio:5.2f}x")


if __name__ == "__main__":
    main()
