"""Read, score and write results for 200 one-hour GPX tracks, in one process."""

import random
import tempfile
import time
from pathlib import Path

from benchmarks.orient_snake_trials import as_fixes
from minicade.core.run import finish
from minicade.games.orient.rules.geometry import path_length
from minicade.games.orient.rules.gpx import write_gpx
from minicade.games.orient.rules.level import read_level
from minicade.games.orient.screens.modes.mode import MODES
from minicade.games.orient.tools.result_files import write_results
from minicade.games.orient.tools.runners import route_through, walk, with_gps_error
from minicade.games.orient.tools.scoring import score_tracks

TRACKS = 200


def main() -> None:
    level = MODES[0].quick_level(47, 8, 1500, 1) | {"name": "Long"}
    course = read_level(level)
    with tempfile.TemporaryDirectory() as name:
        folder, points = Path(name), 0
        for number in range(TRACKS):
            rng = random.Random(number)
            stops = route_through([stop.at for stop in course.route()], rng)
            truth = walk(stops, path_length([stop.at for stop in stops]) / 3600)
            fixes = as_fixes(with_gps_error(truth, 5, rng), course.plane, 1.8e9)
            (folder / f"{number}.gpx").write_text(finish(write_gpx("run", fixes)))
            points += len(fixes)
        wall, cpu = time.perf_counter(), time.process_time()
        results = score_tracks([level], sorted(folder.glob("*.gpx")))
        write_results(results, folder / "results", folder / "course.json")
        wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
    valid = sum(result.status == "OK" for result in results.results)
    print(f"{TRACKS} tracks, {points} points, {valid} OK: {cpu:.1f} s CPU, {wall:.1f} s wall")


if __name__ == "__main__":
    main()
