"""Where water goes. Every cell takes as long to fill, so it spreads in waves, one cell a wave."""

from .board import Board
from .pieces import OPPOSITE, SIDES

DRY = -1


class Water:
    """For each cell, the wave that entered it and the sides that it came in by."""

    def __init__(self, waves: list[int], inlets: list[int]) -> None:
        self.waves = list(waves)
        self.inlets = list(inlets)
        self.wave = max(waves)  # the one that is filling; `DRY` before the start
        self.front = [cell for cell, wave in enumerate(waves) if wave == self.wave != DRY]

    def is_wet(self, cell: int) -> bool:
        return self.waves[cell] != DRY

    def cells(self) -> list[int]:
        return [cell for cell, wave in enumerate(self.waves) if wave != DRY]

    def reaches(self, cells: list[int]) -> bool:
        return DRY not in [self.waves[cell] for cell in cells]

    def spread(self, board: Board, masks: list[int]) -> list[int]:
        """Enter each dry neighbour whose opening faces the front, and return those cells."""
        entered = [board.start] if self.wave == DRY else []
        for cell in self.front:
            for side in SIDES:
                other = board.neighbour(cell, side) if masks[cell] & side else None
                if other is not None and self.waves[other] == DRY and masks[other] & OPPOSITE[side]:
                    self.inlets[other] |= OPPOSITE[side]
                    if other not in entered:
                        entered.append(other)
        if entered:
            self.wave += 1
            self.front = sorted(entered)
        for cell in entered:
            self.waves[cell] = self.wave
        return entered

    def forecast(self, board: Board, masks: list[int]) -> "Water":
        """The water when it has cleared the level or stopped, if nothing more is turned."""
        later = Water(self.waves, self.inlets)
        while not later.reaches(board.ends) and later.spread(board, masks):
            pass
        return later


def no_water(board: Board) -> Water:
    return Water([DRY] * len(board.masks), [0] * len(board.masks))
