"""The time and memory of `minicade art slice`, and how they grow with the number of sprites.

Each figure is the best of three runs of the whole command, imports and decoding included.
It exits with 1 if memory passes 500 MB, or ten times the sprites cost over 12 times as much.

Run: python -m benchmarks.art_slice
"""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from minicade.art.sheets.slicing import slice_sheet

SIDE = 2048
RUNS = 3
MOST_MEGABYTES = 500
MOST_GROWTH = 12
BACKGROUNDS = ("transparent", "key", "white", "checkerboard")

# A child's peak memory starts from its parent's, so a small process starts and measures it.
MEASURE = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(used.ru_utime + used.ru_stime, used.ru_maxrss)
"""


class Cost(NamedTuple):
    cpu: float
    wall: float
    megabytes: float
    slicing: float  # CPU seconds of `slice_sheet` alone


def draw_sheet(path: Path, background: str, rows: int, columns: int, cell: int) -> None:
    """Two-part sprites that drift in their cells, among specks."""
    rng = np.random.default_rng(1)
    width, height = columns * cell, rows * cell
    sprites = Image.new("RGBA", (width, height))
    pen = ImageDraw.Draw(sprites)
    for row, column in np.ndindex(rows, columns):
        x, y = (np.array([column, row]) + 0.2 + rng.uniform(-0.06, 0.06, 2)) * cell
        pen.ellipse((x, y, x + 0.6 * cell, y + 0.48 * cell), (40, 90, 200), (30, 30, 40), 2)
        pen.rectangle((x + 0.2 * cell, y + 0.52 * cell, x + 0.4 * cell, y + 0.6 * cell), "orange")
    pen.point(
        rng.integers(0, (width, height), (width * height // 4000, 2)).ravel().tolist(), "grey"
    )
    if background != "transparent":
        ground = np.full(
            (height, width, 3), (245, 10, 10) if background == "key" else 252, np.int16
        )
        if background == "checkerboard":
            ground[(np.indices((height, width)) // 24).sum(axis=0) % 2 == 0] = 210
        ground += rng.integers(-2, 3, ground.shape, np.int16)
        sprites = Image.alpha_composite(
            Image.fromarray(ground.astype(np.uint8)).convert("RGBA"), sprites
        ).convert("RGB")
    sprites.save(path, compress_level=1)


def run_once(path: Path, count: int) -> Cost:
    command = [sys.executable, "-c", MEASURE, sys.executable, "-m", "minicade", "art", "slice"]
    started = time.perf_counter()
    printed = subprocess.check_output([*command, str(path), "--json"], text=True).splitlines()
    wall = time.perf_counter() - started
    if len(json.loads(printed[0])["sprites"]) != count:
        raise SystemExit(f"{path.name} did not slice into {count} sprites")
    cpu, peak = map(float, printed[1].split())
    started = time.process_time()
    slice_sheet(path)
    per_megabyte = 2**20 if sys.platform == "darwin" else 2**10
    return Cost(cpu, wall, peak / per_megabyte, time.process_time() - started)


def measure(background: str, rows: int, columns: int, cell: int) -> Cost:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / f"{background}.png"
        draw_sheet(path, background, rows, columns, cell)
        cost = Cost(*map(min, zip(*(run_once(path, rows * columns) for _ in range(RUNS)))))
    print(
        f"{background:13}{columns * cell:5}×{rows * cell:<5}{rows * columns:5} sprites: "
        f"{cost.cpu:.2f} s CPU ({cost.slicing:.2f} s without start-up), "
        f"{cost.wall:.2f} s wall, {cost.megabytes:.0f} MB"
    )
    return cost


def growth(title: str, few: Cost, many: Cost) -> float:
    time_growth, memory_growth = many.slicing / few.slicing, many.megabytes / few.megabytes
    print(f"{title}: {time_growth:.1f}× the time without start-up, {memory_growth:.1f}× the memory")
    return max(time_growth, memory_growth)


def main() -> int:
    peak = max(measure(background, 4, 4, SIDE // 4).megabytes for background in BACKGROUNDS)
    denser = growth(
        "10× the sprites, smaller", measure("key", 10, 10, 204), measure("key", 25, 40, 64)
    )
    larger = growth(
        "10× the sprites and pixels", measure("key", 10, 10, 80), measure("key", 25, 40, 80)
    )
    return int(peak > MOST_MEGABYTES or max(denser, larger) > MOST_GROWTH)


if __name__ == "__main__":
    sys.exit(main())
