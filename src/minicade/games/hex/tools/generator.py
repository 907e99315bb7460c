"""New levels: build many candidates, and keep those that measure closest to a difficulty."""

import json
from dataclasses import dataclass
from itertools import islice
from typing import Literal, TypeAlias, get_args

from minicade.core.rng import Rng
from minicade.core.text import Text
from minicade.studio.sweep import IN_PROCESS, Runner
from minicade.support.problems import refuse

from .candidates import Candidate, Recipe, candidates
from .difficulty import Measure, measure
from .levels import Level
from .shapes import SHAPES

Difficulty: TypeAlias = Literal["easy", "medium", "hard", "expert"]

MIN_SIZE, MAX_SIZE = 3, 60

# The rings for every 12 tiles, and the simulated players' pass rate to aim for.
_GRADES = {"easy": (0.0, 1.0), "medium": (0.7, 0.75), "hard": (1.1, 0.45), "expert": (1.4, 0.15)}
_CANDIDATES = 30
_ATTEMPTS_PER_CANDIDATE = 40

_BAD_REQUEST = Text(
    "the size must be from {low} to {high} tiles, and the difficulty one of {names}",
    "棋子数必须在 {low} 到 {high} 之间，难度必须是 {names} 之一",
)
_NO_LEVEL = Text(
    "no {difficulty} level with {size} tiles was found; try another seed or size",
    "没有找到 {size} 枚棋子的 {difficulty} 关卡，请换一个种子或大小",
)


@dataclass(frozen=True)
class Order:
    seed: str
    recipe: Recipe
    pass_rate: float
    candidates: int
    runs: int  # of each simulated player, for the final measure
    finalists: int = 3


@dataclass(frozen=True)
class Measured:
    level: Level
    measure: Measure


def finalists(order: Order) -> list[Measured]:
    """The best levels, best first. Each round measures fewer of them more exactly."""
    attempts = order.candidates * _ATTEMPTS_PER_CANDIDATE
    built = candidates(order.recipe, Rng.seeded("hex", order.seed), attempts)
    field = list(islice(built, order.candidates))
    rounds = ((order.runs // 30, len(field) // 4), (order.runs // 8, 0), (order.runs, 0))
    for runs, survivors in rounds:
        measured = [(one, measure(one.trails, len(one.solution), runs, runs)) for one in field]
        measured.sort(key=lambda pair: _misfit(pair[0], pair[1], order.pass_rate))
        field = [candidate for candidate, _ in measured[: max(survivors, order.finalists)]]
    return [
        Measured(Level(one.layout, one.solution, True, got.difficulty), got)
        for one, got in measured
    ]


def _misfit(candidate: Candidate, measured: Measure, pass_rate: float) -> float:
    """Both players must be near the target, so that a level is no spike for either kind."""
    trails = candidate.trails
    start = trails.start()
    occupied = trails.occupied(start, list(range(len(start))))
    free_share = sum(not ahead[0] & occupied for ahead in trails.ahead) / len(start)
    off = max(abs(measured.hasty - pass_rate), abs(measured.thoughtful - pass_rate))
    return off + 0.15 * free_share


def order_for(seed: str, size: int, difficulty: Difficulty) -> Order:
    rings_per_dozen, pass_rate = _GRADES[difficulty]
    rings = min(5, max(1, round(rings_per_dozen * size / 12))) if rings_per_dozen else 0
    shape = Rng.seeded("hex shape", seed).choice(list(SHAPES))
    recipe = Recipe(
        shape,
        size,
        rings,
        walls=size // 16,
        stops=min(2, (size + 8) // 16),
        bends=min(3, (size + 4) // 12),
        colored_bends=min(2, size // 14) if rings else 0,
    )
    return Order(seed, recipe, pass_rate, _CANDIDATES, runs=240)


def generate(
    seed: int | str,
    size: int = 20,
    difficulty: Difficulty = "medium",
    count: int = 1,
    runner: Runner = IN_PROCESS,
) -> list[Level]:
    """New levels of `size` tiles, with proved pars. All but the easy ones have rings."""
    if not MIN_SIZE <= size <= MAX_SIZE or difficulty not in _GRADES:
        raise refuse(_BAD_REQUEST.format(low=MIN_SIZE, high=MAX_SIZE, names=", ".join(_GRADES)))
    orders = [order_for(f"{seed}:{index}", size, difficulty) for index in range(count)]
    found = list(runner.map(finalists, orders))
    if not all(found):
        raise refuse(_NO_LEVEL.format(difficulty=difficulty, size=size))
    return [best.level for best, *_ in found]


def level_file_text(seed: int, difficulty: float) -> str:
    """Both the size and the grade follow a difficulty from 0 to 1."""
    grade = get_args(Difficulty)[min(3, int(difficulty * 3.5))]
    return json.dumps(generate(seed, round(8 + 22 * difficulty), grade)[0].to_json()) + "\n"
