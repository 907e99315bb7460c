"""Where a board's cells are drawn, once it is turned and fitted to its room."""

from collections.abc import Iterable
from typing import Any

from minicade.core.hexgrid import centre, corners
from minicade.core.props import Motion
from minicade.core.scene import Node, group, motion, path, polyline

from ...rules.board import Cell, Tile

RADIUS = 30  # of a cell, before the board is scaled
# These cover the board without overlapping. As a group's first child, one takes its taps.
TAP_AREA = path(polyline(corners(RADIUS), closed=True))

_MOST_SCALE = 1.7


def rounded_hexagon(radius: float) -> str:
    """A flat-top hexagon with small rounded corners. It is relative, so it can follow any `M`."""
    points = corners(radius / 10)
    sides = [(bx - ax, by - ay) for (ax, ay), (bx, by) in zip(points, points[1:] + points)]
    data = f"m{radius + sides[0][0]:.2f} {sides[0][1]:.2f}"
    for (x, y), (next_x, next_y) in zip(sides, sides[1:] + sides):
        data += f"l{8 * x:.2f} {8 * y:.2f}q{x:.2f} {y:.2f} {x + next_x:.2f} {y + next_y:.2f}"
    return data + "z"


class Projection:
    """Turning moves the cells and not the picture, so tiles stay lit from the top."""

    def __init__(self, cells: list[Cell], turn: int = 0) -> None:
        self.turn = turn  # sixths, clockwise
        self._cells = cells
        self.bounds = self._measure()
        self._shown = (0.0, 0.0, 1.0)  # x, y and scale
        self._swing: list[Motion] = []

    def turn_by(self, sixths: int) -> None:
        x, y, scale = self._shown
        self.turn += sixths
        self.bounds = self._measure()
        back = [-60 * sixths, 0]
        self._swing = [
            motion(320, token=self.turn, rotate=back, x=[x, None], y=[y, None], scale=[scale, None])
        ]

    def point(self, spot: Cell | Tile) -> tuple[float, float]:
        q, r = spot.q, spot.r
        for _ in range(self.turn % 6):
            q, r = -r, q + r
        return centre(q, r, RADIUS)

    def at(self, spot: Cell | Tile, parts: Iterable[Node | None], **props: Any) -> Node:
        x, y = self.point(spot)
        return group(parts, x=x, y=y, **props)

    def angle(self, direction: int) -> int:
        return (direction + self.turn) % 6 * 60

    def in_frame(self, x: float, y: float) -> tuple[float, float]:
        """Where the last `frame` put a point."""
        left, top, scale = self._shown
        return left + x * scale, top + y * scale

    def frame(self, layers: Iterable[Node | None], width: float, height: float) -> Node:
        """The layers about the origin, as large as fits."""
        left, top, across, down = self.bounds
        scale = min(_MOST_SCALE, width / across, height / down)
        x, y = -(left + across / 2) * scale, -(top + down / 2) * scale
        self._shown = (x, y, scale)
        return group(layers, key="board", x=x, y=y, scale=scale, play=self._swing)

    def _measure(self) -> tuple[float, float, float, float]:
        """Left, top, width and height."""
        points = [self.point(cell) for cell in self._cells]
        xs, ys = [x for x, _ in points], [y for _, y in points]
        left, top = min(xs) - RADIUS, min(ys) - RADIUS
        return left, top, max(xs) + RADIUS - left, max(ys) + RADIUS - top
