"""Draws the ground: floor, walls, stops and bends."""

from minicade.core.hexgrid import cell_key, corners
from minicade.core.scene import Node, circle, group, path, polyline, rect
from minicade.core.text import Text
from minicade.core.theme import mix

from .board import TURNS, Cell
from .lens import RADIUS, Lens, rounded_hexagon
from .level import Layout
from .look import Look
from .tile_view import COLOR_NAMES, mark

CELL = rounded_hexagon(RADIUS * 0.95)
KIND_NAMES = {
    "floor": Text("Floor", "地面"),
    "wall": Text("Wall", "墙"),
    "stop": Text("Stop", "停靠点"),
    "left": Text("Left bend", "左弯道"),
    "right": Text("Right bend", "右弯道"),
}

_ONLY_FOR = Text("{bend} for {color} tiles", "{color}专用{bend}")
_AT = Text("{name} at {q}, {r}", "{name}，位于 {q}, {r}")
_BRICKS = "M-17-8H17M-17 8H17M-6-8V8M9-8V8M2-8V-18M2 8V18M-11-8V-15M-11 8V15"
_STOP_RIM = polyline(corners(RADIUS * 0.62), closed=True)
# A right bend for a tile that comes in heading up. The other ways are turns and mirrors of it.
_CURVE = "M0 24C0 8 3.5-1.5 14-8.1"
_CURVE_HEAD = "M20.4-11.8 10.6-12.3 15.9-3.1Z"


def ground(look: Look, lens: Lens, layout: Layout) -> Node:
    ways = ways_in(layout)
    cells = []
    for cell in layout.board.cells:
        x, y = lens.point(cell.q, cell.r)
        if cell.kind == "floor":
            cells.append(path(CELL, x=x, y=y, fill=look.colors["cell"]))
        else:
            angles = [lens.angle(way) for way in ways.get(cell_key(cell.q, cell.r), [0])]
            cells.append(group(cell_face(look, cell, angles), x=x, y=y).on(cell_label(cell)))
    return group(cells, key="ground")


def cell_label(cell: Cell) -> Text:
    name = KIND_NAMES[cell.kind]
    if cell.color:
        name = _ONLY_FOR.format(bend=name, color=COLOR_NAMES[cell.color])
    return _AT.format(name=name, q=cell.q, r=cell.r)


def cell_face(look: Look, cell: Cell, angles: list[int]) -> list[Node]:
    """A cell about the origin. A bend shows a trail for each heading that tiles enter it with."""
    colors = look.colors
    if cell.kind == "floor":
        return [path(CELL, fill=colors["cell"])]
    if cell.kind == "wall":
        mortar = mix(colors["wall"], colors["ground"], 0.3)
        return [path(CELL, fill=colors["wall"]), path(_BRICKS, stroke=mortar, line_width=2)]
    face = [path(CELL, fill=colors["panel"])]
    if cell.kind == "stop":
        return face + [
            path(_STOP_RIM, stroke=colors["trail"], line_width=3.5),
            rect(13, 13, radius=2.5, fill=colors["trail"]),
        ]
    ink = colors["tile-" + cell.color] if cell.color else colors["trail"]
    width = 5.2 - 0.7 * min(len(angles), 3)
    line = [
        path(_CURVE, stroke=colors["panel"], line_width=width + 3, cap="butt"),
        path(_CURVE, stroke=ink, line_width=width, cap="butt"),
    ]
    # Where trails cross, the heads stay on top.
    for parts in (line, [path(_CURVE_HEAD, fill=ink, stroke=ink, line_width=2)]):
        face += [group(parts, rotate=angle, scale_x=TURNS[cell.kind]) for angle in angles]
    if cell.color:
        badge = [circle(5.8, fill=ink), mark(cell.color, 0)]
        x, y = corners(RADIUS * 0.68)[_emptiest_corner(angles, TURNS[cell.kind])]
        face.append(group(badge, x=x, y=y))
    return face


def _emptiest_corner(headings: list[int], turn: int) -> int:
    """The corner that lies furthest round from where trails enter and leave."""
    ends = [heading + offset for heading in headings for offset in (180, 60 * turn)]

    def room(corner: int) -> int:
        return min([abs((90 + 60 * corner - end + 180) % 360 - 180) for end in ends])

    return max(range(6), key=room)


def ways_in(layout: Layout) -> dict[int, list[int]]:
    """For each bend that turns a tile, the directions that tiles enter it with."""
    ways: dict[int, list[int]] = {}
    for tile in layout.tiles:
        places = layout.board.trail(tile)[0]
        for before, place in zip(places, places[1:]):
            if place.dir != before.dir and before.dir not in ways.setdefault(place.key(), []):
                ways[place.key()].append(before.dir)
    return ways
