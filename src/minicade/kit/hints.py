"""A hint from any position of any game."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import Any, TypeAlias

from minicade.core.rules import InvalidMove, Move
from minicade.core.run import Run
from minicade.core.search import Search

_BUDGET = 1200  # positions for each of a hint's two searches
_SLICE = 20  # moves replayed between pauses

# A solution, and how many of its moves lead to each position on it.
_Plan: TypeAlias = tuple[list[Move], dict[object, int]]


@dataclass
class Hint:
    """Play `move`, or, if that is None, take back `undo` moves."""

    move: Move | None
    undo: int
    solution: list[Move]  # a whole win from the level's start, of which this hint is a step


def find_hint(
    run: Run[Any], solution: list[Move] | None = None, earlier: Hint | None = None
) -> Generator[None, None, Hint | None]:
    """Long work that follows the solution, else searches, else says how far to undo.

    Pass the level's last hint as `earlier`, so that hints keep to one plan and search only once.
    Gives None if it finds no way to win.
    """
    if run.outcome == "won":
        return None
    plans = []
    for moves in (solution, earlier.solution if earlier else None):
        if moves:
            positions = yield from _positions(run, moves)
            plans.append((moves, {key: made for made, (_, key) in enumerate(positions)}))
    positions = yield from _positions(run, run.log)
    budget = _BUDGET
    for undo, (state, key) in enumerate(reversed(positions)):
        rest = yield from _known_rest(run, state, key, plans)
        if rest is None and budget > 0:
            search = Search(run.rules, run.level, state)
            answer = yield from search.shortest_win(budget)
            if answer.verdict == "unknown":
                answer = yield from search.any_win(_BUDGET)
            rest, budget = answer.moves, budget - search.positions
            yield
        if rest:
            return Hint(None if undo else rest[0], undo, run.log[: len(run.log) - undo] + rest)
    return None


def _positions(run: Run[Any], moves: list[Move]) -> Generator[None, None, list[tuple[Any, object]]]:
    """The state and its key, at the start and after each move."""
    rules = run.rules
    state = rules.start(run.level)
    positions = [(state, rules.search_key(state))]
    for move in moves:
        state = rules.search_copy(run.level, state)
        if not _play(run, state, move):  # a solution that was made for other rules
            return []
        positions.append((state, rules.search_key(state)))
        if len(positions) % _SLICE == 0:
            yield
    return positions


def _play(run: Run[Any], state: Any, move: Move) -> bool:
    try:
        run.rules.apply(state, move)
    except InvalidMove:
        return False
    return True


def _known_rest(
    run: Run[Any], state: Any, key: object, plans: list[_Plan]
) -> Generator[None, None, list[Move] | None]:
    """The shortest known win from here.

    Each is tried, since a position with the same key may be a mirror image or short of moves.
    """
    for rest in sorted([moves[made[key] :] for moves, made in plans if key in made], key=len):
        after = run.rules.search_copy(run.level, state)
        for count, move in enumerate(rest, 1):
            if run.rules.outcome(after) != "playing" or not _play(run, after, move):
                break
            if count % _SLICE == 0:
                yield
        if run.rules.outcome(after) == "won":
            return rest
    return None
