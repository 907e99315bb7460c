"""Draws tiles, their slides and their trails."""

from minicade.core.hexgrid import neighbour
from minicade.core.props import Motion
from minicade.core.scene import Node, group, motion, path, polyline
from minicade.core.text import Text

from .board import Board, Tile
from .lens import RADIUS, Lens, rounded_hexagon
from .look import WHITE, Look
from .rules import Slid

TILE_RADIUS = RADIUS * 0.985
OUTLINE = rounded_hexagon(TILE_RADIUS)
COLOR_NAMES = {
    "blue": Text("blue", "蓝色"),
    "rose": Text("rose", "玫红"),
    "yellow": Text("yellow", "橙黄"),
    "purple": Text("purple", "紫色"),
}

_HEADINGS = (
    Text("up", "上"),
    Text("up right", "右上"),
    Text("down right", "右下"),
    Text("down", "下"),
    Text("down left", "左下"),
    Text("up left", "左上"),
)
_TILE = Text(
    "Tile at {q}, {r}: {color}, pointing {heading}", "{color}棋子，位于 {q}, {r}，朝{heading}"
)
_MARKS = {
    "blue": "M3 0A3 3 0 1 0-3 0 3 3 0 1 0 3 0",
    "rose": "M0-3.6 3.6 2.7H-3.6Z",
    "yellow": "M-2.7-2.7H2.7V2.7H-2.7Z",
    "purple": "M-1.1-3.6H1.1V-1.1H3.6V1.1H1.1V3.6H-1.1V1.1H-3.6V-1.1H-1.1Z",
}
_CORNER_CUT = 0.125  # a quadratic curve's middle lies this far towards each neighbour


def mark(color: str, x: float) -> Node:
    """The small shape that tells a colour without colour."""
    return path(_MARKS[color], x=x, fill="#ffffffd9")


def tile_face(look: Look, color: str, angle: int, swing: Motion | None = None) -> list[Node | None]:
    arrow = group(
        [look.sprite("arrow", RADIUS * 1.02)], rotate=angle, play=[swing] if swing else []
    )
    return [look.sprite("tile-" + color, 2 * TILE_RADIUS), mark(color, RADIUS * 0.72), arrow]


def tile_label(tile: Tile, lens: Lens) -> Text:
    heading = _HEADINGS[lens.angle(tile.dir) // 60]
    return _TILE.format(q=tile.q, r=tile.r, color=COLOR_NAMES[tile.color], heading=heading)


def slide_ms(slid: Slid) -> int:
    return 130 + 55 * min(10, len(slid.path) + (2 if slid.left else -1))


def slide_motions(lens: Lens, slid: Slid, undone: bool, token: int) -> tuple[Motion, Motion]:
    """The motions of a tile and of its arrow, for a tap or for taking it back."""
    places = slid.path + _beyond(slid.path[-1], 2) if slid.left else slid.path
    points = _curve(lens, places)
    angles = [lens.angle(places[0].dir)]
    for before, place in zip(places, places[1:]):
        angles.append(angles[-1] + 60 * ((place.dir - before.dir + 1) % 6 - 1))
    alphas = [1.0] * len(points)
    if slid.left:
        alphas = alphas[3:] + [0.7, 0.3, 0.0]
    if undone:
        points.reverse()
        angles.reverse()
        alphas.reverse()
    elif slid.blocker:
        (x, y), (to_x, to_y) = points[-1], lens.point(slid.blocker.q, slid.blocker.r)
        points = points + [(x + (to_x - x) * 0.16, y + (to_y - y) * 0.16), (x, y)]
    ms = slide_ms(slid)
    xs, ys = [x for x, _ in points], [y for _, y in points]
    return (
        motion(ms, "out" if undone else "linear", token=token, x=xs, y=ys, alpha=_track(alphas)),
        motion(ms, "out" if undone else "linear", token=token, rotate=_track(angles)),
    )


def preview(look: Look, lens: Lens, board: Board, slid: Slid) -> Node:
    """A tile's whole trail as dots, and what one tap would do as a line."""
    places, ending = board.trail(slid.path[0])
    if ending == "edge":
        places = places + _beyond(places[-1], 1)
    ink = look.colors["ink"]
    parts = _line(lens, places, ink, [0.1, 13])
    parts += _line(lens, places if slid.left else slid.path, ink, [])
    if not slid.left:
        x, y = lens.point(slid.path[-1].q, slid.path[-1].r)
        parts.append(path(OUTLINE, x=x, y=y, scale=0.9, stroke=ink, line_width=4))
    return group(parts, key="preview", enter=motion(120, alpha=[0, None]))


def ring(color: str) -> list[Node]:
    """Marks a cell, whatever colour is on it."""
    return [
        path(OUTLINE, scale=1.1, stroke=color, line_width=7.5),
        path(OUTLINE, scale=1.1, stroke=WHITE, line_width=3),
    ]


def _line(lens: Lens, places: list[Tile], ink: str, dash: list[float]) -> list[Node]:
    """It starts at the tile's edge, and leaves the arrow in view."""
    if len(places) < 2:
        return []
    data = polyline(_curve(lens, places)[1:])
    return [
        path(data, stroke=WHITE, line_width=9, dash=dash),
        path(data, stroke=ink, line_width=5, dash=dash),
    ]


def _track(values: list[float] | list[int]) -> list[float]:
    """Keyframes need a start and an end."""
    return [values[0]] * (2 - len(values)) + list(values)


def _beyond(tile: Tile, count: int) -> list[Tile]:
    places = [tile]
    for _ in range(count):
        q, r = neighbour(places[-1].q, places[-1].r, tile.dir)
        places.append(Tile(q, r, tile.dir, tile.color))
    return places[1:]


def _curve(lens: Lens, places: list[Tile]) -> list[tuple[float, float]]:
    """Points every half step, with the corners rounded off."""
    centres = [lens.point(place.q, place.r) for place in places]
    points = [centres[0]]
    for index in range(1, len(centres)):
        (ax, ay), (x, y) = centres[index - 1], centres[index]
        points.append(((ax + x) / 2, (ay + y) / 2))
        if index + 1 < len(centres):
            bx, by = centres[index + 1]
            x, y = x + (ax + bx - 2 * x) * _CORNER_CUT, y + (ay + by - 2 * y) * _CORNER_CUT
        points.append((x, y))
    return points
