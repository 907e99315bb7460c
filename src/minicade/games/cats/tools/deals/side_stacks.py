"""Face-down stacks, fanned out to the left and the right of a pile."""

from ...rules.pile import Place
from ..model import TILE_SIZE, PlacedPile

_GAP = 10  # between the pile and a stack
_FAN = 10  # between a stack's tiles


def with_side_stacks(heap: list[Place], depths: tuple[int, ...]) -> PlacedPile:
    """The stacks take turns on the left and the right, and each side is centred on the pile."""
    if not depths:
        return PlacedPile(tuple(heap))
    margin = TILE_SIZE + _GAP
    left, right = TILE_SIZE // 2 - margin, max(x for x, _, _ in heap) + margin
    bottom = max(y for _, y, _ in heap) + TILE_SIZE // 2
    stacked = []
    for x, side in ((left, depths[::2]), (right, depths[1::2])):
        length = sum(margin + _FAN * (depth - 1) for depth in side) - _GAP
        y = (bottom - length) // 2 // _FAN * _FAN + TILE_SIZE // 2
        for depth in side:
            stacked += [(x, y + _FAN * layer, layer) for layer in range(depth)]
            y += margin + _FAN * (depth - 1)
    drop = max(0, TILE_SIZE // 2 - min(y for _, y, _ in stacked))
    # A deal code is shortest with the tiles in the order of their layers.
    tiles = sorted(heap + stacked, key=lambda place: place[2])
    return PlacedPile(
        tuple((x + margin, y + drop, layer) for x, y, layer in tiles),
        frozenset(tiles.index(place) for place in stacked),
    )
