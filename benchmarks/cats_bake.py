"""How long a new city takes to bake, with nothing cached but the compiled kernel.

A city alone in its folder bakes 96 level deals and the whole daily pool of 368.

Run: python -m benchmarks.cats_bake
"""

import os
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from minicade.games.cats.tools.deals import baked_deals
from minicade.games.cats.tools.deals.generate import generate
from minicade.games.cats.tools.model import Level, World
from minicade.games.cats.tools.packs import read_world
from minicade.studio.command.output import progress_bar
from minicade.studio.sweep import Runner

ELEMENTS = [f"city_{number:02}" for number in range(1, 16)]
LARGE = (Level(6, (15,) * 14, 8, "high"), Level(6, (42,) * 5 + (39,) * 10, 20, "high"))
LARGE_DEALS = 4


def bake_new_city(jobs: int | None) -> None:
    continent = read_world()[0].continents[0]
    city = replace(continent.cities[0], id="newtown")
    with tempfile.TemporaryDirectory() as folder, progress_bar("Baking") as progress:
        os.environ["MINICADE_CACHE"] = folder
        world = World(Path(folder), (replace(continent, cities=(city,)),))
        start, cpu = time.perf_counter(), time.process_time()
        baked_deals(world, Runner(jobs, progress))
        wall, cpu = time.perf_counter() - start, time.process_time() - cpu
    print(f"a new city, {f'one core: {cpu:.1f} s CPU,' if jobs else 'all cores:'} {wall:.1f} s")


if __name__ == "__main__":
    generate(LARGE[0], 0, ELEMENTS)  # compiles the kernel, if that has never been done
    bake_new_city(jobs=1)
    bake_new_city(jobs=None)
    for level in LARGE:
        start = time.process_time()
        made = [generate(level, seed, ELEMENTS) for seed in range(LARGE_DEALS)]
        assert all(candidate and candidate.verdict == "certified" for candidate in made)
        seconds = (time.process_time() - start) / LARGE_DEALS
        print(f"{sum(level.pieces)} tiles in {level.layers} layers: {seconds:.2f} s CPU a deal")
