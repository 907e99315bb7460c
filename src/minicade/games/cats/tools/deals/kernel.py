"""The playout kernel: 512 games advance one pick at a time, each in one bit of a vector.

The reference player picks uniformly among the free tiles that complete a triple; else among
those whose kind is in the tray; else among all. The attentive player first picks among the free
tiles that, with the tray's, make a triple that fits.

Tiles arrive sorted by kind: those of kind `k` run from `kind_starts[k]` to `kind_starts[k + 1]`.
The tiles that lie on tile `t` are `covers[cover_starts[t] : cover_starts[t + 1]]`.
"""

import numpy as np
from numba import njit
from numpy import uint64
from numpy.typing import NDArray

from minicade.support.compiling import compiled

from .lanes import (
    LANES,
    WORDS,
    Rows,
    any_lane,
    count_lanes,
    half_sum,
    load,
    minus_one,
    no_lanes,
    plus_one,
    store,
    zero,
)

_RANDOM_BITS = 20


@compiled
def play(
    kind_starts: NDArray[np.uint32],
    cover_starts: NDArray[np.uint32],
    covers: NDArray[np.uint32],
    attentive: bool,
    seed: np.uint64,
    playouts: int,
    recording: NDArray[np.uint64],
) -> tuple[int, int]:
    """The wins and the picks of all playouts together.

    If it has rows, `recording[n, t]` gets the first 64 lanes with tile `t` left after pick `n`.
    """
    kinds, tiles = len(kind_starts) - 1, len(cover_starts) - 1
    present, free, noise = _rows(tiles), _rows(tiles), _rows(_RANDOM_BITS)
    single, pair = _rows(kinds), _rows(kinds)  # whether the tray has one or two of a kind
    offered, triple = _rows(kinds), _rows(kinds)
    # Only tiles that are free in some lane take part in a pick.
    live, live_starts = np.empty(tiles, np.uint32), np.zeros(kinds + 1, np.uint32)
    wins = picks = 0
    for first in range(0, playouts, LANES):
        playing = _first_lanes(noise, playouts - first)
        for tile in range(tiles):
            store(present, tile, playing)
        for kind in range(kinds):
            store(single, kind, no_lanes())
            store(pair, kind, no_lanes())
        tray_1 = tray_2 = tray_4 = no_lanes()  # the tray's count, in binary
        for step in range(tiles):
            six_held = tray_4 & tray_2
            full = six_held & tray_1

            # Which tiles are free, and what do they offer?
            any_single = any_pair = any_triple = no_lanes()
            lives = uint64(0)
            for kind in range(kinds):
                one = two = three = no_lanes()
                for tile in range(kind_starts[kind], kind_starts[kind + 1]):
                    covered = no_lanes()
                    for cover in range(cover_starts[tile], cover_starts[tile + uint64(1)]):
                        covered |= load(present, covers[cover])
                    is_free = playing & load(present, tile) & ~covered
                    one, two, three = one | is_free, two | one & is_free, three | two & is_free
                    store(free, lives, is_free)
                    live[lives] = tile
                    lives += uint64(any_lane(is_free))
                live_starts[kind + 1] = lives
                one_held, two_held = load(single, kind), load(pair, kind)
                any_single |= one & one_held
                any_pair |= one & two_held
                if attentive:
                    # A triple's last tile needs no slot.
                    fits = one & two_held | two & one_held & ~full | three & ~six_held
                    any_triple |= store(triple, kind, fits)
            playing &= any_pair | ~full
            if not any_lane(playing):
                break

            # Which of them would the player choose from?
            choices = zero()
            for kind in range(kinds):
                plain = load(pair, kind) | ~any_pair & (load(single, kind) | ~any_single)
                wanted = store(offered, kind, playing & (load(triple, kind) | ~any_triple & plain))
                for n in range(live_starts[kind], live_starts[kind + 1]):
                    choices = plus_one(choices, load(free, n) & wanted)

            # Multiply their count by a random fraction, bit by bit, and count down to that tile.
            seed = _refill(noise, seed)
            rank = zero()
            for bit in range(_RANDOM_BITS):
                rank = half_sum(rank, choices, load(noise, bit))
            cleared = no_lanes()
            for kind in range(kinds):
                wanted, taken = load(offered, kind), no_lanes()
                for n in range(live_starts[kind], live_starts[kind + 1]):
                    rank, picked = minus_one(rank, load(free, n) & wanted)
                    store(present, live[n], load(present, live[n]) ^ picked)
                    taken |= picked
                one_held, two_held = load(single, kind), load(pair, kind)
                store(single, kind, one_held ^ taken & ~two_held)
                store(pair, kind, two_held ^ taken & (one_held | two_held))
                cleared |= taken & two_held

            # The tray gains one tile, or loses two.
            grew = playing & ~cleared
            tray_4 ^= grew & tray_1 & tray_2 | cleared & ~tray_2
            tray_2 ^= grew & tray_1 | cleared
            tray_1 ^= grew
            picks += count_lanes(playing)
            if step < len(recording):
                for tile in range(tiles):
                    recording[step, tile] = present[WORDS * tile]
        wins += count_lanes(playing & ~(tray_1 | tray_2 | tray_4))
    return wins, picks


@compiled
def _rows(count: int) -> Rows:
    """Empty rows, each on a cache line of its own."""
    words = np.zeros(WORDS * (count + 1), uint64)
    skipped = -(np.int64(words.ctypes.data) // 8) % WORDS
    return words[skipped : skipped + WORDS * count]


@njit(inline="always")
def _first_lanes(scratch: Rows, count: int) -> object:
    for word in range(WORDS):
        bits = count - 64 * word
        scratch[word] = ~uint64(0) if bits >= 64 else uint64((1 << max(bits, 0)) - 1)
    return load(scratch, 0)


@compiled
def _refill(noise: Rows, seed: np.uint64) -> np.uint64:
    """Fill the rows from a SplitMix64 stream, and return its next state."""
    for word in range(len(noise)):
        seed += uint64(0x9E3779B97F4A7C15)
        mixed = (seed ^ (seed >> uint64(30))) * uint64(0xBF58476D1CE4E5B9)
        mixed = (mixed ^ (mixed >> uint64(27))) * uint64(0x94D049BB133111EB)
        noise[word] = mixed ^ (mixed >> uint64(31))
    return seed
