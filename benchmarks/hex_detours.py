"""How Hex Trails' hints fare one move off a level's solution."""

from collections.abc import Iterator
from dataclasses import dataclass

from minicade.games.hex.rules.hints import Adviser
from minicade.games.hex.rules.position import SPARE_MOVES, Position
from minicade.games.hex.rules.solver import Verdict, solve
from minicade.games.hex.rules.trails import Trails, on_board
from minicade.games.hex.tools.levels import Level

_BUDGET = 20_000


@dataclass(frozen=True)
class Detour:
    taps: list[int]
    part_way: bool  # the wrong tap moved its tile without taking it off
    verdict: Verdict  # of the exact solver, within the moves that are left
    forward: bool  # the hint names a tile, and not Undo
    slices: int  # how often the hint paused, which stands for its work


def survey(level: Level, every: int = 1) -> Iterator[Detour]:
    """Every wrong tap, at every so many points of the solution."""
    trails = Trails(level.layout)
    steps = trails.start()
    for made, right in enumerate(level.solution):
        tiles = on_board(steps)
        occupied = trails.occupied(steps, tiles)
        for wrong in tiles if made % every == 0 else []:
            if wrong != right:
                after = list(steps)
                after[wrong] = trails.landing(wrong, steps[wrong], occupied)
                taps = [*level.solution[:made], wrong]
                verdict = solve(trails, after, _BUDGET, level.par + SPARE_MOVES - len(taps)).verdict
                part_way = after != steps and wrong in on_board(after)
                yield Detour(taps, part_way, verdict, *hint_effort(level, taps))
        steps[right] = trails.landing(right, steps[right], occupied)


def hint_effort(level: Level, taps: list[int]) -> tuple[bool, int]:
    """Whether the hint after these taps points forward, and how often it paused."""
    adviser = Adviser(Position(level.layout, level.par), Trails(level.layout), level.solution)
    thinking = adviser.hint(taps)
    slices = 0
    try:
        while True:
            next(thinking)
            slices += 1
    except StopIteration as done:
        return done.value.tile is not None, slices
