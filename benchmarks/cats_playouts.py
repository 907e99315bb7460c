"""City Cats playouts on one core: the Numba kernel beside plain JavaScript on Node.

Both play the same deals with the reference player, in CPU time, after warming up. Their pass
rates are printed as a check that they do the same work.

Run: python -m benchmarks.cats_playouts
"""

import json
import subprocess
import time
from pathlib import Path

from minicade.core.rng import Rng
from minicade.core.rules import Json
from minicade.games.cats.rules import CatsRules
from minicade.games.cats.tools.deals.generate import generate
from minicade.games.cats.tools.deals.playouts import Playouts
from minicade.games.cats.tools.model import Level

SECONDS = 1.0
DEALS = 3
BATCH = 16_384
ELEMENTS = [f"city_{number:02}" for number in range(1, 15)]
PILES = (Level(6, (3,) * 9 + (6,), 4, "high"), Level(6, (15,) * 14, 8, "high"))


def in_kernel(deal: Json) -> tuple[float, float]:
    """Playouts a second, and the pass rate."""
    table = CatsRules().start(deal)
    pile = Playouts(table.pile.beneath)
    pile.play(table.kinds, 0, BATCH)
    rng, playouts, wins, start = Rng.seeded("benchmark"), 0, 0, time.process_time()
    while time.process_time() - start < SECONDS:
        wins += pile.play(table.kinds, rng.next64(), BATCH).wins
        playouts += BATCH
    return playouts / (time.process_time() - start), wins / playouts


def in_javascript(deal: Json) -> tuple[float, float]:
    command = ["node", str(Path(__file__).with_name("cats_plain_playouts.mjs")), str(SECONDS)]
    result = json.loads(subprocess.check_output(command, input=json.dumps(deal), text=True))
    return result["playouts"] / result["seconds"], result["wins"] / result["playouts"]


def shuffled(deal: Json) -> Json:
    elements = [piece["elementId"] for piece in deal["pieces"]]
    Rng.seeded(deal["seed"]).shuffle(elements)
    return deal | {"pieces": [p | {"elementId": e} for p, e in zip(deal["pieces"], elements)]}


def compare(name: str, deal: Json) -> None:
    (plain, plain_rate), (fast, rate) = in_javascript(deal), in_kernel(deal)
    print(
        f"{len(deal['pieces']):3} tiles, {name:9}  kernel {fast:11,.0f}/s (wins {rate:5.1%})"
        f"  JavaScript {plain:7,.0f}/s (wins {plain_rate:5.1%})  {fast / plain:6,.0f}x"
    )


if __name__ == "__main__":
    for level in PILES:
        for seed in range(DEALS):
            candidate = generate(level, seed, ELEMENTS)
            assert candidate is not None
            compare("certified", candidate.deal)
            compare("shuffled", shuffled(candidate.deal))
