"""Draws a tile's slide, and its trail."""

from minicade.core.hexgrid import DIRECTIONS
from minicade.core.props import Ease, Motion
from minicade.core.scene import Node, group, motion, path, polyline

from ...rules.board import Board, Tile
from ...rules.position import Slid
from .look import WHITE, Look
from .projection import Projection
from .tiles import OUTLINE

_CORNER_CUT = 0.125  # a quadratic curve's middle lies this far towards each neighbour
_PAST_THE_EDGE = 2  # cells
_POP_MS = 200


def slide_ms(slid: Slid) -> int:
    return 140 + 50 * min(9, len(slid.path) + (_PAST_THE_EDGE if slid.left else -1))


def slide_motions(
    projection: Projection, slid: Slid, undone: bool, token: int
) -> tuple[list[Motion], Motion | None]:
    """The motions of a tile and of its arrow, for a tap or for taking it back."""
    ms, ease, points = slide_ms(slid), _ease(slid, undone), _course(projection, slid)
    if slid.blocker and not undone:
        (x, y), (to_x, to_y) = points[-1], projection.point(slid.blocker)
        points += [(x + (to_x - x) * 0.16, y + (to_y - y) * 0.16), (x, y)]
    points = list(reversed(points)) if undone else points
    xs, ys = [x for x, _ in points], [y for _, y in points]
    glide = [motion(ms, ease, token=token, x=xs, y=ys)]
    if slid.left and undone:
        glide.append(motion(_POP_MS, token=token, scale=[0.1, 1], alpha=[0, 1]))
    elif slid.left:
        # It keeps its size as far as the edge, where it swells and is gone.
        whole = [1.0] * (len(slid.path) * 2 - 1)
        sizes, alphas = whole + [1.12, 0.95, 0.55, 0.1], whole + [1, 1, 0.7, 0]
        glide.append(motion(ms, ease, token=token, scale=sizes, alpha=alphas))
    elif not (undone or slid.blocker):
        glide.append(motion(_POP_MS, delay=ms - 60, token=token, scale=[1, 0.88, 1.05, 1]))
    if _is_straight(slid):
        return glide, None
    places = _places(slid)
    angles: list[float] = [projection.angle(places[0].dir)]
    for before, place in zip(places, places[1:]):
        angles.append(angles[-1] + 60 * ((place.dir - before.dir + 1) % 6 - 1))
    return glide, motion(ms, ease, token=token, rotate=list(reversed(angles)) if undone else angles)


def streak(look: Look, projection: Projection, slid: Slid, token: int) -> Node:
    """The band of its colour that a sliding tile draws behind it."""
    ms, color = slide_ms(slid), look.colors["tile-" + slid.path[0].color]
    head = motion(ms, _ease(slid, False), portion=[0, 1])
    tail = motion(ms + 140, "in", portion_start=[0, 1], alpha=[0.55, 0.4, 0], line_width=[30, 8])
    data = polyline(_course(projection, slid))
    return path(data, key=f"streak-{token}", stroke=color, alpha=0, play=[head, tail])


def preview(look: Look, projection: Projection, board: Board, slid: Slid) -> Node:
    """A tile's whole trail as dots, and what one tap would do as a line."""
    places, ending = board.trail(slid.path[0])
    if ending == "edge":
        places = places + beyond(places[-1], 1)
    ink = look.colors["control"]
    parts = trail_line(projection, places, ink, [0.1, 13])
    parts += trail_line(projection, places if slid.left else slid.path, ink, [])
    if not slid.left:
        x, y = projection.point(slid.path[-1])
        parts.append(path(OUTLINE, x=x, y=y, scale=0.9, stroke=look.colors["ink"], line_width=4))
    return group(parts, key="preview", enter=motion(120, alpha=[0, None]))


def trail_line(
    projection: Projection, places: list[Tile], ink: str, dash: list[float]
) -> list[Node]:
    """It starts at the tile's edge, and leaves the arrow in view."""
    if len(places) < 2:
        return []
    data = polyline(_curve(projection, places)[1:])
    return [path(data, stroke=c, line_width=w, dash=dash) for c, w in ((WHITE, 9), (ink, 5))]


def beyond(tile: Tile, count: int) -> list[Tile]:
    """The places straight ahead of a tile."""
    (dq, dr), steps = DIRECTIONS[tile.dir], range(1, count + 1)
    return [Tile(tile.q + dq * step, tile.r + dr * step, tile.dir, tile.color) for step in steps]


def _ease(slid: Slid, undone: bool) -> Ease:
    return "linear" if slid.left and not undone else "out"


def _is_straight(slid: Slid) -> bool:
    return all(place.dir == slid.path[0].dir for place in slid.path)


def _course(projection: Projection, slid: Slid) -> list[tuple[float, float]]:
    """Evenly spaced points, two at least. Most slides need only their ends, which is cheap."""
    places = _places(slid)
    if _is_straight(slid) and not (slid.blocker and slid.moved()):
        return [projection.point(place) for place in (places[0], places[-1])]
    return _curve(projection, places)


def _places(slid: Slid) -> list[Tile]:
    return slid.path + beyond(slid.path[-1], _PAST_THE_EDGE) if slid.left else slid.path


def _curve(projection: Projection, places: list[Tile]) -> list[tuple[float, float]]:
    """Points every half step, with the corners rounded off."""
    centres = [projection.point(place) for place in places]
    points = [centres[0]]
    for index in range(1, len(centres)):
        (ax, ay), (x, y) = centres[index - 1], centres[index]
        points.append(((ax + x) / 2, (ay + y) / 2))
        if index + 1 < len(centres):
            bx, by = centres[index + 1]
            x, y = x + (ax + bx - 2 * x) * _CORNER_CUT, y + (ay + by - 2 * y) * _CORNER_CUT
        points.append((x, y))
    return points
