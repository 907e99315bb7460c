"""Hex Trails' solver and generator, in CPU time on one core.

Usage: python -m benchmarks.hex_solver
"""

import random
import time
from collections import Counter

from minicade.games.hex.rules.board import Board, Tile
from minicade.games.hex.rules.layout import Layout
from minicade.games.hex.rules.solver import solve
from minicade.games.hex.rules.trails import Trails
from minicade.games.hex.screens.editor.draft import hexagon
from minicade.games.hex.tools.generator import generate
from minicade.games.hex.tools.levels import built_in_levels

BUDGET = 200_000
RANDOM_BOARDS = 300


def report(name: str, layouts: list[Layout]) -> None:
    verdicts: Counter[str] = Counter()
    times, states = [], []
    for layout in layouts:
        start = time.process_time()
        trails = Trails(layout)
        answer = solve(trails, trails.start(), BUDGET)
        times.append(1000 * (time.process_time() - start))
        states.append(answer.states)
        verdicts[answer.verdict] += 1
    print(
        f"{name}: {dict(verdicts)}, {sum(times):.0f} ms in all,"
        f" at worst {max(times):.0f} ms and {max(states)} positions"
    )


def random_layout(dice: random.Random, tiles: int) -> Layout:
    cells = hexagon(4)
    spots = dice.sample(cells, tiles)
    return Layout(Board(cells), [Tile(cell.q, cell.r, dice.randrange(6)) for cell in spots])


def main() -> None:
    report("the levels", [level.layout for level in built_in_levels()])
    report("the daily pool", [level.layout for level in built_in_levels(daily=True)])
    dice = random.Random(0)
    for tiles in (15, 25, 40):
        report(f"{tiles} random tiles", [random_layout(dice, tiles) for _ in range(RANDOM_BOARDS)])
    for size in (12, 24, 44):
        start = time.process_time()
        generate(0, size, "hard", count=3)
        print(f"generating a hard level of {size}: {(time.process_time() - start) / 3:.1f} s")


if __name__ == "__main__":
    main()
