"""The casual player of `tools/pickers.py`, compiled, so that any pass rate can show its own.

It plays one game at a time, since Remove and Shuffle do not fit the bit-sliced kernel.
The tiles that tile `t` covers are `beneath[starts[t] : starts[t + 1]]`.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from minicade.support.compiling import compiled

from ...rules.table import REMOVED_TILES, TRAY_SLOTS, TRIPLE

Numbers: TypeAlias = NDArray[np.int64]

_GONE, _BYPASSED = -1, -2  # in place of the number of tiles that cover one


@compiled
def play(
    dealt: Numbers,
    starts: Numbers,
    beneath: Numbers,
    props: tuple[int, int],
    habits: tuple[float, float],
    seed: int,
    playouts: int,
) -> tuple[int, int]:
    """The wins and picks of all playouts. `props` are the uses of Remove and of Shuffle."""
    np.random.seed(seed)
    tiles = len(dealt)
    kinds, covers, free = _numbers(tiles), _numbers(tiles), _numbers(tiles)
    held, lying, tray = _numbers(tiles), _numbers(tiles), _numbers(TRAY_SLOTS + 1)
    wins = picks = 0
    for _ in range(playouts):
        for tile in range(tiles):
            kinds[tile], covers[tile], held[tile], lying[tile] = dealt[tile], 0, 0, 0
        for tile in beneath:
            covers[tile] += 1
        frees = in_tray = 0
        for tile in range(tiles):
            free[frees] = tile
            frees += covers[tile] == 0
        removes, shuffles = props
        while frees:
            choice = _choose(free, frees, kinds, held, lying, in_tray, habits)
            if choice >= 0:
                tile, picks, frees = free[choice], picks + 1, frees - 1
                free[choice] = free[frees]
                frees = _take(tile, covers, starts, beneath, free, frees)
                tray[in_tray] = tile
                held[kinds[tile]] = (held[kinds[tile]] + 1) % TRIPLE
                in_tray = _without_cleared(tray, in_tray + 1, kinds, held)
            elif removes:
                removes, in_tray = removes - 1, in_tray - REMOVED_TILES
                for slot in range(REMOVED_TILES):
                    held[kinds[tray[slot]]] -= 1
                    covers[tray[slot]], free[frees] = _BYPASSED, tray[slot]
                    frees += 1
                for slot in range(in_tray):
                    tray[slot] = tray[slot + REMOVED_TILES]
            elif shuffles:
                shuffles -= 1
                _shuffle(kinds, covers, starts, beneath, held)
            else:
                break
        wins += frees == 0 and in_tray == 0
    return wins, picks


@compiled
def _choose(
    free: Numbers,
    frees: int,
    kinds: Numbers,
    held: Numbers,
    lying: Numbers,
    in_tray: int,
    habits: tuple[float, float],
) -> int:
    """An index into `free`, or -1 at a dead end. `lying` is scratch space, and is left zero."""
    matches = np.random.random() < habits[0]
    gathers = matches and np.random.random() < habits[1]
    for n in range(frees):
        lying[kinds[free[n]]] += 1
    choice, best, ties = -1, 0, 0
    for n in range(frees):
        kind = kinds[free[n]]
        missing = TRIPLE - held[kind]
        if in_tray == TRAY_SLOTS and missing > 1:
            continue
        whole = gathers and missing <= min(TRAY_SLOTS + 1 - in_tray, lying[kind])
        worth = held[kind] + TRIPLE * whole if matches else 0
        if worth > best:
            best, ties = worth, 0
        if worth == best:
            ties += 1
            if np.random.random() * ties < 1:
                choice = n
    for n in range(frees):
        lying[kinds[free[n]]] = 0
    return choice


@compiled
def _take(
    tile: int, covers: Numbers, starts: Numbers, beneath: Numbers, free: Numbers, frees: int
) -> int:
    """Take a tile away, add those that it frees to `free`, and give that list's new length."""
    if covers[tile] == 0:
        for n in range(starts[tile], starts[tile + 1]):
            covers[beneath[n]] -= 1
            if covers[beneath[n]] == 0:
                free[frees] = beneath[n]
                frees += 1
    covers[tile] = _GONE
    return frees


@compiled
def _without_cleared(tray: Numbers, length: int, kinds: Numbers, held: Numbers) -> int:
    kept = 0
    for slot in range(length):
        tray[kept] = tray[slot]
        kept += held[kinds[tray[slot]]] > 0
    return kept


@compiled
def _shuffle(
    kinds: Numbers, board: Numbers, starts: Numbers, beneath: Numbers, held: Numbers
) -> None:
    """Lay runs of kinds along a random pick order, as `rules/shuffle.py` does."""
    tiles = len(kinds)
    left, bypassed = _numbers(tiles), _numbers(tiles)
    covers, free = _numbers(tiles), _numbers(tiles)
    frees = 0
    for tile in range(tiles):
        covers[tile], free[frees] = board[tile], tile
        left[kinds[tile]] += board[tile] >= 0
        bypassed[kinds[tile]] += board[tile] == _BYPASSED
        frees += board[tile] == 0
    waiting, kind, run = TRIPLE * tiles - 1, 0, 0
    while frees:
        # The tray's pairs are finished first and then its singles, each in the order of the kinds.
        while run == 0 and waiting >= tiles:
            kind = tiles - 1 - waiting % tiles
            if held[kind] == waiting // tiles:
                run = max(0, TRIPLE - held[kind] - bypassed[kind])
            waiting -= 1
        if run == 0:
            kind, run = _random_run(left)
        choice, frees = int(np.random.random() * frees), frees - 1
        tile, free[choice] = free[choice], free[frees]
        frees = _take(tile, covers, starts, beneath, free, frees)
        kinds[tile], run = kind, run - 1
        left[kind] -= 1


@compiled
def _random_run(left: Numbers) -> tuple[int, int]:
    """The kind and length of one of the runs that are left: each kind's triples, and its rest."""
    kind = length = runs = 0
    for other in range(len(left)):
        for start in range(0, left[other], TRIPLE):
            runs += 1
            if np.random.random() * runs < 1:
                kind, length = other, min(TRIPLE, left[other] - start)
    return kind, length


@compiled
def _numbers(count: int) -> Numbers:
    return np.zeros(count, np.int64)
