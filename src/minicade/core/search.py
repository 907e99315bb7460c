"""Search any game for a win, by its rules alone.

Each search is long work: it pauses often, so that it can run on a player's device.
"""

import heapq
from collections.abc import Generator
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeAlias

from minicade.core.rng import Rng
from minicade.core.rules import Json, Move, Rules, State

Verdict: TypeAlias = Literal["solvable", "unsolvable", "unknown"]
# The last move to a position and the path before it, so that positions share their beginnings.
_Path: TypeAlias = tuple[Move, Any] | None

_SLICE = 40  # moves tried between pauses
_FIRST_DEPTH = 32


@dataclass
class Answer:
    """What a solver found. `shortest` and "unsolvable" are said only when proved."""

    verdict: Verdict
    moves: list[Move] | None = None
    shortest: bool = False
    positions: int = 0


class Search(Generic[State]):
    """Searches from one state, which it leaves as it is. `positions` counts over all of them."""

    def __init__(self, rules: Rules[State], level: Json, start: State) -> None:
        self.rules = rules
        self.level = level
        self.start = start
        self.positions = 0
        self.newest = start  # a sample, by which a caller can judge the memory in use

    def shortest_win(
        self, budget: int, most_moves: int | None = None
    ) -> Generator[None, None, Answer]:
        """A* over at most `budget` positions. With no bound, that is breadth first.

        A position's cost is the least that a win through it can take. The cheapest is always
        tried first, and a game in play needs at least one more move, so the first win is shortest.
        """
        rules, level = self.rules, self.level
        copy, apply, outcome, key_of = (
            rules.search_copy, rules.apply, rules.outcome, rules.search_key
        )  # fmt: skip
        bound, is_dead_end = rules.search_bound, rules.search_dead_end
        if outcome(self.start) != "playing":
            return self._answer_at_the_end()
        key, before, tries = key_of(self.start), self.positions, _SLICE
        fewest = {key: 0}  # moves to each position
        waiting: dict[int, list[tuple[State, object, int, _Path]]] = {
            1: [(self.start, key, 0, None)]
        }
        while waiting:
            cost = min(waiting)
            if most_moves is not None and cost > most_moves:
                break
            cheapest = waiting[cost]
            while cheapest:
                state, key, depth, path = cheapest.pop()
                if fewest[key] < depth:
                    continue
                depth += 1
                for move in rules.moves(state):
                    tries -= 1
                    if not tries:
                        tries, self.positions, self.newest = _SLICE, before + len(fewest), state
                        yield
                    after = copy(level, state)
                    apply(after, move)
                    key = key_of(after)
                    if key in fewest and fewest[key] <= depth:
                        continue
                    ending = outcome(after)
                    if ending == "won":
                        self.positions = before + len(fewest)
                        return Answer("solvable", _moves((move, path)), True, self.positions)
                    if len(fewest) >= budget:
                        self.positions = before + len(fewest)
                        return Answer("unknown", positions=self.positions)
                    fewest[key] = depth
                    if ending == "playing" and not is_dead_end(after):
                        least = depth + (bound(after) or 1)
                        queue = cheapest if least <= cost else waiting.setdefault(least, [])
                        queue.append((after, key, depth, (move, path)))
            del waiting[cost]
        self.positions = before + len(fewest)
        return Answer("unsolvable", positions=self.positions)

    def any_win(self, budget: int) -> Generator[None, None, Answer]:
        """Follow progress, deepest first, over at most `budget` positions.

        It starts again with more room each time, so that one bad opening cannot spend it all.
        """
        if self.rules.outcome(self.start) != "playing":
            return self._answer_at_the_end()
        rng, end, most_moves = Rng.seeded("search"), self.positions + budget, _FIRST_DEPTH
        for share in (16, 8, 4, 1):
            stop_at = min(end, self.positions + budget // share)
            path = yield from self._dive(rng, stop_at, most_moves if share > 1 else budget)
            if path is not None:
                return Answer("solvable", _moves(path), False, self.positions)
            most_moves *= 4
        return Answer("unknown", positions=self.positions)

    def _dive(self, rng: Rng, stop_at: int, most_moves: int) -> Generator[None, None, _Path]:
        rules, tries = self.rules, 0
        seen = {rules.search_key(self.start)}
        waiting: list[tuple[float, int, int, State, _Path]] = [(0, 0, 0, self.start, None)]
        while waiting:
            _, _, depth, state, path = heapq.heappop(waiting)
            moves = list(rules.moves(state))
            rng.shuffle(moves)
            for move in moves:
                tries += 1
                if tries % _SLICE == 0:
                    self.newest = state
                    yield
                after = rules.search_copy(self.level, state)
                rules.apply(after, move)
                ending, key = rules.outcome(after), rules.search_key(after)
                if ending == "won":
                    return (move, path)
                if self.positions >= stop_at:
                    return None
                if key in seen:
                    continue
                seen.add(key)
                self.positions += 1
                if ending == "playing" and depth < most_moves and not rules.search_dead_end(after):
                    progress = rules.search_progress(after)
                    heapq.heappush(waiting, (-progress, -tries, depth + 1, after, (move, path)))
        return None

    def _answer_at_the_end(self) -> Answer:
        self.positions += 1
        if self.rules.outcome(self.start) == "won":
            return Answer("solvable", [], True, self.positions)
        return Answer("unsolvable", positions=self.positions)


def _moves(path: _Path) -> list[Move]:
    moves = []
    while path is not None:
        move, path = path
        moves.append(move)
    moves.reverse()
    return moves
