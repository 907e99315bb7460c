"""Time and peak memory of whole commands, on the usual input and on ten times as much.

Sprites are in art_slice.py. Cities are copies of Tokyo, whose deals are baked beforehand.

Usage: python -m benchmarks.scale [points] [cities]
"""

import math
import os
import shutil
import subprocess
import sys
import tempfile
import time
from datetime import UTC, datetime
from pathlib import Path

from minicade.studio.registry import load_game


def cost(*arguments: object) -> tuple[float, float]:
    """Seconds and megabytes."""
    start = time.perf_counter()
    command = [sys.executable, "-m", "minicade", *map(str, arguments)]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{command} failed")
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def track(folder: Path, points: int) -> tuple[float, float]:
    rows = [
        f'<trkpt lat="{47 + math.sin(n / 300) / 100:.6f}" lon="{8 + math.cos(n / 300) / 100:.6f}">'
        f"<time>{datetime.fromtimestamp(1_800_000_000 + n, UTC).isoformat()}</time></trkpt>"
        for n in range(points)
    ]
    file = folder / "run.gpx"
    file.write_text(f'<gpx version="1.1"><trk><trkseg>{"".join(rows)}</trkseg></trk></gpx>')
    return cost("orient", "track", file, "--json")


def cities(folder: Path, count: int) -> tuple[float, float]:
    built_in, content = load_game("cats").folder / "content", folder / f"content-{count}"
    shutil.copytree(built_in / "images", content / "images")
    (content / "cities").mkdir()
    tokyo = (built_in / "cities/tokyo.js").read_text("utf-8")
    for number in range(count):
        pack = tokyo.replace("id: 'tokyo", f"id: 'city{number}")
        (content / f"cities/city{number}.js").write_text(pack, "utf-8")
    baking, _ = cost("cats", "bake", "--content", content)
    print(f"  baking {count} cities on all cores: {baking:.1f} s")
    return cost("export", "html", "cats", "--content", content, "-o", folder / "cats.html")


INPUTS = {"points": (track, 36_000), "cities": (cities, 6)}


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["MINICADE_CACHE"] = scratch
        for name in sys.argv[1:] or INPUTS:
            measure, usual = INPUTS[name]
            (seconds, memory), (more_seconds, more_memory) = (
                measure(Path(scratch), size) for size in (usual, 10 * usual)
            )
            print(
                f"{usual} {name}: {seconds:.1f} s, {memory:.0f} MB; ten times as many: "
                f"{more_seconds / seconds:.1f}x the time, {more_memory / memory:.1f}x the memory"
            )


if __name__ == "__main__":
    main()
