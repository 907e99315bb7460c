"""The exact solver: A* over part slides, guided by the cost of the deadlocks.

Every tile needs one tap, and one more for each stop on its trail. Par is that sum plus the
fewest extra taps, and those are what the search counts.
"""

import heapq
from collections.abc import Generator
from dataclasses import dataclass
from typing import Literal, TypeAlias

from minicade.core.run import finish

from .deadlocks import NEVER, DeadlockCosts, find_deadlocks
from .part_slides import PartSlides
from .trails import Steps, Trails, on_board

Verdict: TypeAlias = Literal["solved", "impossible", "undecided"]

# A position's part slides are tried in stages, and the later ones are seldom reached.
_DEADLOCKED, _TO_STOPS, _OTHERS = 0, 1, 2
_SLICE = 10  # positions between pauses


@dataclass
class Answer:
    verdict: Verdict
    taps: list[int]  # a shortest solution, when solved
    states: int  # positions looked at


@dataclass
class _Node:
    steps: Steps
    taps: list[int]
    extra: int
    deadlocked: list[int]
    deadlock_cost: int


class _Search:
    def __init__(self, trails: Trails, most_extra: int, effort: int) -> None:
        self.trails = trails
        self.most_extra = most_extra
        self.costs = DeadlockCosts(trails, effort)
        self.least_extra: dict[str, int] = {}
        self.queue: list[tuple[int, int, int, int, _Node]] = []
        self.pushed = 0
        self.visited = 0

    def states(self) -> int:
        return self.visited + self.costs.looked_at

    def push(self, bound: int, stage: int, node: _Node) -> None:
        if bound <= self.most_extra:
            self.pushed += 1
            heapq.heappush(self.queue, (bound, stage, len(node.deadlocked), self.pushed, node))

    def visit(self, steps: Steps, taps: list[int], extra: int, bound: int) -> None:
        self.visited += 1
        key = str(steps)
        if self.least_extra.get(key, NEVER) <= extra:
            return
        self.least_extra[key] = extra
        deadlocks = find_deadlocks(self.trails, steps, on_board(steps))
        deadlocked = [tile for deadlock in deadlocks for tile in deadlock]
        node = _Node(steps, taps, extra, deadlocked, self.costs.total(steps, deadlocks))
        self.push(max(bound, extra + node.deadlock_cost), _DEADLOCKED, node)

    def expand(self, node: _Node, stage: int, bound: int) -> Generator[None, None, None]:
        slides = PartSlides(self.trails, node.steps)
        outsiders = [tile for tile in on_board(node.steps) if tile not in node.deadlocked]
        for tile in node.deadlocked if stage == _DEADLOCKED else outsiders:
            for slide in slides.of(tile):
                on_stop = self.trails.is_stop[tile][slide.step]
                if stage == _DEADLOCKED or on_stop == (stage == _TO_STOPS):
                    extra = node.extra + (0 if on_stop else 1)
                    taps = node.taps + self.trails.leaving_taps(node.steps, slide.leavers) + [tile]
                    self.visit(slide.after(node.steps), taps, extra, bound)
                    yield
        if stage == _DEADLOCKED:
            self.push(bound, _TO_STOPS, node)
            # An extra tap outside the deadlocks leaves them as they are, so it costs one more.
            self.push(max(bound, node.extra + 1 + node.deadlock_cost), _OTHERS, node)


def search(
    trails: Trails, steps: Steps, budget: int, moves: int | None = None
) -> Generator[None, None, Answer]:
    """Find a shortest win, of at most `moves` taps, pausing often.

    Gives up as undecided once it has looked at about `budget` positions.
    """
    if trails.doomed:
        return Answer("impossible", [], 0)
    needed = len(trails.leaving_taps(steps, on_board(steps)))
    most_extra = NEVER - 1 if moves is None else moves - needed
    work = _Search(trails, most_extra, effort=min(2000, 10 + budget // 100))
    work.visit(steps, [], 0, 0)
    pause_at = _SLICE
    while work.queue:
        bound, stage, _, _, node = heapq.heappop(work.queue)
        if not node.deadlocked:
            order = trails.split_free(node.steps, on_board(node.steps))[0]
            taps = node.taps + trails.leaving_taps(node.steps, order)
            return Answer("solved", taps, work.states())
        for _ in work.expand(node, stage, bound):
            if work.states() >= budget:
                return Answer("undecided", [], work.states())
            if work.states() >= pause_at:
                pause_at = work.states() + _SLICE
                yield
    return Answer("impossible", [], work.states())


def solve(trails: Trails, steps: Steps, budget: int, moves: int | None = None) -> Answer:
    """`search`, without the pauses."""
    return finish(search(trails, steps, budget, moves))
