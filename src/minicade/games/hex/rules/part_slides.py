"""The only choices that matter: part slides, the taps that leave a tile on the board.

Letting a tile leave is not always safe, since another may need it as a brake. But leaving can
always be put off until just after the next part slide, unless the tile stands in that slide's way,
or must cross the cell where it ends, or is awaited by such a tile. So a search need only choose
part slides, and for each, which of the crossing tiles go first.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from .trails import GONE, Steps, Trails, on_board


@dataclass
class PartSlide:
    leavers: list[int]  # they leave first, in this order
    tile: int
    step: int

    def after(self, steps: Steps) -> Steps:
        steps = list(steps)
        for tile in self.leavers:
            steps[tile] = GONE
        steps[self.tile] = self.step
        return steps


class PartSlides:
    """The part slides of one position. Sets of tiles are bit masks."""

    def __init__(self, trails: Trails, steps: Steps) -> None:
        self._trails = trails
        self._steps = steps
        tiles = on_board(steps)
        self._tile_on = {trails.cell[tile][steps[tile]]: tile for tile in tiles}
        self._free = trails.split_free(steps, tiles)[0]
        self._with_blockers: dict[int, int] = {}  # a free tile, and all that must leave first
        for tile in self._free:
            together = 1 << tile
            for cell in trails.cell[tile][steps[tile] + 1 :]:
                together |= self._with_blockers.get(self._tile_on.get(cell, tile), 0)
            self._with_blockers[tile] = together

    def of(self, tile: int) -> Iterator[PartSlide]:
        cells = self._trails.cell[tile]
        leaving = 0
        for step in range(self._steps[tile] + 1, len(cells)):
            in_the_way = self._tile_on.get(cells[step], tile)
            if in_the_way != tile:
                if in_the_way not in self._with_blockers:
                    return
                leaving |= self._with_blockers[in_the_way]
            if self._trails.is_stop[tile][step]:
                yield from self._variants(tile, step, leaving, 1 << tile)
                return
            brake = self._tile_on.get(cells[step + 1], tile) if step + 1 < len(cells) else tile
            if brake != tile:
                yield from self._variants(tile, step, leaving, 1 << tile | 1 << brake)

    def _variants(self, tile: int, step: int, leaving: int, staying: int) -> Iterator[PartSlide]:
        """One part slide for each choice of crossing tiles to send ahead, the fullest first."""
        if leaving & staying:
            return
        end = self._trails.cell[tile][step]
        groups = [
            self._with_blockers[other]
            for other in self._free
            if self._trails.ahead[other][self._steps[other]] & end
            and not self._with_blockers[other] & staying
        ]
        for choice in _unions(leaving, groups):
            yield PartSlide([other for other in self._free if choice >> other & 1], tile, step)


def _unions(base: int, groups: list[int]) -> Iterator[int]:
    """Every union of `base` with some of the groups, once each. There may be very many."""
    seen = set()
    waiting = [(base, 0)]
    while waiting:
        union, index = waiting.pop()
        if index < len(groups):
            waiting.append((union, index + 1))
            if union | groups[index] != union:
                waiting.append((union | groups[index], index + 1))
        elif union not in seen:
            seen.add(union)
            yield union
