"""Pipe Rotate's own solver, as `minicade solve` asks it."""

from minicade.core.replay import replay
from minicade.core.rules import Json, Move
from minicade.core.search import Answer

from ..rules import PipesRules
from ..rules.frontier import FRONTIERS_A_SLICE
from ..rules.moves import turn_move
from ..rules.solver import solve

_A_DAY = 86_400_000  # milliseconds, by which any water has stopped


def answer(level: Json, budget: int | None) -> Answer:
    """The fewest turns, all made at once, and then a wait for the water."""
    rules = PipesRules()
    attempt, positions = rules.start(level), 0
    work = solve(attempt.board)
    try:
        while budget is None or positions < budget:
            positions += FRONTIERS_A_SLICE  # the count is rounded up to a whole slice
            next(work)
        return Answer("unknown", positions=positions)
    except StopIteration as stop:
        taps: list[int] | None = stop.value
    if taps is None:
        return Answer("unsolvable", positions=positions)
    turns = [turn_move(attempt, cell, 0) for cell in taps]
    start: list[Move] = [["start", 0]] if attempt.phase == "waiting" else []
    for hurry in ([], [["hurry", 0]]):
        moves = [*turns, *start, *hurry, ["wait", _A_DAY]]
        if rules.outcome(replay(rules, level, moves)) == "won":
            return Answer("solvable", moves, not hurry, positions)
    # Time ran out, but a shorter route with more turns might be in time.
    return Answer("unknown", positions=positions)
