"""Board outlines of any size.

A shape gives each point the scale at which the growing shape reaches it, so a board is the
cells with the lowest scales.
"""

from collections.abc import Callable
from functools import cache
from math import atan2, cos, hypot, sin

from minicade.core.hexgrid import SQRT3, Axial, centre, neighbour

_REACH = 12
_SCREEN = (6.1, 8.7)  # nine columns of up to eleven cells keep tiles large enough for a thumb
_SCREEN_CELLS = 85  # larger boards have to spread further


def _hexagon(x: float, y: float) -> float:
    return max(abs(x), abs(x) / 2 + abs(y) * SQRT3 / 2)


def _heart(x: float, y: float) -> float:
    from_top = abs(atan2(x, -y))
    return hypot(x, y) / (0.55 + 0.62 * sin(min(from_top * 2.2, 1.57)) + _tip(from_top))


def _tip(from_top: float) -> float:
    return 0.3 * max(0.0, from_top - 2.2) - 0.22 * sin(max(0.0, from_top - 0.9) * 1.4)


SHAPES: dict[str, Callable[[float, float], float]] = {
    "hexagon": _hexagon,
    "tower": lambda x, y: max(abs(x) * 1.4, abs(x) / 2 + abs(y) * SQRT3 / 2),
    "diamond": lambda x, y: abs(x) * 1.1 + abs(y),
    "flower": lambda x, y: hypot(x, y) / (1 + 0.16 * cos(6 * atan2(y, x))),
    "shield": lambda x, y: max(abs(x) * 1.25, -y, abs(x) * 0.7 + y * 0.72),
    "egg": lambda x, y: hypot(x * (1.25 if y > 0 else 1.35), y * (1.1 if y > 0 else 0.85)),
    "hourglass": lambda x, y: max(abs(y) * 0.75, abs(x) * 1.7 - abs(y) * 0.55),
    "sail": lambda x, y: max(-x, x / 2 + abs(y) * SQRT3 / 2),
    "heart": _heart,
    "leaf": lambda x, y: hypot(x * 1.3 + y * 0.35, y * 0.85),
    "crest": lambda x, y: max(abs(x) * 1.3, abs(y + abs(x) / SQRT3)),
}


def snug_outline(shape: str, size: int) -> tuple[Axial, ...]:
    """The shape's outline, or the next shape's where symmetry would leave much of it empty."""
    names = list(SHAPES)
    first = names.index(shape)
    outlines = (outline(name, size) for name in names[first:] + names[:first])
    snug = (cells for cells in outlines if 0.9 * size <= len(cells) <= 1.13 * size + 1)
    return next(snug, outline("hexagon", size))


@cache
def outline(shape: str, size: int) -> tuple[Axial, ...]:
    """About `size` cells: as many as keep the shape's symmetry, and none that dangles."""
    span = range(-_REACH, _REACH + 1)
    points = {(q, r): centre(q, r, 1) for q in span for r in span}
    scale = {
        cell: round(SHAPES[shape](x, y), 6)
        for cell, (x, y) in points.items()
        if size > _SCREEN_CELLS or (abs(x) <= _SCREEN[0] and abs(y) <= _SCREEN[1])
    }
    limit = sorted(scale.values())[size - 1]
    cells = tuple(cell for cell, reached in scale.items() if reached <= limit)
    return tuple(cell for cell in cells if neighbours_in(cells, cell) > 1)


def neighbours_in(cells: tuple[Axial, ...], cell: Axial) -> int:
    return sum(neighbour(*cell, direction) in cells for direction in range(6))
