"""Points, segments and polygons on the plane. A point is anything that starts with x and y."""

import math
from collections.abc import Sequence
from typing import TypeAlias

Point: TypeAlias = Sequence[float]


def distance(a: Point, b: Point) -> float:
    dx, dy = b[0] - a[0], b[1] - a[1]
    return math.sqrt(dx * dx + dy * dy)


def bearing(a: Point, b: Point) -> int:
    """Degrees clockwise from north."""
    return round(math.degrees(math.atan2(b[0] - a[0], b[1] - a[1]))) % 360


def ahead(point: Point, heading: float, metres: float) -> tuple[float, float]:
    angle = math.radians(heading)
    return point[0] + metres * math.sin(angle), point[1] + metres * math.cos(angle)


def between(a: Point, b: Point, share: float) -> tuple[float, float]:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def distance_to_segment(point: Point, a: Point, b: Point) -> float:
    dx, dy = b[0] - a[0], b[1] - a[1]
    squared = dx * dx + dy * dy
    if squared == 0:
        return distance(point, a)
    share = ((point[0] - a[0]) * dx + (point[1] - a[1]) * dy) / squared
    return distance(point, between(a, b, max(0.0, min(1.0, share))))


def share_to_circle(a: Point, b: Point, centre: Point, radius: float) -> float:
    """How far from `a` to `b` a segment that touches a circle first does so, from 0 to 1."""
    dx, dy, fx, fy = b[0] - a[0], b[1] - a[1], a[0] - centre[0], a[1] - centre[1]
    outside = fx * fx + fy * fy - radius * radius
    squared, along = dx * dx + dy * dy, fx * dx + fy * dy
    if outside <= 0 or squared == 0:
        return 0.0
    return min(1.0, (-along - math.sqrt(max(0.0, along * along - squared * outside))) / squared)


def cross(a: Point, b: Point, point: Point) -> float:
    """Positive if the point lies left of the line from `a` to `b`."""
    return (b[0] - a[0]) * (point[1] - a[1]) - (b[1] - a[1]) * (point[0] - a[0])


def crossing_share(a: Point, b: Point, c: Point, d: Point) -> float | None:
    """How far from `a` to `b` that segment crosses the one from `c` to `d`, if it does."""
    before, after = cross(c, d, a), cross(c, d, b)
    if (before > 0) == (after > 0) or (cross(a, b, c) > 0) == (cross(a, b, d) > 0):
        return None
    return before / (before - after)


def path_length(points: Sequence[Point]) -> float:
    total = 0.0
    for index in range(1, len(points)):
        total += distance(points[index - 1], points[index])
    return total


def area(outline: Sequence[Point]) -> float:
    total = 0.0
    for index in range(2, len(outline)):
        total += cross(outline[0], outline[index - 1], outline[index])
    return abs(total) / 2


def distance_outside(point: Point, outline: Sequence[Point]) -> float:
    """The distance to a polygon's edge, negative inside it."""
    inside, nearest = False, distance(point, outline[0])
    for index in range(len(outline)):
        a, b = outline[index - 1], outline[index]
        nearest = min(nearest, distance_to_segment(point, a, b))
        if (a[1] > point[1]) != (b[1] > point[1]) and (cross(a, b, point) > 0) == (b[1] > a[1]):
            inside = not inside
    return -nearest if inside else nearest
