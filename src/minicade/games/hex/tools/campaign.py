"""The plan of the built-in levels. `python -m minicade.games.hex.tools.campaign` bakes them."""

import json
from dataclasses import replace
from operator import itemgetter

from minicade.studio.sweep import IN_PROCESS, Runner
from minicade.support.outputs import write_atomically

from ..rules.layout import VERSION
from .candidates import Recipe
from .difficulty import Measure
from .generator import Measured, Order, finalists, order_for
from .levels import BAKED_FILE, Level
from .shapes import SHAPES

LEVELS = 60
DAILY_POOL = 183  # half a year

_NO_RISE = 1000  # the cost of a level that is no harder than the one before
_WALLS, _STOPS, _BENDS, _RINGS, _COLORS = 4, 7, 11, 16, 22
_LESSONS = {
    1: "tap",
    2: "order",
    3: "hold",
    _STOPS: "stop",
    _BENDS: "bend",
    _RINGS: "ring",
    19: "jam",
    _COLORS: "color",
}


def level_order(number: int) -> Order:
    """Size, rings and the share of games lost all grow evenly, so the curve has no step."""
    past_rings = max(0, number - _RINGS + 1) / (LEVELS - _RINGS + 1)
    tiles = min(2 + number, round(5 + 2 * min(number, 15) / 3 + 29 * past_rings))
    # A level that brings something in has nothing else to look at.
    plain = number in (_STOPS, _BENDS, _RINGS, _COLORS)
    recipe = Recipe(
        shape="hexagon" if number == 1 else list(SHAPES)[number * 4 % len(SHAPES)],
        tiles=tiles,
        rings=0 if number < _RINGS else 1 + int(4.4 * past_rings),
        walls=0 if number < _WALLS or plain else 1 + number % 2,
        stops=0 if number < _STOPS else 1 + (number > 36),
        bends=0 if number < _BENDS or number in (_RINGS, _COLORS) else 1 + number // 24,
        colored_bends=0 if number < _COLORS else 1 + (number > 32 or plain),
    )
    if number == _RINGS:
        recipe = replace(recipe, stops=0, tiles=tiles + 2)
    pass_rate = 1 - 0.03 * min(number, 15) / 15 - 0.79 * past_rings
    candidates = 100 if number < _RINGS else 300 - round(140 * past_rings)
    return Order(f"level {number}", recipe, pass_rate, candidates, runs=600, finalists=8)


def daily_order(day: int) -> Order:
    order = order_for(f"daily {day}", 20 + day * 5 % 11, "hard" if day % 2 else "medium")
    return replace(order, candidates=12)


def bake(runner: Runner = IN_PROCESS) -> str:
    """The text of the baked file, with a level on each line."""
    orders = [level_order(number) for number in range(1, LEVELS + 1)]
    rising = _rising(list(runner.map(finalists, orders)))
    levels = [replace(level, lesson=_LESSONS.get(n)) for n, level in enumerate(rising, 1)]
    daily = runner.map(finalists, [daily_order(day) for day in range(DAILY_POOL)])
    pools = {"levels": levels, "daily": [choices[0].level for choices in daily]}
    parts = [f'"{name}": [\n' + ",\n".join(map(_row, pool)) + "\n]" for name, pool in pools.items()]
    return f'{{"version": {VERSION},\n' + ",\n".join(parts) + "}\n"


def _rising(choices: list[list[Measured]]) -> list[Level]:
    """One level from each list, so that difficulty rises and neither player meets a spike."""
    paths = [(0.0, [choice]) for choice in choices[0]]
    for options in choices[1:]:
        paths = [
            min(
                (
                    (cost + _step(path[-1].measure, one.measure), [*path, one])
                    for cost, path in paths
                ),
                key=itemgetter(0),
            )
            for one in options
        ]
    return [choice.level for choice in min(paths, key=itemgetter(0))[1]]


def _step(before: Measure, after: Measure) -> float:
    jolt = (after.hasty - before.hasty) ** 2 + (after.thoughtful - before.thoughtful) ** 2
    return jolt + (0 if after.difficulty > before.difficulty else _NO_RISE)


def _row(level: Level) -> str:
    return json.dumps(level.packed() | {"difficulty": level.difficulty}, separators=(",", ":"))


if __name__ == "__main__":
    write_atomically(BAKED_FILE, bake(Runner(jobs=None)))
