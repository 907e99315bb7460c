"""Where a board's cells are drawn, once it is turned and fitted to its room."""

from collections.abc import Iterable

from minicade.core.hexgrid import centre, corners
from minicade.core.props import Motion
from minicade.core.scene import Node, group, motion, polyline

from ...rules.board import Cell

RADIUS = 30  # of a cell, before the board is scaled
# These cover the board without overlapping. As a group's first child, one takes its taps.
TAP_AREA = polyline(corners(RADIUS), closed=True)

_MOST_SCALE = 1.7


def rounded_hexagon(radius: float) -> str:
    """Path data for a flat-top hexagon with small rounded corners."""
    points = corners(radius)
    data = ""
    for index, (px, py) in enumerate(points):
        (ax, ay), (bx, by) = points[index - 1], points[(index + 1) % 6]
        data += f"{'L' if data else 'M'}{px * 0.9 + ax * 0.1:.1f} {py * 0.9 + ay * 0.1:.1f}"
        data += f"Q{px:.1f} {py:.1f} {px * 0.9 + bx * 0.1:.1f} "
        data += f"{py * 0.9 + by * 0.1:.1f}"
    return data + "Z"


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

    def point(self, q: int, r: int) -> tuple[float, float]:
        for _ in range(self.turn % 6):
            q, r = -r, q + r
        return centre(q, r, RADIUS)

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
        points = [self.point(cell.q, cell.r) for cell in self._cells]
        xs, ys = [x for x, _ in points], [y for _, y in points]
        left, top = min(xs) - RADIUS, min(ys) - RADIUS
        return left, top, max(xs) + RADIUS - left, max(ys) + RADIUS - top
