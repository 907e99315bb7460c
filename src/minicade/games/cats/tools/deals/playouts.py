"""Simulated players on one pile."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from operator import or_
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from minicade.studio.statistics import wilson_interval

from . import kernel

_SortedPile: TypeAlias = tuple[NDArray[np.uint32], NDArray[np.uint32], NDArray[np.uint32]]

_RECORDED = 64
_NO_RECORDING = np.zeros((0, 0), np.uint64)


@dataclass(frozen=True)
class Tally:
    playouts: int
    wins: int
    picks: int

    @property
    def rate(self) -> float:
        return self.wins / self.playouts

    @property
    def mean_picks(self) -> float:
        return self.picks / self.playouts

    @property
    def interval(self) -> tuple[float, float]:
        """The pass rate's 99% interval."""
        return wilson_interval(self.wins, self.playouts)


class Playouts:
    """Plays one pile, whatever kinds are dealt onto it. Kinds count from 0."""

    def __init__(self, beneath: list[list[int]]) -> None:
        self.tiles = len(beneath)
        # If A covers B and B covers C, then C waits for A anyway, so that cover is left out.
        masks = [sum(1 << below for below in covered) for covered in beneath]
        pairs = []
        for tile, covered in enumerate(beneath):
            indirect = reduce(or_, (masks[below] for below in covered), 0)
            pairs += [(tile, below) for below in covered if not indirect >> below & 1]
        self._upper, self._lower = np.array(pairs, np.intp).reshape(-1, 2).T

    def play(
        self, kinds: Sequence[int], seed: int, playouts: int, attentive: bool = False
    ) -> Tally:
        _, pile = self._by_kind(kinds)
        return Tally(
            playouts, *kernel.play(*pile, attentive, np.uint64(seed), playouts, _NO_RECORDING)
        )

    def games(self, kinds: Sequence[int], seed: int, attentive: bool = False) -> list[list[int]]:
        """The picks, in order, of the first 64 playouts that `play` makes with this seed."""
        gone = ~self._recording(kinds, seed, attentive)
        gone[1:] ^= gone[:-1].copy()
        steps, tiles = np.nonzero(gone)
        lanes = gone[steps, tiles]
        return [tiles[lanes >> np.uint64(lane) & 1 == 1].tolist() for lane in range(_RECORDED)]

    def pick_times(self, seed: int) -> NDArray[np.float64]:
        """How many picks come before each tile's, on average, when free tiles go at random."""
        recording = self._recording([0] * self.tiles, seed, attentive=False)
        return np.asarray(np.bitwise_count(recording).sum(axis=0) / _RECORDED)

    def _recording(self, kinds: Sequence[int], seed: int, attentive: bool) -> NDArray[np.uint64]:
        position, pile = self._by_kind(kinds)
        recording = np.full((self.tiles, self.tiles), ~np.uint64(0))
        kernel.play(*pile, attentive, np.uint64(seed), _RECORDED, recording)
        # The recording stops when the last game does, and what is left then stays left.
        return np.bitwise_and.accumulate(recording[:, position])

    def _by_kind(self, kinds: Sequence[int]) -> tuple[NDArray[np.uint32], _SortedPile]:
        """Where each tile comes when they are sorted by kind, and the pile in that order."""
        dealt = np.array(kinds)
        position = dealt.argsort(kind="stable").argsort().astype(np.uint32)
        lower = position[self._lower]
        covers = position[self._upper][lower.argsort()]
        return position, (_starts(dealt, 0), _starts(lower, self.tiles), covers)


def _starts(groups: NDArray[np.uint32], at_least: int) -> NDArray[np.uint32]:
    return np.bincount(groups + 1, minlength=at_least + 1).cumsum(dtype=np.uint32)
