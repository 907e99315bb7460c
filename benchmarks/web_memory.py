"""A page's memory over long random use, with no reload.

Usage: python -m benchmarks.web_memory [--every-screen] [GAME...]

It starts from each game's first screen, or more briefly from every screen of the tests' tour.
Each figure is the JavaScript heap after a collection, plus Python's WebAssembly memory.
"""

import argparse
import random
from pathlib import Path

from playwright.sync_api import Browser, Page

from benchmarks.web_pages import phone, workshop
from tests.browser.player import Player
from tests.browser.touring import act_at_random, visit
from tests.tour import Stop, whole_tour

KEEP_MEMORY = """const instantiate = WebAssembly.instantiate;
WebAssembly.instantiate = async (...parts) => (window.python = await instantiate(...parts));"""


def megabytes(page: Page) -> str:
    devtools = page.context.new_cdp_session(page)
    devtools.send("HeapProfiler.collectGarbage")
    script = devtools.send("Runtime.getHeapUsage")["usedSize"]
    python = page.evaluate("python.exports.memory.buffer.byteLength")
    return f"{script / 1e6:.1f} + {python / 1e6:.0f}"


def measure(browser: Browser, folder: Path, stop: Stop, rounds: int, actions: int) -> None:
    rng, player = random.Random(str(stop)), Player(phone(browser))
    player.page.add_init_script(KEEP_MEMORY)
    visit(player, stop, folder)
    readings = []
    for _ in range(rounds):
        for _ in range(actions):
            act_at_random(player.page, rng)
        readings.append(megabytes(player.page))
    print(f"{stop!s:28} MB every {actions}: {', '.join(readings)}; {len(player.errors)} errors")
    for error in dict.fromkeys(player.errors):
        print(error)
    player.page.context.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*")
    parser.add_argument("--every-screen", action="store_true")
    arguments = parser.parse_args()
    with workshop() as (browser, folder):
        for stop in whole_tour():
            if stop.game in (arguments.games or [stop.game]):
                if arguments.every_screen:
                    measure(browser, folder, stop, rounds=3, actions=60)
                elif not stop.route:
                    measure(browser, folder, stop, rounds=5, actions=300)


if __name__ == "__main__":
    main()
