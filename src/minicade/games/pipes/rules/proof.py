"""Proof that a level is playable in time: a list of moves that clears it at a person's pace."""

from collections.abc import Generator
from dataclasses import dataclass

from minicade.core.rules import Json, Move

from .book import PipesRules, turn_move
from .timing import DIFFICULTIES

OPENING_LEVELS = 5

_FITTED_FILL = 1000
_FITTED_READY = 3000


@dataclass(frozen=True)
class Pace:
    reading: int  # milliseconds from the start of GET READY
    tap: int  # milliseconds that each tap takes, the first included


BRISK = Pace(0, 250)
STEADY = Pace(2000, 500)


def pace_for(difficulty: str, is_opening: bool = False) -> Pace:
    """Hard may ask for brisk play, and so may Normal in the short opening levels."""
    return BRISK if difficulty == "hard" or (difficulty == "normal" and is_opening) else STEADY


def prove(
    level: Json, mode: str, taps: list[int], pace: Pace, may_hurry: bool = True
) -> list[Move] | None:
    """Moves that make the taps with one finger and then hold Hurry, if the rules say they win."""
    rules = PipesRules()
    attempt = rules.start(dict(level, mode=mode))
    time = pace.reading
    moves = []
    for cell in taps:
        time += pace.tap
        moves.append(turn_move(attempt, cell, time))
    time += pace.tap
    if may_hurry:
        moves.append(["hurry", time])
    moves.append(["wait", time + attempt.timing.ready + attempt.timing.level])
    for move in moves:
        rules.apply(attempt, move)
    return moves if attempt.phase == "cleared" and attempt.turn_count() == len(taps) else None


def too_fast_on(level: Json, taps: list[int], is_opening: bool = False) -> list[str]:
    """The difficulties on which the taps cannot be made in time."""
    return [
        difficulty
        for difficulty in DIFFICULTIES
        if prove(level, difficulty, taps, pace_for(difficulty, is_opening)) is None
    ]


def fit_timing(level: Json, taps: list[int]) -> Generator[None, None, Json]:
    """Timings with just enough whole seconds of GET READY for every difficulty.

    The search ends, because with enough of them all the taps are made before the water starts.
    """
    timing = {"ready": _FITTED_READY, "fill": _FITTED_FILL}
    while too_fast_on(dict(level, timing=timing), taps):
        timing["ready"] += 1000
        yield
    return timing
