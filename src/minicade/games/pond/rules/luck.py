"""Luck that belongs to places, so that an act in one cell never reshuffles it elsewhere."""

import struct
from collections.abc import Sequence
from typing import TypeAlias

from minicade.core.rng import Rng

from .grid import CELLS

Luck: TypeAlias = Sequence[int]  # one roll for each cell, below CERTAIN

CERTAIN = 1 << 16
DRAWS_PER_DEAL = CELLS // 4


def deal(rng: Rng) -> Luck:
    """A roll for every cell, needed or not. Each 64-bit draw is cut into four."""
    draws = [rng.next64().to_bytes(8, "little") for _ in range(DRAWS_PER_DEAL)]
    return struct.unpack("<64H", b"".join(draws))


def in_turn(cells: list[int], luck: Luck) -> list[int]:
    """The cells, lowest roll first. The roll also breaks ties, so no position is favoured."""
    return sorted(cells, key=lambda cell: luck[cell] * CELLS + (cell ^ luck[cell] % CELLS))


def pick(cells: list[int], roll: int) -> int:
    return cells[roll % len(cells)]
