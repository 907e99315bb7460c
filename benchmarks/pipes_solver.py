"""CPU time of Pipe Rotate's solver and daily generator: `python -m benchmarks.pipes_solver`."""

import random
import statistics
import time
from collections.abc import Callable, Sequence
from datetime import date, timedelta

from minicade.core.rules import Json
from minicade.games.pipes.rules.pieces import CROSS, ELBOW, SOUTH, STRAIGHT, TEE, turned
from minicade.games.pipes.tools.game_tools import load_library
from minicade.games.pipes.tools.levels import daily, solve_level

MIXED = [ELBOW] * 9 + [STRAIGHT] * 7 + [TEE] * 3 + [CROSS]


def board(seed: int, side: int, pieces: list[int]) -> Json:
    """Random pieces between opposite corners, so that the search crosses the whole board."""
    rng = random.Random(seed)
    grid = [
        [turned(rng.choice(pieces), rng.randrange(4)) for _ in range(side)] for _ in range(side)
    ]
    grid[0][0], grid[-1][-1] = SOUTH, turned(SOUTH)
    return {"grid": grid, "start": [0, 0], "ends": [[side - 1, side - 1]]}


def measure(name: str, task: Callable[[Json], object], items: Sequence[Json]) -> None:
    times = []
    for item in items:
        began = time.process_time()
        task(item)
        times.append((time.process_time() - began) * 1000)
    median, worst = statistics.median(times), max(times)
    print(f"{name:32} n={len(items):<5} median {median:8.1f} ms   worst {worst:8.1f} ms")


def main() -> None:
    days = [(date(2027, 1, 1) + timedelta(day)).isoformat() for day in range(1096)]
    measure("shipped levels", solve_level, load_library().levels)
    measure("dailies: make, solve and prove", daily, days)
    measure("7×7, mixed pieces", solve_level, [board(seed, 7, MIXED) for seed in range(100)])
    measure("7×7, all tees", solve_level, [board(seed, 7, [TEE]) for seed in range(5)])
    measure("9×9, all tees", solve_level, [board(0, 9, [TEE])])


if __name__ == "__main__":
    main()
