"""Hex Trails hints: how often they point forward, and how long they take on a slow phone.

Usage: python -m benchmarks.hex_hints [--every N] [--only forward|time]
"""

import argparse
import random
import statistics

from playwright.sync_api import CDPSession, Page

from benchmarks.hex_detours import hint_effort, survey
from benchmarks.web_pages import thread_ms, workshop
from minicade.core.share import encode_share
from minicade.export.html import export_html
from minicade.games.hex.rules.position import Position, tap
from minicade.games.hex.tools.levels import Level, built_in_levels

SLOWDOWN = 4
RANDOM_GAMES = 400
TIMED = 6  # positions of each kind

TAP = """async key => {
    document.querySelector(`.mirror [data-key="${key}"]`)?.click();
    await new Promise(requestAnimationFrame);
}"""
TIME_A_HINT = """async () => {
    const start = performance.now();
    document.querySelector('.mirror [data-key="confirm"]').click();
    const told = /marked tile|win.* from here/;
    while (!told.test(document.querySelector('.mirror').textContent)) {
        await new Promise(requestAnimationFrame);
    }
    return performance.now() - start;
}"""


def forward_share(levels: list[Level], every: int) -> None:
    detours = [detour for level in levels for detour in survey(level, every)]
    # An undecided position counts as winnable, which can only lower the share.
    winnable = [detour for detour in detours if detour.verdict != "impossible"]
    undecided = sum(detour.verdict == "undecided" for detour in detours)
    print(f"{len(detours)} positions one move off a solution, {undecided} of them undecided")
    slides = [detour for detour in winnable if detour.part_way]
    for name, group in (("winnable", winnable), ("winnable after a wrong slide", slides)):
        forward = sum(detour.forward for detour in group)
        print(f"  {name}: forward from {forward} of {len(group)} ({forward / len(group):.2%})")


def random_taps(level: Level, dice: random.Random) -> list[int]:
    position = Position(level.layout, level.par)
    for _ in range(dice.randint(2, 20)):
        tap(position, dice.choice(position.remaining()))
    return position.taps()


def positions_to_time(level: Level) -> dict[str, list[list[int]]]:
    """The hardest positions are those where the hint does the most work on CPython."""
    dice = random.Random(0)
    detours = sorted(survey(level), key=lambda detour: -detour.slices)
    strays = [random_taps(level, dice) for _ in range(RANDOM_GAMES)]
    strays.sort(key=lambda taps: -hint_effort(level, taps)[1])
    return {
        "on the solution": [level.solution[:made] for made in range(TIMED)],
        "hardest one move off": [detour.taps for detour in detours[:TIMED]],
        "hardest after random taps": strays[:TIMED],
    }


def time_hint(page: Page, cdp: CDPSession, taps: list[int], slowdown: int) -> tuple[float, float]:
    """Wall-clock and main-thread CPU milliseconds, for the first hint of a fresh game."""

    for key in ["restart", "confirm", *(f"tile-{tile}" for tile in taps), "hint"]:
        page.evaluate(TAP, key)
    page.wait_for_timeout(800)
    cdp.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    before = thread_ms(cdp)
    wall = float(page.evaluate(TIME_A_HINT))
    cpu = thread_ms(cdp) - before
    cdp.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    return wall, cpu


def hint_times(levels: list[Level]) -> None:
    level = max(reversed(levels), key=lambda level: len(level.layout.tiles))
    print(f"Level {levels.index(level) + 1}, {len(level.layout.tiles)} tiles, tap to hint:")
    with workshop() as (browser, folder):
        game = export_html("hex", folder / "hex.html").path
        page = browser.new_page(viewport={"width": 390, "height": 844}, locale="en-GB")
        page.goto(f"{game.as_uri()}#play={encode_share('hex', level.packed())}")
        page.wait_for_selector('.mirror [data-key="hint"]')
        cdp = page.context.new_cdp_session(page)
        cdp.send("Performance.enable")
        for name, positions in positions_to_time(level).items():
            slowed = [time_hint(page, cdp, taps, SLOWDOWN)[0] for taps in positions]
            cpu = max(time_hint(page, cdp, taps, 1)[1] for taps in positions)
            print(
                f"  {name}: slowed {SLOWDOWN}x, median {statistics.median(slowed):.0f} ms and"
                f" worst {max(slowed):.0f} ms; at full speed, worst {cpu:.0f} ms of CPU"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--every", type=int, default=1, help="go wrong at every Nth move only")
    parser.add_argument("--only", choices=["forward", "time"])
    arguments = parser.parse_args()
    levels = built_in_levels()
    if arguments.only != "time":
        forward_share(levels, arguments.every)
    if arguments.only != "forward":
        hint_times(levels)


if __name__ == "__main__":
    main()
