"""Proof that a level is playable in time: a list of moves that clears it at a person's pace."""

from collections.abc import Generator
from dataclasses import dataclass

from minicade.core.rules import Json, Move

from . import PipesRules
from .moves import turn_move
from .timing import DIFFICULTIES

_FASTEST_FITTED = {"ready": 3000, "fill": 1000}


@dataclass(frozen=True)
class Pace:
    reading: int  # milliseconds from the start of GET READY
    tap: int  # milliseconds that each tap takes, the first included


BRISK = Pace(0, 250)
STEADY = Pace(2000, 500)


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
    """The difficulties on which the taps cannot be made in time.

    Hard may ask for brisk play, and so may Normal in the short opening levels.
    """
    paces = {"easy": STEADY, "normal": BRISK if is_opening else STEADY, "hard": BRISK}
    return [mode for mode in DIFFICULTIES if prove(level, mode, taps, paces[mode]) is None]


def fit_timing(level: Json, taps: list[int]) -> Generator[None, None, Json]:
    """Timings with just enough whole seconds of GET READY for every difficulty.

    The search ends, because with enough of them all the taps are made before the water starts.
    """
    timing = dict(_FASTEST_FITTED)
    while too_fast_on(dict(level, timing=timing), taps):
        timing["ready"] += 1000
        yield
    return timing
