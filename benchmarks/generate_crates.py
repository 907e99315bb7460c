"""Sixty crate levels: the time, and how many lie within 10 points of the curve.

Usage: python -m benchmarks.generate_crates [JOBS] [SEED]
"""

import os
import sys
import tempfile
import time
from pathlib import Path

from minicade.studio.generate.campaign import generate_campaign
from minicade.studio.sweep import open_runner

CRATES = Path(__file__).parents[1] / "examples" / "02_crates"


def main(jobs: int = 2, seed: int = 0) -> None:
    start = time.perf_counter()
    with tempfile.TemporaryDirectory() as folder, open_runner(jobs) as runner:
        levels = generate_campaign(CRATES, Path(folder), 60, seed=seed, runner=runner).levels
    seconds, cpu = time.perf_counter() - start, sum(os.times()[:4])
    figures = [level.to_json() for level in levels]
    print(f"{len(figures)} levels with {jobs} jobs: {seconds:.0f} s, and {cpu:.0f} s of CPU")
    print(f"within 10 points of the curve: {sum(level['onCurve'] for level in figures)}")
    print(f"with a proved par: {sum(level['shortest'] for level in figures)}")
    print("pars:", *(level["par"] for level in figures))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
