"""How many random City Cats piles the exact solver decides within its default budget.

Run: python -m benchmarks.cats_solver [PILES]
"""

import sys
import time
from collections import Counter
from collections.abc import Callable

from benchmarks.cats_tower_piles import narrow_pile, tower_pile
from minicade.core.rng import Rng
from minicade.core.rules import Json
from minicade.games.cats.tools.deals.certify import wins
from minicade.games.cats.tools.deals.solver import DEFAULT_BUDGET, solve


def random_pile(pieces: list[int], layers: int, side: int, rng: Rng) -> Json:
    """Random kinds at random half-tile places of a square, `side` tiles wide, in equal layers."""
    kinds = [kind for kind, count in enumerate(pieces) for _ in range(count)]
    rng.shuffle(kinds)
    placed = []
    for layer in range(layers):
        share = kinds[layer::layers]
        placed += [
            {"elementId": str(kind), "x": x, "y": y, "layer": layer}
            for kind, (x, y) in zip(share, _random_places(len(share), side, rng))
        ]
    return {"tile": {"width": 2, "height": 2}, "pieces": placed}


def _random_places(count: int, side: int, rng: Rng) -> list[tuple[int, int]]:
    spots = [(x, y) for x in range(2 * side - 1) for y in range(2 * side - 1)]
    while True:
        rng.shuffle(spots)
        places: list[tuple[int, int]] = []
        for x, y in spots:
            if all(abs(x - other_x) > 1 or abs(y - other_y) > 1 for other_x, other_y in places):
                places.append((x, y))
        if len(places) >= count:
            return places[:count]


def report_random(pieces: list[int], layers: int, side: int, piles: int) -> None:
    name = f"{sum(pieces)} tiles, {layers} layers, {side}x{side}"
    report(name, lambda rng: random_pile(pieces, layers, side, rng), piles)


def report(name: str, make: Callable[[Rng], Json], piles: int) -> None:
    verdicts: Counter[str] = Counter()
    seconds, positions = [], []
    for number in range(piles):
        pile = make(Rng.seeded("pile", number))
        start = time.process_time()
        solved = solve(pile)
        seconds.append(time.process_time() - start)
        positions.append(solved.positions)
        verdicts[solved.verdict] += 1
        if solved.solution and not wins(pile, solved.solution):
            raise SystemExit(f"pile {number}: the solution does not win")
    print(
        f"{name}: {1 - verdicts['unknown'] / piles:.1%} of {piles} decided {dict(verdicts)};"
        f" CPU s mean {sum(seconds) / piles:.3f}, worst {max(seconds):.2f};"
        f" most positions {max(positions):,} of {DEFAULT_BUDGET:,}"
    )


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 100
    report_random([3] * 9 + [6], layers=4, side=4, piles=5 * count)
    report_random([3] * 11, layers=7, side=3, piles=5 * count)
    report_random([3] * 11, layers=4, side=5, piles=5 * count)
    report_random([15] * 14, layers=8, side=7, piles=count)
    report_random([15] * 14, layers=14, side=5, piles=count // 5)
    report("240 to 270 tiles in towers", tower_pile, count)
    report("249 tiles in four narrow towers", narrow_pile, count // 5)
