"""Missed punches, false collisions and caught crossings under 5 m of drifting GPS error."""

from benchmarks.orient_snake_trials import CLEAN, CROSSING, collides
from minicade.games.orient.screens.modes.mode import MODES
from minicade.games.orient.tools.simulation import simulate

RUNS = 1000


def main() -> None:
    level = MODES[0].quick_level(47, 8, 560, 1)
    for report in simulate(level, (10, 15, 20), RUNS).radii:
        missed = report.missed.total()
        print(f"radius {report.radius} m: {missed} of {report.visits} visits missed")
    for shape in CLEAN | CROSSING:
        collisions = sum(collides(shape, seed) for seed in range(RUNS))
        print(f"snake, {shape}: {collisions} of {RUNS} runs end in a collision")


if __name__ == "__main__":
    main()
