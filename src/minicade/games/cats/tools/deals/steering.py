"""Deal kinds onto a pile so that both simulated players win as often as the level asks."""

from math import ceil, inf

import numpy as np

from minicade.core.rng import Rng

from ..model import Level
from .playouts import Playouts
from .requirements import attentive_aim, band

_ATTENTIVE_TOLERANCE = 0.02
_BAND_WEIGHT = 3
_ROUGH_PLAYOUTS = 512
_PATIENCE = 100  # swaps in a row that may fail to help
_MOST_SWAPS = 1500
_ROUNDS = 6
_HOPELESS_GAP = 0.2
_SMALL_PILE = 48
# Short runs show more kinds at a time. Plain piles keep whole runs, so that their seeds hold.
_SHORT_RUN = 3
_BLURS = [2.0 * 0.85**step for step in range(36)] + [0.0]


def steer(playouts: Playouts, level: Level, rng: Rng) -> list[int]:
    """The kinds that came closest to the level's aims. They have still to be certified."""
    steering = _Steering(playouts, level, rng)
    steering.swap_while_it_helps(_ROUGH_PLAYOUTS)
    # Enough playouts that their standard error is half of the tolerance.
    exact = ceil(4 * steering.aim * (1 - steering.aim) / steering.tolerance**2)
    exact = min(max(exact, 2048), 32768)
    # Swaps stall on a deal that was lucky with its seed, so each round draws another.
    gap = _HOPELESS_GAP
    for _ in range(_ROUNDS):
        last_gap, gap = gap, abs(steering.rate(exact, rng.next64()) - steering.aim)
        if gap >= last_gap or steering.swap_while_it_helps(exact):
            break
    return steering.kinds


class _Steering:
    def __init__(self, playouts: Playouts, level: Level, rng: Rng) -> None:
        self.aim, self.tolerance = band(level).middle, band(level).width / 8
        self._attentive_aim = attentive_aim(level)
        self._playouts, self._rng = playouts, rng
        self._times = playouts.pick_times(rng.next64())
        self._by_time: list[int] = self._times.argsort(kind="stable").tolist()
        self._deal_first(level)

    def rate(self, playouts: int, seed: int, attentive: bool = False) -> float:
        return self._playouts.play(self.kinds, seed, playouts, attentive).rate

    def swap_while_it_helps(self, playouts: int) -> bool:
        """Swap two tiles' kinds and keep the swaps that come closer. True if they arrive."""
        kinds, seed = self.kinds, self._rng.next64()
        best, fruitless = self._miss(playouts, seed, to_beat=inf), 0
        for _ in range(_MOST_SWAPS):
            if best == 0 or fruitless == _PATIENCE:
                break
            a, b = self._two_tiles()
            kinds[a], kinds[b] = kinds[b], kinds[a]
            if kinds[a] != kinds[b] and (miss := self._miss(playouts, seed, best)) < best:
                best, fruitless = miss, 0
            else:
                kinds[a], kinds[b] = kinds[b], kinds[a]
                fruitless += 1
        return best == 0

    def _deal_first(self, level: Level) -> None:
        """Find the most jumbled deal that is won often enough for swaps to have a slope.

        A random deal of a large pile is never won. One whose kinds lie in runs along the order
        of picking mostly is. So that order is blurred less and less.
        """
        longest = _SHORT_RUN if level.side_stacks or level.pile else max(level.pieces)
        runs = [
            (kind, min(longest, pieces - start))
            for kind, pieces in enumerate(level.pieces)
            for start in range(0, pieces, longest)
        ]
        self._rng.shuffle(runs)
        in_runs = np.array([kind for kind, pieces in runs for _ in range(pieces)])
        tiles, seed = len(in_runs), self._rng.next64()
        noise = np.array([self._rng.random() * tiles for _ in range(tiles)])
        # One swap easily harms a large pile and seldom helps it, so that starts on the easy side.
        enough = self.aim / 3 if tiles <= _SMALL_PILE else (2 * self.aim + 1) / 3
        for blur in _BLURS:
            ranks = (self._times + blur * noise).argsort(kind="stable").argsort()
            self.kinds: list[int] = in_runs[ranks].tolist()
            if self.rate(_ROUGH_PLAYOUTS, seed) >= enough:
                return

    def _two_tiles(self) -> tuple[int, int]:
        """Half of the time they are picked at about the same time, which changes little."""
        tiles = len(self.kinds)
        first = self._rng.below(tiles)
        reach = tiles if self._rng.below(2) else 3 + tiles // 8
        second = self._rng.between(max(0, first - reach), min(tiles - 1, first + reach))
        return self._by_time[first], self._by_time[second]

    def _miss(self, playouts: int, seed: int, to_beat: float) -> float:
        """Zero once both players' rates are close enough to their aims."""
        off = max(0.0, abs(self.rate(playouts, seed) - self.aim) - self.tolerance)
        miss = _BAND_WEIGHT * off * off
        if miss >= to_beat:
            return miss
        excess = self.rate(playouts, seed, attentive=True) - self._attentive_aim
        # On deep piles the attentive player loses more often, and no swap mends that.
        too_far = abs(excess) if len(self.kinds) <= _SMALL_PILE else excess
        attentive_off = max(0.0, too_far - _ATTENTIVE_TOLERANCE)
        return miss + attentive_off * attentive_off
