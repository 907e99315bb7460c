"""The board as searches see it.

Only the ground steers a tile, so its trail is fixed, and a whole position is one number per
tile: how many steps it has gone. Sets of cells are bit masks.
"""

from typing import TypeAlias

from .layout import Layout
from .position import Position

Steps: TypeAlias = list[int]

GONE = 9999  # more steps than any trail has


class Trails:
    """Tables by tile, then by step."""

    def __init__(self, layout: Layout) -> None:
        self.cell: list[list[int]] = []
        self.ahead: list[list[int]] = []  # the cells still to cross, other than its own
        self.is_stop: list[list[bool]] = []
        self.doomed: list[int] = []  # tiles whose trail never reaches the edge
        self.crossings = 0  # cells on the trails of two tiles or more
        bits: dict[int, int] = {}
        trodden = 0
        for index, tile in enumerate(layout.tiles):
            places, ending = layout.board.trail(tile)
            if ending != "edge":
                self.doomed.append(index)
            cells = [bits.setdefault(place.key(), 1 << len(bits)) for place in places]
            ahead, later = [], 0
            for cell in reversed(cells):
                later |= cell
                ahead.append(later ^ cell)
            ahead.reverse()
            self.crossings |= trodden & later
            trodden |= later
            self.cell.append(cells)
            self.ahead.append(ahead)
            self.is_stop.append([layout.board.is_stop(place) for place in places])

    def start(self) -> Steps:
        return [0] * len(self.cell)

    def steps_of(self, position: Position) -> Steps:
        steps = self.start()
        for slid in position.history:
            steps[slid.tile] = GONE if slid.left else steps[slid.tile] + len(slid.path) - 1
        return steps

    def occupied(self, steps: Steps, tiles: list[int]) -> int:
        cells = 0
        for tile in tiles:
            cells |= self.cell[tile][steps[tile]]
        return cells

    def landing(self, tile: int, step: int, occupied: int) -> int:
        """The step that a tap takes a tile to, or `GONE`."""
        cells, blocked = self.cell[tile], self.ahead[tile][step] & occupied
        for onward in range(step + 1, len(cells)):
            if cells[onward] & blocked:
                return onward - 1
            if self.is_stop[tile][onward]:
                return onward
        return GONE

    def taps_to_leave(self, tile: int, step: int) -> int:
        """The taps that a tile needs with nothing in its way: one, and one more for each stop."""
        return 1 + sum(self.is_stop[tile][step + 1 :])

    def leaving_taps(self, steps: Steps, tiles: list[int]) -> list[int]:
        """The taps that take these tiles off, one after another."""
        return [tile for tile in tiles for _ in range(self.taps_to_leave(tile, steps[tile]))]

    def split_free(self, steps: Steps, tiles: list[int]) -> tuple[list[int], list[int]]:
        """The tiles that can simply leave, in an order that works, and those that are stuck."""
        occupied, ahead = self.occupied(steps, tiles), self.ahead
        free: list[int] = []
        while True:
            stuck = []
            for tile in tiles:
                if ahead[tile][steps[tile]] & occupied:
                    stuck.append(tile)
                else:
                    occupied ^= self.cell[tile][steps[tile]]
                    free.append(tile)
            if len(stuck) == len(tiles):
                return free, stuck
            tiles = stuck


def on_board(steps: Steps) -> list[int]:
    return [tile for tile, step in enumerate(steps) if step != GONE]
