"""Decide whether a pile can be cleared without props.

The tiles that are gone fix a position, since the tray holds each kind's count modulo three.
The search advances all positions one pick at a time, and keeps only the most promising when
there are more than its width. A win is a proof. So is running out of positions when none was
dropped. Otherwise the search starts again, wider, until its budget of positions is spent.

Whether the tray can hold a position does not depend on the way there, so a win can as well be
built backwards, from the empty table up. Each width is tried both ways. A pile that cannot be
finished is then refuted as quickly as one that cannot be begun.

Going forwards, two kinds of picks are left out, and neither can be the only way to win:

- A tile that covers nothing gains nothing by waiting in the tray. It is picked only when its
  kind can make a triple now, and such tiles of one kind are taken in a fixed order.
- When all that is left of a kind is free, and its next triple fits in the tray, clearing the
  kind can only help, so nothing else is tried.
"""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

from minicade.core.rules import Json

from ...rules import CatsRules
from ...rules.table import TRAY_SLOTS, TRIPLE

Verdict: TypeAlias = Literal["solvable", "unsolvable", "unknown"]
_Indexes: TypeAlias = NDArray[np.intp]

DEFAULT_BUDGET = 8_000_000

_FIRST_WIDTH = 16
_WIDENING = 4
_MOST_CELLS = 10_000_000  # positions times tiles in one step, which bounds memory
_MOVES_A_POSITION = 8  # on average, that are checked for leading to the same position
_CHAIN_WORTH, _CHAIN_WORTH_BACKWARDS = 0.5, 1.5  # against the cost of the tray
_GONE = -1


@dataclass(frozen=True)
class Solved:
    verdict: Verdict
    solution: list[int] | None
    positions: int  # how many were examined

    @property
    def solvable(self) -> bool | None:
        return None if self.verdict == "unknown" else self.verdict == "solvable"


def solve(level: Json, budget: int = DEFAULT_BUDGET) -> Solved:
    """The exact verdict on the rules' level, or `unknown` once `budget` positions are spent."""
    table = CatsRules().start(level)
    if np.any(np.bincount(table.kinds) % TRIPLE):
        return Solved("unsolvable", None, 0)
    searches = [_Search(table.kinds, table.pile.beneath, backwards) for backwards in (False, True)]
    spent = 0
    width, widest = _FIRST_WIDTH, _MOST_CELLS // max(1, len(table.kinds))
    while True:
        for search in searches:
            solved = search.run(min(width, widest), budget - spent)
            spent += solved.positions
            if solved.verdict != "unknown" or spent >= budget:
                return replace(solved, positions=spent)
        if width < widest:
            width *= _WIDENING
        else:
            for search in searches:
                search.worth /= 2  # no room to widen, so favour other positions


