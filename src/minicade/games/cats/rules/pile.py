"""Which tiles of a pile cover which."""

from collections.abc import Sequence
from typing import TypeAlias

Place: TypeAlias = tuple[float, float, int]  # centre x, centre y, layer


def tiles_beneath(places: Sequence[Place], width: float, height: float) -> list[list[int]]:
    """For each tile, the tiles that it covers: lower ones that it overlaps by more than 20%."""
    # Tiles that overlap lie in the same or neighbouring tile-sized buckets.
    buckets: dict[int, list[int]] = {}
    keys = [int(x // width) * 4096 + int(y // height) for x, y, _ in places]
    for tile, key in enumerate(keys):
        buckets.setdefault(key, []).append(tile)
    beneath: list[list[int]] = []
    for (x, y, layer), key in zip(places, keys):
        covered = []
        for offset in (-4097, -4096, -4095, -1, 0, 1, 4095, 4096, 4097):
            for other in buckets.get(key + offset, ()):
                other_x, other_y, other_layer = places[other]
                if other_layer >= layer:
                    continue
                across, down = width - abs(x - other_x), height - abs(y - other_y)
                if across > 0 and down > 0 and 5 * across * down > width * height:
                    covered.append(other)
        beneath.append(sorted(covered))
    return beneath


class Pile:
    """The tiles still on the board. Tiles are indexes into `places`."""

    def __init__(self, places: Sequence[Place], width: float, height: float) -> None:
        self.places = places
        self.beneath = tiles_beneath(places, width, height)
        self.present = [True] * len(places)
        self.size = len(places)
        self.covers = [0] * len(places)  # how many tiles cover each
        for covered in self.beneath:
            for tile in covered:
                self.covers[tile] += 1
        self._free = {tile for tile, count in enumerate(self.covers) if count == 0}

    def is_free(self, tile: int) -> bool:
        return tile in self._free

    def tiles(self) -> list[int]:
        return [tile for tile, present in enumerate(self.present) if present]

    def free_tiles(self) -> list[int]:
        return sorted(self._free)

    def remove(self, tile: int) -> None:
        self._set_present(tile, False, -1)

    def put_back(self, tile: int) -> None:
        self._set_present(tile, True, 1)

    def _set_present(self, tile: int, present: bool, change: int) -> None:
        self.present[tile] = present
        self.size += change
        for below in self.beneath[tile]:
            self.covers[below] += change
        for changed in self.beneath[tile] + [tile]:
            if self.present[changed] and self.covers[changed] == 0:
                self._free.add(changed)
            else:
                self._free.discard(changed)
