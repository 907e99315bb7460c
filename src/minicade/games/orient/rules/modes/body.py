"""The snake's body, and how a real crossing is told from GPS error.

Two tracks along one path cross again and again as the error drifts, so an intersection proves
nothing. A crossing is real if it closes a loop that is wider than the error can make, and the
head then gets clear on the far side without coming back.
"""

from typing import TypeAlias

from ..geometry import Point, area, between, cross, crossing_share, distance, path_length
from ..plane import rounded

# x, y, the clock, and 1 if the way from the joint before is known.
Joint: TypeAlias = list[float]
# x and y where the head went over the body, then of that link's ends. The head is to its left.
Crossing: TypeAlias = list[float]

JOINT_M = 7
LOOP_WIDTH_M = 10
CLEAR_M = 14
FORGET_M = 60


def is_clear(crossing: Crossing, head: Point) -> bool:
    a, b = crossing[2:4], crossing[4:6]
    return cross(a, b, head) >= CLEAR_M * max(1, distance(a, b))


def find_crossing(body: list[Joint]) -> Crossing | None:
    """Where the newest link closes a wide loop, if it does."""
    neck, head = body[-2], body[-1]
    if not head[3]:
        return None
    for index in range(1, len(body) - 2):
        share = crossing_share(neck, head, body[index - 1], body[index])
        if share is None or not body[index][3]:
            continue
        at = between(neck, head, share)
        loop: list[Point] = [at]
        if _width(loop + list(body[index:-1])) >= LOOP_WIDTH_M:
            a, b = body[index - 1], body[index]
            points = (at, a, b) if cross(a, b, head) > 0 else (at, b, a)
            return [rounded(point[axis]) for point in points for axis in (0, 1)]
    return None


def _width(loop: list[Point]) -> float:
    """Twice the area over the perimeter: a strip's width, or a circle's radius."""
    return 2 * area(loop) / path_length(loop + loop[:1])


def trim_to_length(body: list[Joint], metres: float) -> None:
    excess = path_length(body) - metres
    while excess > 0.05 and len(body) > 1:
        link = distance(body[0], body[1])
        if link > excess:
            x, y = between(body[0], body[1], excess / link)
            body[0][0], body[0][1] = rounded(x), rounded(y)
            return
        body.pop(0)
        excess -= link


def trim_to_time(body: list[Joint], oldest: float) -> None:
    while len(body) > 1 and body[0][2] < oldest:
        body.pop(0)
