"""Real touches beside Phaser's, the pages taking turns, with the CPU slowed 4 times.

Usage: python -m benchmarks.web_taps [CASE...]

It times a touch from the moment that makes the move to the painted frame, then the frames while
things move, and at last counts the frames and Python calls of a still screen. Times come from
Chromium's trace: after a touch it paints several frames before it runs a page's timer or message.
"""

import json
import random
import statistics
import sys
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page

from benchmarks.phaser import phaser_page
from benchmarks.web_pages import AFTER_FRAME, phone, workshop
from minicade.export.archives import build_archives
from minicade.export.page import Launch, game_page
from minicade.studio.content import ContentRequest
from minicade.studio.registry import build_content, load_game

SLOWDOWN = 4
ROUNDS = 4
TAPS_A_ROUND = 7
HOLD_MS = 60
MOVING_MS = 250
PAUSE_MS = 700
TRACED = ["devtools.timeline", "disabled-by-default-devtools.timeline", "blink.user_timing"]
WATER_LEVEL = "54"
WATER_AFTER_MS = 20_000


@dataclass
class Case:
    game: str
    level: str
    prefix: str  # of the keys of the timed taps
    moment: str = "pointerup"  # the event that makes the move
    times: list[float] = field(default_factory=list)
    handling: list[float] = field(default_factory=list)
    frames: list[float] = field(default_factory=list)
    idle: str = ""


CASES = {
    "phaser": Case("", "", ""),
    "cats": Case("cats", "beijing-6", "tile-"),
    "cats-210": Case("cats", "istanbul-7", "tile-"),
    "pipes": Case("pipes", "12", "cell-", "pointerdown"),
    "hex": Case("hex", "60", "tile-"),
    "pond": Case("pond", "sandbox", "day"),
}
WATCH = """{
    const mark = ({ timeStamp }) => {
        performance.mark("touched", { startTime: timeStamp });
        performance.mark("handled");
    };
    addEventListener("MOMENT", mark, true);
    const request = requestAnimationFrame;
    window.framesAsked = 0;
    window.requestAnimationFrame = (draw) => (framesAsked++, request(draw));
}"""
TARGETS = """(prefix) => minicade.scene?.targets() ?? [
    ...document.querySelectorAll(`.mirror button:enabled[data-key^="${prefix}"]`),
].map((button) => button.getBoundingClientRect())
    .map((box) => [box.x + box.width / 2, box.y + box.height / 2])"""
FRAMES = f"""async (count) => {{
    const afterFrame = {AFTER_FRAME}, start = await afterFrame();
    for (let frame = 1; frame < count; frame++) await afterFrame();
    return (await afterFrame() - start) / count;
}}"""
COUNTS = "[framesAsked, minicade.steps?.() ?? 0]"


def level_page(case: Case, folder: Path) -> Path:
    if not case.game:
        return phaser_page(folder)
    source, path = load_game(case.game), folder / f"{case.game}-{case.level}.html"
    archives = build_archives(source, build_content(source, ContentRequest()))
    path.write_text(game_page(source.game, archives, Launch(level=case.level)), "utf-8")
    return path


def close_dialogs(page: Page) -> None:
    while (close := page.locator('.mirror [data-key="ok"], .mirror [data-key="close"]')).count():
        close.first.tap()


