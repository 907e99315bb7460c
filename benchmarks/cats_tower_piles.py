"""Random piles of the genre's hardest kind, for the solver's benchmark.

Two narrow towers some 20 layers deep stand in an area of 7 by 8 tiles, under a few wide layers,
with side stacks below them. Their 14 or 15 kinds are shuffled at random.
Coordinates count eighths of a tile.
"""

from minicade.core.rng import Rng
from minicade.core.rules import Json

_TILE, _HALF = 8, 4
_RIGHT, _BOTTOM = 6 * _TILE, 7 * _TILE
_Spots = list[tuple[int, int]]

# A tower repeats two patterns of tiles, given in half tiles from its middle.
_SQUARE = [(-1, -1), (1, -1), (-1, 1), (1, 1)]
_TOWERS: list[tuple[_Spots, _Spots]] = [
    (_SQUARE, [(0, 0)]),
    (_SQUARE, [(0, -1), (0, 1)]),
    (_SQUARE, [(-1, 0), (1, 0)]),
    ([(0, -1), (0, 1)], [(-1, 0), (1, 0)]),
    ([(-2, 0), (0, 0), (2, 0)], [(-1, 0), (1, 0)]),
]


def tower_pile(rng: Rng) -> Json:
    places = _places(rng)
    while not 240 <= len(places) <= 272:
        places = _places(rng)
    return _dealt(places, rng)


def narrow_pile(rng: Rng) -> Json:
    """Harder still: four towers of 22 layers with nothing on top, and two stacks of 15."""
    places = [(x + n, _BOTTOM + 10, n) for x in (0, 30) for n in range(15)]
    for layer in range(22):
        spots = [(0, 0)] if layer % 2 else _SQUARE
        corners = [(x, y) for x in (2, 10) for y in (2, 10)]
        places += [((x + a) * _HALF, (y + b) * _HALF, layer) for x, y in corners for a, b in spots]
    return _dealt(places, rng)


def _dealt(places: list[tuple[int, int, int]], rng: Rng) -> Json:
    triples, count = len(places) // 3, rng.between(14, 15)
    kinds = [triple % count for triple in range(triples) for _ in range(3)]
    rng.shuffle(kinds)
    pieces = [
        {"elementId": str(kind), "x": x, "y": y, "layer": layer}
        for kind, (x, y, layer) in zip(kinds, places)
    ]
    return {"tile": {"width": _TILE, "height": _TILE}, "pieces": pieces}


def _places(rng: Rng) -> list[tuple[int, int, int]]:
    depth, wide = rng.between(19, 24), rng.between(3, 5)
    layers: list[_Spots] = [[] for _ in range(depth)]
    # Two towers on the axis reach the top, and a third, or a pair, stops short.
    towers = [(6, 2, depth - wide), (6, 12, depth - wide), (rng.choice((2, 6)), 7, rng.below(12))]
    for x, y, height in towers:
        patterns = rng.choice(_TOWERS)
        for number in range(height):
            _add(
                layers[number],
                [((x + a) * _HALF, (y + b) * _HALF) for a, b in patterns[number % 2]],
            )
    for number in range(depth - wide, depth):
        shift = number % 2 * _HALF
        grid = [(x, y) for x in range(shift, 25, _TILE) for y in range(shift, _BOTTOM + 1, _TILE)]
        rng.shuffle(grid)
        _add(layers[number], grid[: rng.between(8, 18)])
    for y in (_BOTTOM + 10, _BOTTOM + 20)[: rng.choice((1, 1, 2))]:
        for number in range(rng.between(9, 16)):
            _add(layers[number], [(number, y)])
    return [(x, y, number) for number, layer in enumerate(layers) for x, y in layer]


def _add(layer: _Spots, spots: _Spots) -> None:
    """Add each spot and its mirror image, where there is room."""
    for x, y in spots + [(_RIGHT - x, y) for x, y in spots]:
        if 0 <= x <= _RIGHT and all(max(abs(x - a), abs(y - b)) >= _TILE for a, b in layer):
            layer.append((x, y))
