"""Time 100 days on CPython (target 0.3 s), and a day in Chromium slowed 4 times (250 ms).

Usage: python -m benchmarks.pond_speed
"""

import json
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page

from benchmarks.pond_planting import place_well
from benchmarks.web_pages import thread_ms, workshop
from minicade.export.html import export_html
from minicade.games.pond.rules.day import begin
from minicade.games.pond.rules.grid import CELL_NAMES, STONE, WATER
from minicade.games.pond.tools.replays import play_until
from minicade.games.pond.tools.runs import random_level

SEEDS = range(40)
SLOWDOWN = 4

# From the click to just after the next frame, with the rules, the view and the save between.
ONE_DAY = """() => new Promise((done) => {
    const start = performance.now();
    document.querySelector('.mirror [data-key="day"]').click();
    requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
})"""


def on_cpython() -> None:
    seconds = []
    for seed in SEEDS:
        start = time.process_time()
        pond = begin(random_level(seed))
        place_well(pond)
        play_until(pond, [], 100)
        seconds.append(time.process_time() - start)
    print(
        f"CPython, 100 days, CPU time: median {median(seconds):.3f} s, worst {max(seconds):.3f} s"
    )


def crowded_level() -> dict[str, object]:
    """A creature on every cell that can hold one."""
    creatures = [
        {
            "kind": "alga" if ground == WATER else ("plant", "animal", "fungus")[cell % 3],
            "at": CELL_NAMES[cell],
        }
        for cell, ground in enumerate(random_level(1).terrain)
        if ground != STONE
    ]
    return {"version": 1, "seed": 1, "creatures": creatures}


def day_times(page: Page, slowdown: int) -> tuple[list[float], list[float]]:
    """Each day's milliseconds by the wall clock, and on the page's own thread."""
    for key in ("play", "close"):
        page.locator(f'.mirror [data-key="{key}"]').click()
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})

    wall, thread = [], []
    for _ in range(100):
        before = thread_ms(devtools)
        wall.append(page.evaluate(ONE_DAY))
        thread.append(thread_ms(devtools) - before)
    page.locator('.mirror [data-key="open-report"]').wait_for()
    return wall, thread


def in_chromium(browser: Browser, folder: Path) -> None:
    (folder / "crowded.json").write_text(json.dumps(crowded_level()))
    file = export_html("pond", folder / "pond.html", folder).path
    for slowdown in (1, SLOWDOWN):
        page = browser.new_page(viewport={"width": 390, "height": 844}, locale="en-GB")
        page.goto(file.as_uri())
        wall, thread = day_times(page, slowdown)
        # Throttling itself spins the thread, so its CPU time means something only without.
        clock, times = (
            ("CPU time", sorted(thread)) if slowdown == 1 else ("wall clock", sorted(wall))
        )
        print(
            f"Chromium slowed {slowdown}x, tap to frame over 100 days, {clock}: median "
            f"{median(times):.0f} ms, 95% within {times[94]:.0f} ms, worst {times[-1]:.0f} ms"
        )
        page.close()


if __name__ == "__main__":
    on_cpython()
    with workshop() as (chromium, scratch):
        in_chromium(chromium, scratch)
