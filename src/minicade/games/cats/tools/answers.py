"""City Cats' own solver, as `minicade solve` asks it."""

from minicade.core.rules import Json
from minicade.core.search import Answer

from .deals.solver import DEFAULT_BUDGET, solve


def answer(level: Json, budget: int | None) -> Answer:
    """The verdict without props. Every such win picks each tile once, so none is shorter."""
    found = solve(level, budget or DEFAULT_BUDGET)
    moves = None if found.solution is None else [["pick", tile] for tile in found.solution]
    return Answer(found.verdict, moves, moves is not None, found.positions)