def play_round(browser: Browser, case: Case, path: Path, rng: random.Random) -> None:
    page = phone(browser)
    devtools = page.context.new_cdp_session(page)
    page.add_init_script(WATCH.replace("MOMENT", case.moment))
    page.goto(path.as_uri())
    page.wait_for_function("window.minicade")
    # A page's first touch also starts its audio, which a player does in the menu.
    page.touchscreen.tap(195, 4)
    page.wait_for_timeout(1500)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    browser.start_tracing(page=page, categories=TRACED)
    for _ in range(TAPS_A_ROUND):
        close_dialogs(page)
        if not (targets := page.evaluate(TARGETS, case.prefix)):
            break
        x, y = rng.choice(targets)
        touch = {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
        page.evaluate("performance.mark('timed')")
        devtools.send("Input.dispatchTouchEvent", touch)
        page.wait_for_timeout(HOLD_MS)
        devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        page.wait_for_timeout(PAUSE_MS)
    read_trace(case, json.loads(browser.stop_tracing())["traceEvents"])
    page.context.close()


def read_trace(case: Case, events: list[dict[str, Any]]) -> None:
    """A frame is painted when its `Commit` ends, which is where the canvas is filled."""
    thread = next((one["pid"], one["tid"]) for one in events if one["name"] == "timed")
    own = sorted((one for one in events if (one["pid"], one["tid"]) == thread), key=_start)

    def after(time: float, name: str) -> list[dict[str, Any]]:
        return [one for one in own if one["name"] == name and _start(one) >= time]

    for timed in after(0, "timed"):
        touched, handled = (
            _start(after(_start(timed), name)[0]) for name in ("touched", "handled")
        )
        frame = _start(after(handled, "FireAnimationFrame")[0])
        ends = [_start(one) + one["dur"] / 1000 for one in after(frame, "Commit") if "dur" in one]
        case.times.append(ends[0] - touched)
        case.handling.append(frame - touched)
        moving = [end for end in ends if end < ends[0] + MOVING_MS]
        case.frames += [later - earlier for earlier, later in pairwise(moving)]


def _start(event: dict[str, Any]) -> float:
    return float(event["ts"] / 1000)


def count_idle(browser: Browser, case: Case, path: Path) -> None:
    page = phone(browser)
    page.add_init_script(WATCH)
    page.goto(path.as_uri())
    page.wait_for_function("window.minicade")
    close_dialogs(page)
    page.wait_for_timeout(3000)
    before = page.evaluate(COUNTS)
    page.wait_for_timeout(2000)
    frames, calls = (after - earlier for after, earlier in zip(page.evaluate(COUNTS), before))
    case.idle = f"{frames} frames and {calls} calls in 2 s untouched"
    page.context.close()


def water_frame_ms(browser: Browser, folder: Path) -> float:
    """On a solved level with two ends, once the water has filled several pipes."""
    case = Case("pipes", WATER_LEVEL, "")
    level = build_content(load_game("pipes"), ContentRequest()).levels[case.level]
    page = phone(browser)
    page.goto(level_page(case, folder).as_uri())
    for x, y in level["solution"]:
        cell = y * len(level["grid"][0]) + x
        page.locator(f'.mirror [data-key="cell-{cell}"]').dispatch_event("click")
    page.wait_for_timeout(WATER_AFTER_MS)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    return float(page.evaluate(FRAMES, 180))


def main() -> None:
    cases = {name: CASES[name] for name in ["phaser", *(sys.argv[1:] or list(CASES)[1:])]}
    with workshop() as (browser, folder):
        paths, rng = [level_page(case, folder) for case in cases.values()], random.Random(0)
        for _ in range(ROUNDS):
            for case, path in zip(cases.values(), paths):
                play_round(browser, case, path, rng)
        for case, path in zip(cases.values(), paths):
            count_idle(browser, case, path)
        if "pipes" in cases:
            print(f"running water: frames of {water_frame_ms(browser, folder):.0f} ms")
    rival = statistics.median(cases["phaser"].times)
    for name, case in cases.items():
        median, high = statistics.median(case.times), statistics.quantiles(case.times, n=20)[-1]
        print(
            f"{name:8} median {median:4.0f} ms {median / rival:4.2f}x, 95% {high:4.0f} ms,"
            f" {statistics.median(case.handling):3.0f} ms before the frame begins,"
            f" moving frames {statistics.mean(case.frames):3.0f} ms; {case.idle}"
        )


if __name__ == "__main__":
    main()
