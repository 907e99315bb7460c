"""The six terrains, drawn as if by hand."""

from minicade.core import hexgrid
from minicade.core.rng import Rng
from minicade.core.scene import Node, group, path
from minicade.core.theme import mix

from ...rules.grid import CELLS, EMPTY, GRASS, SIDE, STONE, axial
from .look import INK, SEASON_GRASS, TERRAIN_COLOURS

RADIUS = 28.5
CELL_WIDTH, CELL_HEIGHT = 1.5 * RADIUS, hexgrid.SQRT3 * RADIUS
BOARD_WIDTH, BOARD_HEIGHT = 378, 442
_HANDS = 5  # how many ways each terrain is drawn


def _place(cell: int) -> tuple[float, float]:
    q, r = axial(cell)
    x, y = hexgrid.centre(q, r, RADIUS)
    return round(x - (SIDE - 1) * CELL_WIDTH / 2, 1), round(y - (SIDE - 0.5) * CELL_HEIGHT / 2, 1)


PLACES = [_place(cell) for cell in range(CELLS)]


def wobbly(corners: list[tuple[float, float]], hand: int, shake: float, ease: float) -> str:
    """A closed outline with shaken corners, each rounded over `ease` of its sides."""
    rng = Rng.seeded("pond hand", hand)
    points = [
        (x + shake * (rng.random() - 0.5), y + shake * (rng.random() - 0.5)) for x, y in corners
    ]
    parts = []
    for index, (x, y) in enumerate(points):
        (ax, ay), (bx, by) = points[index - 1], points[(index + 1) % len(points)]
        parts.append(
            f"{x + (ax - x) * ease:.1f} {y + (ay - y) * ease:.1f}Q{x:.1f} {y:.1f} "
            + f"{x + (bx - x) * ease:.1f} {y + (by - y) * ease:.1f}"
        )
    return "M" + "L".join(parts) + "Z"


_OUTLINES = [wobbly(hexgrid.corners(RADIUS - 0.6), hand, 3.4, 0.22) for hand in range(_HANDS)]
RING = wobbly(hexgrid.corners(RADIUS - 1.5), 0, 0, 0.2)

_PEN_STROKES = [
    "M-11-6h1.5M7-11h1M10 7h2M-4 11h1M0-1h1",
    "M-15-6q4-4 8 0t8 0M-2 8q4-4 8 0t8 0",
    "M-12-3l-2-6M-10-3v-8M-8-3l3-6M7 13l-2-5M9 13v-7M11 13l3-5M7-9l-1-4M9-9l2-5",
    "M-14-4q5-4 10-1M2 9q6 3 11-2M6-10h3M-8 10h2M10-2h1",
    "M-9-8q4-5 10-5M7 1l3 5-2 4",
    "M-15-7l9 4 4-9M-6-3l3 9 10 2M-3 6l-6 7M7-8l6-3M9-3l6-3",
]
_PEN_COLOURS = ["#a98f5c", "#e6f6fb", "#4c7d3a", "#65452a", "#e4e2d9", "#8cbfd2"]
_BOULDER = "M-18 10C-22-2-13-16-1-17 12-18 21-5 19 9 15 17-13 17-18 10Z"
_BOULDER_SHADE = "M-18 10C-8 13 12 10 18-3 20 1 20 5 19 9 15 17-13 17-18 10Z"

_drawn: dict[str, Node] = {}


def outline(cell: int) -> str:
    return _OUTLINES[_hand(cell)]


def _hand(cell: int) -> int:
    return (cell * 7 + cell // SIDE * 2) % _HANDS


def ground_art(ground: int, cell: int = 0, season: str = "spring") -> Node:
    name = f"{ground} {_hand(cell)} {season if ground == GRASS else ''}"
    if name not in _drawn:
        _drawn[name] = _draw(ground, _hand(cell), season)
    return _drawn[name]


def _draw(ground: int, hand: int, season: str) -> Node:
    wash = SEASON_GRASS[season] if ground == GRASS else TERRAIN_COLOURS[ground]
    if ground == STONE:
        wash = TERRAIN_COLOURS[EMPTY]
    wash = mix(wash, "#ffffff", 0.03 * hand)
    layers = [path(_OUTLINES[hand], fill=wash, stroke=mix(wash, INK, 0.42), line_width=1.2)]
    if ground == STONE:
        layers.append(path(_BOULDER, fill=TERRAIN_COLOURS[STONE]))
        layers.append(path(_BOULDER_SHADE, fill="#84827b"))
        layers.append(path(_BOULDER, stroke=INK, line_width=1.6))
    strokes = path(
        _PEN_STROKES[ground],
        stroke=_PEN_COLOURS[ground],
        line_width=1.6,
        scale_x=-1 if hand % 2 and ground != STONE else 1,
        rotate=4 * hand - 8,
    )
    return group(layers + [strokes], cache=(-32, -29, 64, 58))


def _bank() -> Node:
    x, y = BOARD_WIDTH / 2 - 3, BOARD_HEIGHT / 2 - 3
    rim = [(-x, -y), (-x / 3, -y), (x / 3, -y), (x, -y), (x, -y / 3), (x, y / 3)]
    rim += [(-a, -b) for a, b in rim]
    reeds = "M0 0q-1-12-7-19M3 0q1-14-1-25M6 0q2-10 8-16"
    return group(
        [
            path(wobbly(rim, 1, 8, 0.24), fill="#d3d0a0", stroke="#7d6a43", line_width=1.8),
            path(wobbly(rim, 2, 9, 0.24), stroke="#7d6a4355", line_width=1),
            path(reeds, x=PLACES[56][0] - 4, y=y - 5, scale=0.85, stroke="#5f7f3f", line_width=2),
            path(reeds, x=PLACES[7][0], y=26 - y, scale=0.85, stroke="#5f7f3f", line_width=2),
        ],
        key="bank",
    )


BANK = _bank()
