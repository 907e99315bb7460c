"""Draws the ground: floor, walls, stops and bends."""

from minicade.core.hexgrid import corners
from minicade.core.scene import Node, circle, group, path, polyline, rect
from minicade.core.text import Text
from minicade.core.theme import mix

from ...rules.board import TURNS, Cell
from .look import Look
from .projection import RADIUS, Projection, rounded_hexagon

CELL = rounded_hexagon(RADIUS * 0.95)
COLOR_NAMES = {
    "blue": Text("blue", "蓝色"),
    "rose": Text("rose", "玫红"),
    "yellow": Text("yellow", "橙黄"),
    "purple": Text("purple", "紫色"),
}
# The small shapes that tell a colour without colour.
MARKS = {
    "blue": "M3 0A3 3 0 1 0-3 0 3 3 0 1 0 3 0",
    "rose": "M0-3.6 3.6 2.7H-3.6Z",
    "yellow": "M-2.7-2.7H2.7V2.7H-2.7Z",
    "purple": "M-1.1-3.6H1.1V-1.1H3.6V1.1H1.1V3.6H-1.1V1.1H-3.6V-1.1H-1.1Z",
}

_KIND_NAMES = {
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
# A bend turns tiles from every side, so it is one trail that curves round: clockwise, or mirrored.
_CURVE = "M8.6 12.3A15 15 0 1 1 7.5-13"
_CURVE_HEAD = "M17.5-4.5 3.2-6.4 12.2-18.6Z"


def ground(look: Look, projection: Projection, cells: list[Cell]) -> Node:
    floor = [projection.point(cell) for cell in cells if cell.kind == "floor"]
    nodes = [path("".join([f"M{x:.1f} {y:.1f}{CELL}" for x, y in floor]), fill=look.colors["cell"])]
    for cell in cells:
        if cell.kind != "floor":
            nodes.append(projection.at(cell, cell_face(look, cell)).on(cell_label(cell)))
    return group(nodes, key="ground", cache=projection.bounds)


def cell_name(cell: Cell) -> Text:
    name = _KIND_NAMES[cell.kind]
    return _ONLY_FOR.format(bend=name, color=COLOR_NAMES[cell.color]) if cell.color else name


def cell_label(cell: Cell) -> Text:
    return _AT.format(name=cell_name(cell), q=cell.q, r=cell.r)


def cell_face(look: Look, cell: Cell) -> list[Node]:
    colors = look.colors
    if cell.kind == "floor":
        return [path(CELL, fill=colors["cell"])]
    if cell.kind == "wall":
        mortar = mix(colors["wall"], colors["ground"], 0.3)
        return [path(CELL, fill=colors["wall"]), path(_BRICKS, stroke=mortar, line_width=2)]
    return [path(CELL, fill=colors["button"])] + _sign(look, cell)


def badge(look: Look, cell: Cell) -> Node | None:
    """A small copy of a stop's or a bend's sign, for the tile that covers it."""
    if cell.kind == "floor":
        return None
    disc = circle(26, fill=look.colors["button"])
    return group([disc] + _sign(look, cell), key="under", x=-RADIUS * 0.62, scale=0.37)


def _sign(look: Look, cell: Cell) -> list[Node]:
    ink = look.colors["tile-" + cell.color if cell.color else "trail"]
    if cell.kind == "stop":
        return [path(_STOP_RIM, stroke=ink, line_width=3.5), rect(13, 13, radius=2.5, fill=ink)]
    way = TURNS[cell.kind]
    arrow = [
        path(_CURVE, stroke=ink, line_width=5.5, scale_x=way),
        path(_CURVE_HEAD, fill=ink, stroke=ink, line_width=2, scale_x=way),
    ]
    return arrow + ([path(MARKS[cell.color], scale=1.4, fill=ink)] if cell.color else [])
