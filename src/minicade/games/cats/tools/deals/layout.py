"""Where a deal's tiles lie: a mirror-symmetric pile, heaped along a figure.

Tiles sit on a grid of half tiles. Two of them therefore overlap by a quarter, a half or not at
all, and a tile that looks covered is covered.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

from minicade.core.rng import Rng

from ...rules.pile import Place
from ..model import TILE_SIZE, Level
from .requirements import free_range, layer_counts
from .shapes import FIGURES, distance

_HALF = TILE_SIZE // 2
_FIGURE_NAMES = list(FIGURES)
_FIGURES_TRIED = 10
_DRAFTS = 8  # of one figure, of which the best looking is kept
_COLUMN = 96  # bits for a column of cells, which is more than the tallest pile needs
_ORDINARY_REACH = 5  # half tiles from the axis, which makes 6 tiles across

# What a spot costs beside its distance from the figure, in half tiles.
_OFF_GRID_COST = 1.2
_OVERHANG_COST = 0.5
_TEETERING_COST = 2.0
_SUPPORT_GAIN = 0.15


@dataclass(frozen=True)
class _Spot:
    """A tile on the axis, or a tile and its mirror image."""

    x: int
    y: int
    distance: float
    cells: int  # the quarter tiles under the right-hand tile, right of the axis, as bits

    @property
    def tiles(self) -> int:
        return 2 if self.x else 1


_Layers: TypeAlias = list[list[_Spot]]


def lay_out(level: Level, rng: Rng) -> list[Place] | None:
    """A pile for the level, bottom layer first, or None if none was found."""
    counts = layer_counts(level)
    fewest, most = free_range(level)
    scattered = None
    for failures in range(_FIGURES_TRIED):
        # Room is scarce on a phone, so a pile gets more only when it does not fit.
        room = max(counts) * (1.05 + 0.1 * failures)
        figure = rng.choice(_FIGURE_NAMES)
        drafts = [_heap(_spots(figure, room, rng), counts, fewest, rng) for _ in range(_DRAFTS)]
        fitting = [layers for layers in drafts if layers and fewest <= _free_tiles(layers) <= most]
        if shapely := [layers for layers in fitting if _is_shapely(layers)]:
            return _places(max(shapely, key=_visible_tiles))
        if fitting:
            scattered = _places(fitting[0])
    return scattered


def _spots(figure: str, room: float, rng: Rng) -> list[_Spot]:
    reach_x = _ORDINARY_REACH
    while reach_x * _height_for(reach_x) < room:
        reach_x += 1
    size_x = reach_x - rng.between(1, 2)
    size_y = min(_height_for(reach_x) - 1, size_x + rng.between(0, 1))
    return _spots_around(figure, reach_x, size_x, size_y)


@lru_cache(maxsize=256)
def _spots_around(figure: str, reach_x: int, size_x: int, size_y: int) -> list[_Spot]:
    reach_y = _height_for(reach_x)
    spots = []
    for x in range(reach_x + 1):
        for y in range(2 * reach_y + 1):
            cells = 0b11 << (x * _COLUMN + y) | 0b11 << (max(x - 1, 0) * _COLUMN + y)
            away = distance(figure, (x, y - reach_y), size_x, size_y)
            spots.append(_Spot(x, y, away, cells))
    return spots


def _height_for(reach_x: int) -> int:
    return (reach_x + 1) * 7 // 6 - 1


def _heap(spots: list[_Spot], counts: list[int], fewest_free: int, rng: Rng) -> _Layers | None:
    """Fill layer after layer, each on a grid that is shifted against the one beneath."""
    layers: _Layers = []
    to_spare = fewest_free - counts[-1]
    spared = 0
    grid = rng.below(4)  # two bits: whether the layer prefers odd columns, and odd rows
    for number, count in enumerate(counts):
        layer = _fill(_ranked(spots, layers, spared, grid), count)
        if layer is None:
            return None
        layers.append(layer)
        grid ^= rng.choice((1, 2, 3, 3))
        # The top layer alone leaves too few tiles free, so outlying ones are kept uncovered.
        quota = -(-to_spare // max(1, len(counts) - 1 - number))
        for spot in sorted(layer, key=lambda spot: -spot.distance - 2 * rng.random()):
            if quota > 0:
                spared |= spot.cells
                quota, to_spare = quota - spot.tiles, to_spare - spot.tiles
    return layers


def _ranked(spots: list[_Spot], layers: _Layers, spared: int, grid: int) -> list[_Spot]:
    """The spots where the next layer may lie, best first."""
    below = layers[-1] if layers else []
    support, pile = _cells(below), _cells([spot for layer in layers for spot in layer])
    stacked = {spot.cells for spot in below}
    costs = []
    for spot in spots:
        if layers and (not spot.cells & support or spot.cells & spared or spot.cells in stacked):
            continue
        cost = spot.distance + _OFF_GRID_COST * (spot.x % 2 + spot.y % 2 * 2 != grid)
        if layers:
            quarters = 2 // spot.tiles
            overhang = (spot.cells & ~pile).bit_count() * quarters
            cost += _OVERHANG_COST * overhang + _TEETERING_COST * (overhang > 2)
            cost -= _SUPPORT_GAIN * (spot.cells & support).bit_count() * quarters
        costs.append((round(cost, 6), spot))
    return [spot for _, spot in sorted(costs, key=lambda entry: entry[0])]


def _fill(ranked: list[_Spot], count: int) -> list[_Spot] | None:
    layer: list[_Spot] = []
    taken = 0
    for spot in ranked:
        if spot.tiles <= count and not spot.cells & taken:
            layer.append(spot)
            taken |= spot.cells
            count -= spot.tiles
            if count == 0:
                return layer
    return None


def _cells(spots: list[_Spot]) -> int:
    cells = 0
    for spot in spots:
        cells |= spot.cells
    return cells


def _showing(layers: _Layers) -> list[tuple[_Spot, int]]:
    """Each spot, with its cells that no higher tile hides."""
    showing, hidden = [], 0
    for layer in reversed(layers):
        showing += [(spot, spot.cells & ~hidden) for spot in layer]
        hidden |= _cells(layer)
    return showing


def _free_tiles(layers: _Layers) -> int:
    return sum(spot.tiles for spot, cells in _showing(layers) if cells == spot.cells)


def _visible_tiles(layers: _Layers) -> int:
    return sum(spot.tiles for spot, cells in _showing(layers) if cells)


def _is_shapely(layers: _Layers) -> bool:
    """Whether the pile is all of a piece, and neither squat nor spindly."""
    spots = [spot for layer in layers for spot in layer]
    width = 2 * max(spot.x for spot in spots) + 2
    height = max(spot.y for spot in spots) - min(spot.y for spot in spots) + 2
    cells, reached, before = _cells(spots), spots[0].cells, 0
    while reached != before:
        before = reached
        reached |= cells & (reached << 1 | reached >> 1 | reached << _COLUMN | reached >> _COLUMN)
    return reached == cells and 0.85 * width <= height <= 1.5 * width


def _places(layers: _Layers) -> list[Place]:
    tiles = sorted(
        (number, spot.y, x)
        for number, layer in enumerate(layers)
        for spot in layer
        for x in {spot.x, -spot.x}
    )
    top, left = min(y for _, y, _ in tiles), min(x for _, _, x in tiles)
    return [((x - left + 1) * _HALF, (y - top + 1) * _HALF, number) for number, y, x in tiles]
