"""Positions a second in CPU time: the solver for any game, against a search for crates alone.

The search for crates has the same moves and the same test for dead ends, on bare tuples. It also
checks the solver's pars. The solver counts the dead ends that it meets and the other does not, so
the times of the two that have no bound are the stricter comparison.

Usage: python -m benchmarks.solve_speed
"""

import time
from collections import deque
from pathlib import Path
from typing import Any

from minicade.core.rules import Json, Rules
from minicade.studio.levels.folder import read_level_folder
from minicade.studio.registry import load_game
from minicade.studio.solve.general import solve_by_rules

CRATES = Path(__file__).parents[1] / "examples" / "02_crates"
REPEATS = 3


def search_for_crates(room: Any) -> tuple[int, int]:
    """The fewest pushes, and the positions that were seen."""
    beside, alive, goals = room.beside, set(room.pushes), room.goals

    def walk(keeper: int, crates: frozenset[int]) -> set[int]:
        found, reached = {keeper}, [keeper]
        for cell in reached:
            for other in beside[cell]:
                if other not in found and other not in crates:
                    found.add(other)
                    reached.append(other)
        return found

    crates = room.cells("$*")
    reach = walk(min(room.cells("@+")), crates)
    queue, seen = deque([(crates, reach, 0)]), {(crates, min(reach))}
    while True:
        crates, reach, pushes = queue.popleft()
        for crate in crates:
            for ahead in beside[crate]:
                if 2 * crate - ahead in reach and ahead in alive and ahead not in crates:
                    after = crates - {crate} | {ahead}
                    if after == goals:
                        return pushes + 1, len(seen)
                    around = walk(crate, after)
                    if (key := (after, min(around))) not in seen:
                        seen.add(key)
                        queue.append((after, around, pushes + 1))


def by_rules(rules: Rules[Any], level: Json) -> tuple[int, int]:
    answer = solve_by_rules(rules, level)
    return len(answer.moves or ()), answer.positions


def main() -> None:
    rules = load_game(CRATES).game.rules
    files = read_level_folder(CRATES / "content" / "levels").levels[-15:]
    unbounded = type("Unbounded", (type(rules),), {"search_bound": Rules.search_bound})()
    searches = {
        "for crates alone": lambda level: search_for_crates(rules.start(level).room),
        "with every hook": lambda level: by_rules(rules, level),
        "with no bound": lambda level: by_rules(unbounded, level),
    }
    own_speed = own_time = 0.0
    for name, search in searches.items():
        times = []
        for _ in range(REPEATS):
            start = time.process_time()
            found = [search(file.level) for file in files]
            times.append(time.process_time() - start)
        assert [pushes for pushes, _ in found] == [file.par for file in files]
        positions = sum(seen for _, seen in found)
        speed = positions / min(times)
        own_speed, own_time = own_speed or speed, own_time or min(times)
        print(
            f"{name}: {positions:,} positions in {min(times):.2f} s, {speed:,.0f} a second,"
            f" {own_speed / speed:.2f} times as long for each and"
            f" {min(times) / own_time:.2f} times in all"
        )


if __name__ == "__main__":
    main()
