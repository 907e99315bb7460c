"""A course and a route as a plain drawing, for share pictures. A real map cannot go in one."""

from collections.abc import Sequence

from minicade.core.layout import sized
from minicade.core.scene import Node, group, path, polyline, rect

from ...rules.course import Course
from ...rules.geometry import Point
from .symbols import BLUE, PURPLE, SYMBOLS

_WIDTH, _HEIGHT, _MARGIN = 440, 260, 26
_MOST_POINTS = 300


def sketch(course: Course, track: Sequence[Point] = ()) -> Node:
    """Objects that a trigger hides are left out."""
    hidden = {code for thing in course.things for code in thing.reveals}
    things = [one for one in course.things if one.kind != "zone" and one.id not in hidden]
    route = [track[n] for n in range(0, len(track), len(track) // _MOST_POINTS + 1)]
    points = [thing.at for thing in course.things] + route
    xs, ys = [point[0] for point in points], [point[1] for point in points]
    across, down = max(1, max(xs) - min(xs)), max(1, max(ys) - min(ys))
    scale = min((_WIDTH - 2 * _MARGIN) / across, (_HEIGHT - 2 * _MARGIN) / down)
    middle = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2

    def place(point: Point) -> tuple[float, float]:
        return (point[0] - middle[0]) * scale, (middle[1] - point[1]) * scale

    legs = [place(stop.at) for stop in course.route()] if course.mode == "classic" else []
    layers: list[Node | None] = [
        rect(_WIDTH, _HEIGHT, radius=10, fill="#fffdf6"),
        path(polyline(legs), stroke=PURPLE, line_width=2, alpha=0.45) if legs else None,
        path(polyline(map(place, route)), stroke=BLUE, line_width=4) if route else None,
    ]
    for thing in things:
        x, y = place(thing.at)
        layers.append(group(SYMBOLS[thing.kind], x=x, y=y, scale=0.9))
    return sized(layers, _WIDTH, _HEIGHT)
