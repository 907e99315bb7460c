"""From a tap to its painted frame, on each game's last level, with the CPU slowed 4 times.

Usage: python -m benchmarks.web_taps [GAME...]

It also counts Python calls while a tap's animation plays, for the games that have no clock.
"""

import random
import sys
from pathlib import Path

from playwright.sync_api import Browser, Page

from benchmarks.web_pages import phone, workshop
from minicade.export.archives import build_archives
from minicade.export.page import Launch, game_page
from minicade.studio.built_in import built_in_games
from minicade.studio.content import ContentRequest
from minicade.studio.registry import build_content, load_game

SLOWDOWN = 4
TAPS = 60
TAPS_A_LEVEL = 12
PAUSE_MS = 300
# For each game: what to tap first, and how the keys of the timed taps start.
PLAYS = {
    "cats": ([], "tile-"),
    "pipes": ([], "cell-"),
    "hex": ([], "tile-"),
    "pond": (["close"], "day"),
    "orient": (["simulate"], "compass"),
}
TAP = """(key) => new Promise((done) => {
    const button = document.querySelector(`.mirror [data-key="${key}"]`);
    const start = performance.now();
    button?.click();
    const step = performance.now() - start;
    requestAnimationFrame(() => setTimeout(() => done([performance.now() - start, step])));
})"""


def last_level_page(game: str, folder: Path) -> Path:
    source = load_game(game)
    content = build_content(source, ContentRequest())
    launch = Launch(level=list(content.levels)[-1])
    path = folder / f"{game}.html"
    path.write_text(game_page(source.game, build_archives(source, content), launch), "utf-8")
    return path


def keys(page: Page, prefix: str) -> list[str]:
    buttons = page.locator(f'.mirror button:enabled[data-key^="{prefix}"]')
    return list(buttons.evaluate_all("all => all.map(button => button.dataset.key)"))


def measure(browser: Browser, game: str, path: Path) -> None:
    first, prefix = PLAYS[game]
    rng, page = random.Random(0), phone(browser)
    devtools = page.context.new_cdp_session(page)
    times: list[list[float]] = []
    idle_calls = 0
    while len(times) < TAPS:
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
        page.goto(path.as_uri())
        page.wait_for_function("window.minicade")
        for key in first:
            page.locator(f'.mirror [data-key="{key}"]').click()
        page.locator(f'.mirror button[data-key^="{prefix}"]').first.wait_for()
        # A page's first key or touch also starts its audio, which a player does in the menu.
        page.keyboard.press("ArrowDown")
        page.evaluate("document.activeElement.blur()")
        page.wait_for_timeout(900)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        for _ in range(TAPS_A_LEVEL):
            if choices := keys(page, prefix):
                times.append(page.evaluate(TAP, rng.choice(choices)))
                calls = page.evaluate("minicade.steps()")
                page.wait_for_timeout(PAUSE_MS)
                idle_calls += page.evaluate("minicade.steps()") - calls
    page.context.close()
    painted, stepped = (sorted(column) for column in zip(*times))
    middle, high = len(times) // 2, len(times) * 95 // 100
    print(
        f"{game:7} median {painted[middle]:4.0f} ms (step {stepped[middle]:3.0f} ms),"
        f" 95% within {painted[high]:4.0f} ms, {idle_calls} calls between {len(times)} taps"
    )


if __name__ == "__main__":
    with workshop() as (chromium, scratch):
        for name in sys.argv[1:] or built_in_games():
            measure(chromium, name, last_level_page(name, scratch))