class _Search:
    def __init__(self, kinds: list[int], beneath: list[list[int]], backwards: bool) -> None:
        self.backwards = backwards
        # Tiles are sorted by kind, and within a kind those that cover nothing come first.
        self.names = np.lexsort(([bool(covered) for covered in beneath], kinds))
        lies_on = np.zeros((len(kinds), len(kinds)), np.int16)
        for tile, covered in enumerate(beneath):
            lies_on[tile, covered] = 1
        self.lies_on = (lies_on.T if backwards else lies_on)[np.ix_(self.names, self.names)]
        self.kinds = np.array(kinds, np.intp)[self.names]
        self.pieces = np.bincount(self.kinds).astype(np.int16)
        self.covers_nothing = np.array([not beneath[tile] for tile in self.names], bool)
        self.worth = self._worth()

    def _worth(self) -> NDArray[np.float64]:
        """A tile is worth the longest chain of tiles that waits for it.

        Towers then shrink together, so none is left to be dug alone, with no choice of tiles.
        """
        upper, lower = np.nonzero(self.lies_on)
        chains = np.zeros(len(self.kinds))
        while np.any(chains[upper] <= chains[lower]):
            np.maximum.at(chains, upper, chains[lower] + 1)
        return chains * (_CHAIN_WORTH_BACKWARDS if self.backwards else _CHAIN_WORTH)

    def run(self, width: int, budget: int) -> Solved:
        tiles, spent = len(self.kinds), 0
        # One row a position: how many tiles cover each tile, and how many are left of each kind.
        covers, left = self.lies_on.sum(axis=0, dtype=np.int16)[None], self.pieces[None]
        worth, dropped = np.zeros(1), False
        steps = []
        for _ in range(tiles):
            spent += len(covers)
            if spent > budget:
                return Solved("unknown", None, budget)
            parents, picks, cost = self._moves(covers, left)
            if len(picks) == 0:
                return Solved("unknown" if dropped else "unsolvable", None, spent)
            best_first = np.argsort(cost - worth[parents] - self.worth[picks], kind="stable")
            dropped |= len(picks) > _MOVES_A_POSITION * width
            best_first = best_first[: _MOVES_A_POSITION * width]
            kept = best_first[_first_of_each(covers, parents[best_first], picks[best_first])]
            dropped |= len(kept) > width
            parents, picks = parents[kept[:width]], picks[kept[:width]]
            steps.append((parents, picks))
            rows = np.arange(len(picks))
            covers, left = covers[parents] - self.lies_on[picks], left[parents]
            covers[rows, picks] = _GONE
            left[rows, self.kinds[picks]] -= 1
            worth = worth[parents] + self.worth[picks]
        solution, position = [], 0
        for parents, picks in reversed(steps):
            solution.append(int(self.names[picks[position]]))
            position = parents[position]
        return Solved("solvable", solution if self.backwards else solution[::-1], spent)

    def _moves(
        self, covers: NDArray[np.int16], left: NDArray[np.int16]
    ) -> tuple[_Indexes, _Indexes, NDArray[np.float64]]:
        """Every pick worth trying: its position, its tile, and the cost of the tray after it."""
        # Backwards, `left` counts the tiles that are not yet put back, and so are gone.
        held = (left if self.backwards else -left) % TRIPLE
        tray = held.sum(axis=1, keepdims=True)
        parents, picks = np.nonzero(covers == 0)
        kinds = self.kinds[picks]
        group = parents * left.shape[1] + kinds
        free = np.bincount(group, minlength=left.size).reshape(left.shape)
        held_after = (held + (-1 if self.backwards else 1)) % TRIPLE
        tried = (tray - held + held_after <= TRAY_SLOTS)[parents, kinds]

        if not self.backwards:
            makes_triple = (held + free >= TRIPLE) & (tray + TRIPLE - held <= TRAY_SLOTS + 1)
            finishes = makes_triple & (free == left)
            leads = np.diff(group, prepend=-1) != 0  # the first free tile of its kind
            useful = ~self.covers_nothing[picks] | leads & makes_triple[parents, kinds]
            forced = leads & (kinds == finishes.argmax(axis=1)[parents])
            tried = np.where(finishes.any(axis=1)[parents], forced, tried & useful)

        clog = self._clog(held, free)
        cost = clog.sum(axis=1, keepdims=True) - clog + self._clog(held_after, free - 1)
        return parents[tried], picks[tried], cost[parents[tried], kinds[tried]]

    def _clog(self, held: NDArray[np.int16], free: _Indexes) -> NDArray[np.float64]:
        """A kind clogs the tray less if free tiles can clear it."""
        clears = free >= (held if self.backwards else TRIPLE - held)
        return np.where(held == 0, 0.0, np.where(clears, 0.5 * held, 1 + 1.5 * held))


def _first_of_each(covers: NDArray[np.int16], parents: _Indexes, picks: _Indexes) -> _Indexes:
    """The indexes, in order, of the first move that leads to each different position."""
    gone = np.packbits(covers == _GONE, axis=1, bitorder="little")[parents]
    gone[np.arange(len(picks)), picks // 8] |= (1 << picks % 8).astype(np.uint8)
    return np.sort(np.unique(gone.view(f"V{gone.shape[1]}"), return_index=True)[1])
