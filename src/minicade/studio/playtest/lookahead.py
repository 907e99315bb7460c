"""Careless, casual and expert players for any game.

Each thinks over a few positions, most promising first, then plays to the best one that they saw.
"""

import heapq
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import Any

from minicade.core.rng import Rng
from minicade.core.rules import Move
from minicade.core.run import Run
from minicade.studio.playtest.positions import Position, Positions, positions_of

_WIDEST = 48  # moves that are weighed in one position
_GLANCE = 4


@dataclass(frozen=True)
class Lookahead:
    depth: int  # the most moves ahead
    effort: int  # the most positions that are thought over in a turn; each turn's is drawn
    stamina: int  # moves weighed in one game, after which the player only glances
    slips: float  # the share of moves that go anywhere
    wariness: float  # the share of turns on which dead ends are seen for what they are

    def __call__(self, run: Run[Any], rng: Rng) -> Iterator[Move]:
        positions = positions_of(run.rules, run.level)
        game = _Game(self, positions, Random(rng.next64()))
        while True:
            here = positions.of(run.state)
            if here.is_dead_end or not positions.moves(here):
                return
            for number in game.plan(here):
                game.visits[here.key] += 1
                moves = positions.moves(here)
                if game.random() < self.slips:
                    yield moves[game.below(len(moves))]
                    break
                yield moves[number]
                here = positions.after(here, number)


class _Game:
    """One player's memory and luck in one game."""

    def __init__(self, player: Lookahead, positions: Positions, dice: Random) -> None:
        self._player, self._positions = player, positions
        # Only `random()` is promised to give the same numbers on every Python version.
        self.random = dice.random
        self.visits: Counter[object] = Counter()
        self._stamina = player.stamina

    def below(self, limit: int) -> int:
        return int(self.random() * limit)

    def plan(self, here: Position) -> tuple[int, ...]:
        """The moves, by number, to a win in sight, or else to the best position in sight."""
        player, positions, visits = self._player, self._positions, self.visits
        is_fresh, is_wary = self._stamina > 0, self.random() < player.wariness
        waiting: list[tuple[float, int, float, tuple[int, ...], Position]] = [(0, 0, 0, (), here)]
        seen = {here.key}
        options: dict[tuple[int, ...], tuple[int, float, float]] = {}  # the least is the best
        for _ in range(1 + self.below(player.effort) if is_fresh else 1):
            if not waiting:
                break
            *_, way, position = heapq.heappop(waiting)
            offered = len(options)
            for number in self._some(len(positions.moves(position)), is_fresh):
                after = position.after[number] or positions.after(position, number)
                if after.outcome == "won":
                    return (*way, number)
                if after.outcome == "lost" or after.key in seen or (is_wary and after.is_dead_end):
                    continue
                seen.add(after.key)
                further, luck = (*way, number), self.random()
                options[further] = (visits.get(after.key, 0), -after.progress, luck)
                if len(further) < player.depth:
                    heapq.heappush(waiting, (-after.progress, len(further), luck, further, after))
            if way and len(options) == offered:  # it leads nowhere new
                del options[way]
        if not options:
            return (self.below(len(positions.moves(here))),)
        return min(options, key=options.__getitem__)

    def _some(self, count: int, is_fresh: bool) -> range | list[int]:
        most = _WIDEST if is_fresh else _GLANCE
        self._stamina -= min(count, most)
        return range(count) if count <= most else [self.below(count) for _ in range(most)]


CARELESS = Lookahead(depth=2, effort=3, stamina=400, slips=0.08, wariness=0.8)
CASUAL = Lookahead(depth=5, effort=16, stamina=1000, slips=0.03, wariness=0.95)
EXPERT = Lookahead(depth=10, effort=100, stamina=2500, slips=0.005, wariness=1.0)
