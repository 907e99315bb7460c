"""Work per fix in a run of 1 hour and one of 10 hours, at one fix a second.

It times the last hour of each, in CPU time: the rules alone in every mode, and whole steps
(rules, view and saving) of the shipped WebAssembly build.
"""

import json
import math
import os
import time

from benchmarks.orient_snake_trials import as_fixes
from minicade.core.rules import Json, Move
from minicade.export.bundler import bundle
from minicade.export.wasm import run_on_wasm
from minicade.games.orient.game import GAME
from minicade.games.orient.rules.plane import Plane
from minicade.games.orient.screens.modes.mode import MODES, Mode
from minicade.games.orient.tools.game_tools import build_content
from minicade.studio.content import ContentRequest
from minicade.studio.driver import Driver
from minicade.studio.registry import load_game

HOUR = 3600
HOME = (47.0, 8.0)


def endless_level(mode: Mode) -> Json:
    """A quick start with no time limit to speak of, and no hazard to end it."""
    level = mode.quick_level(*HOME, 560, 1)
    level["objects"] = [item for item in level["objects"] if item["kind"] != "hazard"]
    level["settings"]["timeLimitS"] = 20 * HOUR
    return level


def laps(hours: int) -> list[Move]:
    """Out from the start, then round and round among the objects at 3 m/s."""
    places = [(min(400, 3 * second), 3 * second / 400) for second in range(hours * HOUR)]
    return as_fixes([(r * math.cos(a), r * math.sin(a)) for r, a in places], Plane(*HOME))


def time_rules(mode: Mode, fixes: list[Move]) -> str:
    run = GAME.rules.start(endless_level(mode))
    for fix in fixes[:-HOUR]:
        GAME.rules.apply(run, fix)
    began = time.process_time()
    for fix in fixes[-HOUR:]:
        GAME.rules.apply(run, fix)
    micros = (time.process_time() - began) / HOUR * 1e6
    assert not run.is_over()
    return f"{micros:5.1f} µs a fix, state {len(json.dumps(GAME.rules.dump(run))):5} bytes"


def time_steps(fixes: list[Move]) -> str:
    """Resume a run that has come this far, and time 300 more fixes through the screens."""
    content = build_content(ContentRequest())
    driver = Driver(GAME, content)
    run = driver.app.start_run(endless_level(MODES[0]), {"sensor": "gps"})
    for fix in fixes[:-300]:
        run.play(fix)
    driver.send({"type": "sync"})
    driver = driver.reloaded(now=int(fixes[-301][1] * 1000))
    watch = next(one["id"] for one in driver.requests if one["kind"] == "watch_location")
    for _, _, lat, lon, accuracy in fixes[-300:]:
        driver.wait(1000)
        reading = {"lat": lat, "lon": lon, "accuracy": accuracy}
        driver.send({"type": "answer", "request": watch, "status": "update", "value": reading})
    program, seconds = bundle(load_game("orient")), []
    for actions in (driver.actions[:1], driver.actions):
        began = os.times().children_user
        run_on_wasm(program, actions)
        seconds.append(os.times().children_user - began)
    return f"{(seconds[1] - seconds[0]) / 300 * 1000:5.1f} ms a second, reload {seconds[0]:.1f} s"


def main() -> None:
    for hours in (1, 10):
        fixes = laps(hours)
        for mode in MODES:
            print(f"{hours:2} h  {mode.name:8} {time_rules(mode, fixes)}")
        print(f"{hours:2} h  {'shipped':8} {time_steps(fixes)}")


if __name__ == "__main__":
    main()
