"""Where water goes. Every cell takes as long to fill, so it spreads in waves, one cell a wave."""

from .board import Board
from .pieces import openings, opposite

DRY = -1


class Water:
    """For each cell, the wave that entered it and the sides that it came in by."""

    def __init__(self, waves: list[int], inlets: list[int]) -> None:
        self.waves = list(waves)
        self.inlets = list(inlets)
        self.wave = max(waves)  # the one that is filling; `DRY` before the start
        self.front = [cell for cell in self.cells() if waves[cell] == self.wave]

    @classmethod
    def none(cls, board: Board) -> "Water":
        return cls([DRY] * len(board.masks), [0] * len(board.masks))

    def is_wet(self, cell: int) -> bool:
        return self.waves[cell] != DRY

    def cells(self) -> list[int]:
        return [cell for cell, wave in enumerate(self.waves) if wave != DRY]

    def reaches(self, cells: list[int]) -> bool:
        return all(self.is_wet(cell) for cell in cells)

    def spread(self, board: Board, masks: list[int]) -> list[int]:
        """Enter each dry neighbour whose opening faces the front, and return those cells."""
        entered = [board.start] if self.wave == DRY else []
        for cell in self.front:
            for side in openings(masks[cell]):
                other = board.neighbour(cell, side)
                if other is not None and not self.is_wet(other) and masks[other] & opposite(side):
                    self.inlets[other] |= opposite(side)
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
