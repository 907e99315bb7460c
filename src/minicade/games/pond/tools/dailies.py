"""The pool of daily ponds. Run this module to make `content/dailies.json` again."""

import json
from itertools import count
from pathlib import Path

from minicade.core.rng import Rng
from minicade.core.rules import Json
from minicade.core.run import Run
from minicade.support.files import read_json
from minicade.support.outputs import write_atomically

from ..rules import PondRules
from ..rules.grid import map_rows
from ..rules.level import LEVEL_VERSION, read_level
from ..rules.state import Act
from .levels import solution_json
from .players.keepers import CASUAL
from .solver import without_needless_acts

FILE = Path(__file__).parents[1] / "content" / "dailies.json"
POOL_SIZE = 91

_TRIES = 8
_FAIR_WINS = range(3, 8)  # of a simulated casual player's tries
# One for each day of the week: the first day, how many days, and the least of each count.
_CHALLENGES = [
    (1, 14, {"plant": 9, "alga": 6}),
    (15, 12, {"animal": 7}),
    (35, 16, {"kinds": 4}),
    (14, 12, {"fungus": 6, "alga": 6}),
    (18, 16, {"life": 10}),
    (1, 18, {"kinds": 3, "life": 24}),
    (35, 20, {"species": 5, "kinds": 3}),
]


def read_dailies() -> list[Json]:
    return list(read_json(FILE))


def level_file_text(seed: int, difficulty: float) -> str:
    """A pond like a daily, which the casual player wins less often the harder it is."""
    fewest_wins = round(6 - 5 * difficulty)
    level = make_daily(POOL_SIZE + seed, range(fewest_wins, fewest_wins + 3))
    return json.dumps({"id": f"pond-{seed}", "name": _name(seed)} | level) + "\n"


def _name(number: int) -> Json:
    return {"en": f"Wild Pond {number}", "zh": f"野池塘 {number}"}


def make_daily(number: int, fair_wins: range = _FAIR_WINS) -> Json:
    """The first pond of its seeds that is fair, with the shortest win that was seen."""
    first_day, days, bounds = _CHALLENGES[number % len(_CHALLENGES)]
    goals = [{"count": name, "atLeast": bound} for name, bound in bounds.items()]
    seeds = count(1000 * number)
    wins: list[list[Act]] = []
    while len(wins) not in fair_wins:
        data: Json = {"version": LEVEL_VERSION, "seed": next(seeds), "firstDay": first_day}
        data |= {"days": days, "goals": goals, "hold": True}
        wins = _casual_wins(data)
    level = read_level(data)
    solution = solution_json(without_needless_acts(level, min(wins, key=len)), level)
    return data | {"map": map_rows(level.terrain), "solution": solution}


def _casual_wins(level: Json) -> list[list[Act]]:
    rules, wins = PondRules(), []
    for attempt in range(_TRIES):
        run = Run(rules, level, {}, rules.start(level))
        moves = CASUAL(run, Rng.seeded("pond daily", attempt))
        while run.outcome == "playing":
            run.play(next(moves))
        if run.outcome == "won":
            wins.append(run.state.acts)
    return wins


if __name__ == "__main__":
    lines = [json.dumps(make_daily(number), separators=(",", ":")) for number in range(POOL_SIZE)]
    write_atomically(FILE, "[\n" + ",\n".join(lines) + "\n]\n")
