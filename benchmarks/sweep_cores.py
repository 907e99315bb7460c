"""Time whole sweep commands on two cores beside one (target 1.8x), and the runner's own costs.

Two cores are seldom twice one: they share caches, and may be two threads of one core. So two
separate one-job commands also run at once, which shows the most that this machine allows.

Usage: python -m benchmarks.sweep_cores [pond] [hex] [playtest]    (on a quiet machine)
"""

import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass

from minicade.studio.sweep import open_runner

SWEEPS = {
    "pond": "pond sweep --seeds 1..240",
    "hex": "hex generate --seed 1 --size 14 --count 24",
    "playtest": "playtest pipes --runs 200",
}
TINY_ITEMS = 200_000


@dataclass(frozen=True)
class Timed:
    wall: float
    cpu: float
    output: bytes


def run(command: str, jobs: int, copies: int = 1) -> Timed:
    """From the command's start to its exit, with the CPU time of its workers too."""
    arguments = [sys.executable, "-m", "minicade", *command.split(), "--json", f"--jobs={jobs}"]
    before, began = os.times(), time.perf_counter()
    with tempfile.TemporaryDirectory() as caches:
        processes = [
            subprocess.Popen(
                arguments,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                env=os.environ | {"MINICADE_CACHE": f"{caches}/{copy}"},
            )
            for copy in range(copies)
        ]
        outputs = [process.communicate()[0] for process in processes]
    wall, after = time.perf_counter() - began, os.times()
    if any(process.returncode for process in processes):
        sys.exit(f"`minicade {command}` failed")
    return Timed(wall, sum(after[2:4]) - sum(before[2:4]), outputs[0])


def compare(command: str) -> None:
    one, two, pair = run(command, 1), run(command, 2), run(command, 1, copies=2)
    if one.output != two.output:
        sys.exit(f"`minicade {command}` gave other results on two cores")
    print(
        f"minicade {command}\n"
        f"  1 core {one.wall:.1f} s, 2 cores {two.wall:.1f} s: {one.wall / two.wall:.2f}x"
        f" (the machine allows {2 * one.wall / pair.wall:.2f}x)\n"
        f"  CPU time {one.cpu:.1f} s and {two.cpu:.1f} s"
    )


def own_costs(jobs: int) -> None:
    """With a task that does nothing. The journal is written, as it is in a command."""
    with open_runner(jobs) as runner:
        began = time.perf_counter()
        sum(runner.map(abs, range(jobs)))
        started = time.perf_counter()
        sum(runner.map(abs, range(TINY_ITEMS)))
        each = (time.perf_counter() - started) / TINY_ITEMS
    print(f"--jobs {jobs}: {started - began:.2f} s to start, {each * 1e6:.1f} µs an item")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["MINICADE_CACHE"] = scratch
        # An installed package has its bytecode; a checkout may be set never to write any.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = f"{scratch}/bytecode"
        run("playtest examples/03_pairs --runs 1", 2)
        own_costs(1)
        own_costs(2)
        for name in sys.argv[1:] or SWEEPS:
            compare(SWEEPS[name])
