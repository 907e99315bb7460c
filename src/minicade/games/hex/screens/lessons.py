"""What a level says and shows when it brings something in."""

from dataclasses import dataclass

from minicade.core.run import finish
from minicade.core.scene import Node, circle, group, path
from minicade.core.text import Text, Words
from minicade.kit.lessons import pointer

from ..rules.deadlocks import find_deadlocks
from ..rules.hints import Adviser
from ..rules.position import Position, Slid, slide
from ..rules.trails import Trails
from .drawing.look import WHITE, Look
from .drawing.projection import Projection
from .drawing.slides import trail_line
from .drawing.tiles import OUTLINE

_RING = Text(
    "Each blocks the next, so none can leave. Slide this one part of the way, to free its cell.",
    "它们一个挡一个，谁也出不去。让这一枚先滑一段，把位置让出来。",
)
_OPENED = Text(
    "Its old cell is free, so the tile that it blocked can leave. The rest follow.",
    "位置让出来了，被它挡住的棋子就能出去了。",
)
_BLOCKED_SIGN = "M-3.2-3.2 3.2 3.2M3.2-3.2-3.2 3.2"


@dataclass
class Teaching:
    """What a lesson shows in one position."""

    words: Words = ""  # in place of the level's own
    pointed: Slid | None = None  # the tap to make
    ring: list[Slid] | None = None  # how each tile of a ring runs into the next


def teaching(lesson: str, position: Position, trails: Trails, adviser: Adviser) -> Teaching:
    if lesson not in ("tap", "ring") or not position.remaining():
        return Teaching()
    free = [slid for slid in [slide(position, tile) for tile in position.remaining()] if slid.left]
    if lesson == "tap":
        return Teaching("", free[0] if free else None)
    rings = find_deadlocks(trails, trails.steps_of(position), position.remaining())
    if not rings:
        return Teaching(_OPENED, free[0] if position.history[-1].blocker else None)
    opener = None if free else finish(adviser.hint(position.taps())).tile
    if opener is None:
        return Teaching()
    return Teaching(_RING, slide(position, opener), [slide(position, tile) for tile in rings[0]])


def teaching_view(look: Look, projection: Projection, shown: Teaching) -> Node | None:
    """A hand on the tile to tap. In a ring, also where each tile is stopped."""
    if shown.pointed is None:
        return None
    start, end, danger = shown.pointed.path[0], shown.pointed.path[-1], look.colors["danger"]
    parts = []
    for slid in shown.ring or []:
        last = slid.path[-1]
        (x, y), (to_x, to_y) = projection.point(last), projection.point(slid.blocker or last)
        parts += trail_line(projection, slid.path, danger, [0.1, 12])
        sign = [
            circle(9, fill=danger, stroke=WHITE, line_width=2),
            path(_BLOCKED_SIGN, stroke=WHITE, line_width=2.2),
        ]
        parts.append(group(sign, x=(x + to_x) / 2, y=(y + to_y) / 2))
    if shown.ring:
        (x, y), color = projection.point(end), look.colors["tile-" + end.color]
        landing = path(OUTLINE, x=x, y=y, scale=0.9, stroke=color, line_width=3, dash=[6, 6])
        parts.insert(0, landing)
    x, y = projection.point(start)
    return group([pointer(x + 6, y + 8), group(parts, key="ring")], key="lesson")
