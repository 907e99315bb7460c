"""Where the cells lie, and outlines that flow round a patch of them."""

from minicade.core import hexgrid
from minicade.core.scene import polyline

from ...rules.grid import CELLS, SIDE

RADIUS = 27.3
_SHAKE = 0.55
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


def _place(point: int, shake: float = 0) -> tuple[int, int]:
    x = (point % _ROW - 12.5) * RADIUS / 2 + shake * (point * 37 % 11 - 5)
    y = (point // _ROW - 8.5) * RADIUS * hexgrid.SQRT3 / 2 + shake * (point * 53 % 13 - 6)
    return round(x + 3), round(y + 3)  # the cells' names take the top and the left


PLACES = [_place(point) for point in _CENTRES]
_STARTS = [f"M{x} {y}" for x, y in PLACES]
_middles: dict[int, str] = {}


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
            loop.append(_middle(corner, following[corner]))
            corner = following.pop(corner)
        if loop:  # each `T` mirrors the last corner in a side's middle, which gives the next
            x, y = _place(corner, _SHAKE)
            parts.append(f"M{loop[-1]}Q{x} {y} " + "T".join(loop) + "Z")
    return "".join(parts)


def _middle(corner: int, following: int) -> str:
    name = corner * 1024 + following
    if name not in _middles:
        (x, y), (next_x, next_y) = _place(corner, _SHAKE), _place(following, _SHAKE)
        _middles[name] = f"{(x + next_x) / 2:g} {(y + next_y) / 2:g}"
    return _middles[name]


def stamped(cells: list[int], *strokes: str) -> str:
    """Relative path data, drawn from the middle of each cell. Cells take the strokes in turn."""
    count = len(strokes)
    return "".join([_STARTS[cell] + strokes[(cell + cell // 5) % count] for cell in cells])
