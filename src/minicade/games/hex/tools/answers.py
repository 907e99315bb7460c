"""Hex Trails' own solver, as `minicade solve` asks it."""

from minicade.core.rules import Json
from minicade.core.search import Answer

from ..rules import HexRules
from ..rules.solver import solve
from ..rules.trails import Trails
from .files import DEFAULT_BUDGET


def answer(level: Json, budget: int | None) -> Answer:
    position = HexRules().start(level)
    trails = Trails(position.layout)
    found = solve(trails, trails.start(), budget or DEFAULT_BUDGET, position.moves_left())
    if found.verdict == "solved":
        return Answer("solvable", [["tap", tile] for tile in found.taps], True, found.states)
    is_proved = found.verdict == "impossible"
    return Answer("unsolvable" if is_proved else "unknown", positions=found.states)
