"""Pond's own solver, as `minicade solve` asks it."""

from minicade.core.rules import Json, Move
from minicade.core.search import Answer

from ..rules import PondRules
from .solver import DEFAULT_TRIES, find_win


def answer(level: Json, budget: int | None) -> Answer:
    """The budget counts whole plays. Hill climbing proves nothing but a win."""
    rules, plays = PondRules(), list[int]()
    pond = rules.start(level)
    if not pond.level.goals:
        return Answer("unknown")
    acts = find_win(pond.level, budget or DEFAULT_TRIES, lambda done, _: plays.append(done))
    if acts is None:
        return Answer("unknown", positions=len(plays) + 1)
    moves: list[Move] = []
    while pond.outcome == "playing":
        today = [move for day, move in acts if day == pond.days_played]
        for move in [*today, ["day"]]:
            rules.apply(pond, move)
            moves.append(move)
    return Answer("solvable", moves, False, len(plays) + 1)
