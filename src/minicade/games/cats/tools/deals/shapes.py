"""The figures that piles are heaped along.

A figure is a few strokes in the right half of a square from -1 to 1, with y pointing down.
The left half is its mirror image.
"""

from itertools import pairwise
from math import sqrt
from typing import TypeAlias

Point: TypeAlias = tuple[float, float]

FIGURES: dict[str, list[list[Point]]] = {
    "ring": [[(0, -1), (0.6, -0.85), (1, -0.3), (1, 0.3), (0.6, 0.85), (0, 1)]],
    "frame": [[(0, -1), (1, -1), (1, 1), (0, 1)]],
    "diamond": [[(0, -1), (1, 0), (0, 1)]],
    "heart": [[(0, -0.4), (0.5, -1), (1, -0.6), (0.9, 0), (0, 1)]],
    "cat": [[(0, -0.4), (0.4, -0.4), (1, -1), (1, 0.5), (0.5, 1), (0, 1)]],
    "cross": [[(0, -1), (0, 1)], [(0, 0), (1, 0)]],
    "saltire": [[(1, -1), (0, 0), (1, 1)]],
    "hourglass": [[(0, -1), (1, -1), (0, 0), (1, 1), (0, 1)]],
    "butterfly": [[(0, 0), (1, -1), (1, 1), (0, 0)]],
    "bridge": [[(1, -1), (1, 1)], [(0, 0), (1, 0)]],
    "arch": [[(0, -1), (0.6, -0.8), (1, -0.2), (1, 1)]],
    "cup": [[(1, -1), (0.8, -0.1), (0, 0.2), (0, 1), (0.6, 1)]],
    "mountain": [[(0, -1), (1, 1), (0, 1)]],
    "pagoda": [[(0, -1), (0, 1)], [(0, -0.3), (0.6, -0.3)], [(0, 0.8), (1, 0.8)]],
    "gate": [[(0, -1), (1, -1)], [(0.6, -1), (0.6, 1)]],
    "anchor": [[(0, -1), (0, 1), (0.7, 0.8), (1, 0.2)]],
    "lantern": [[(0, -1), (0, -0.6), (1, -0.4), (1, 0.4), (0, 0.6), (0, 1)]],
    "wings": [[(0, -0.2), (1, -1)], [(0, 1), (1, 0.2)]],
}


def distance(figure: str, point: Point, size_x: int, size_y: int) -> float:
    """How far a point lies from the figure, once that is stretched to the size."""
    return min(
        _distance(point, (a[0] * size_x, a[1] * size_y), (b[0] * size_x, b[1] * size_y))
        for stroke in FIGURES[figure]
        for a, b in pairwise(stroke)
    )


def _distance(point: Point, start: Point, end: Point) -> float:
    x, y = point[0] - start[0], point[1] - start[1]
    run, rise = end[0] - start[0], end[1] - start[1]
    along = max(0.0, min(1.0, (x * run + y * rise) / (run * run + rise * rise)))
    x, y = x - along * run, y - along * rise
    return sqrt(x * x + y * y)
