"""Where the cells lie, and outlines that flow round a patch of them."""

from minicade.core import hexgrid
from minicade.core.scene import polyline

from ...rules.grid import CELLS, SIDE

RADIUS = 27.3
BOARD_WIDTH, BOARD_HEIGHT = 388, 446
HEXAGON = polyline(hexgrid.corners(RADIUS), closed=True)

# Centres and corners lie on a lattice of half radii and half heights. A point is one number.
_ROW = 32
_CORNERS = (-_ROW - 1, -_ROW + 1, 2, _ROW + 1, _ROW - 1, -2)  # clockwise from the top left
_ACROSS = (-2 * _ROW, 3 - _ROW, 3 + _ROW, 2 * _ROW, _ROW - 3, -_ROW - 3)  # the side after each
_SIDES = [(_ACROSS[side], _CORNERS[side], _CORNERS[(side + 1) % 6]) for side in range(6)]
_CENTRES = [
    (2 * (cell // SIDE) + cell % 2 + 1) * _ROW + 3 * (cell % SIDE) + 2 for cell in range(CELLS)
]


def _place(point: int, shake: float = 0) -> tuple[float, float]:
    x = (point % _ROW - 12.5) * RADIUS / 2 + shake * (point * 37 % 11 - 5)
    y = (point // _ROW - 8.5) * RADIUS * hexgrid.SQRT3 / 2 + shake * (point * 53 % 13 - 6)
    return x + 3, y + 3  # the cells' names take the top and the left


PLACES = [(round(x), round(y)) for x, y in [_place(point) for point in _CENTRES]]
_STARTS = [f"M{x} {y}" for x, y in PLACES]
_bends: dict[int, str] = {}


def outline(cells: list[int]) -> str:
    """The edge of every patch of these cells, with its corners rounded as if by hand."""
    inside, following = {_CENTRES[cell] for cell in cells}, {}
    for centre in inside:
        for across, start, end in _SIDES:
            if centre + across not in inside:
                following[centre + start] = centre + end
    parts = []
    for corner in sorted(following):
        loop = []
        while corner in following:
            loop.append(_bend(corner, following[corner]))
            corner = following.pop(corner)
        if loop:
            parts.append("M" + loop[-1].split(",")[1] + "".join(loop) + "Z")
    return "".join(parts)


def _bend(corner: int, following: int) -> str:
    """Round a corner, to the middle of the next side."""
    name = corner * 1024 + following
    if name not in _bends:
        (x, y), (next_x, next_y) = _place(corner, 0.55), _place(following, 0.55)
        _bends[name] = f"Q{x:.1f} {y:.1f},{(x + next_x) / 2:.1f} {(y + next_y) / 2:.1f}"
    return _bends[name]


def stamped(cells: list[int], *strokes: str) -> str:
    """Relative path data, drawn from the middle of each cell. Cells take the strokes in turn."""
    count = len(strokes)
    return "".join([_STARTS[cell] + strokes[(cell + cell // 5) % count] for cell in cells])
