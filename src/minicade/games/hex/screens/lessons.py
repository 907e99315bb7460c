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

LESSONS = {
    "tap": Text("Tap a tile to slide it off along its arrow.", "点一下棋子，它会沿箭头滑出棋盘。"),
    "order": Text(
        "Clear the way first. A tap that only bumps still costs a move.",
        "先清出路来。撞上别的棋子也算一步。",
    ),
    "hold": Text("Hold a tile to see where it would go.", "按住棋子，可以预览它的路线。"),
    "stop": Text(
        "A tile waits on a stop. Tap it again to send it on.",
        "棋子会停在停靠点上，再点一下继续走。",
    ),
    "bend": Text(
        "A bend turns a tile one step, the way that its arrow curls.",
        "弯道会让经过的棋子顺着箭头转 60°。",
    ),
    "ring": Text(
        "First clear every tile that can leave.",
        "先把能出去的棋子都清掉，看看剩下什么。",
    ),
    "jam": Text(
        "A wrong slide can jam the board for good. Undo is free.",
        "滑错一步可能让棋盘卡死。撤销不扣步数。",
    ),
    "color": Text(
        "A coloured bend turns only tiles of its colour.", "彩色弯道只让同色的棋子转向。"
    ),
}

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

    words: Words = ""
    pointed: Slid | None = None  # the tap to make
    ring: list[Slid] | None = None  # how each tile of a ring runs into the next


def teaching(lesson: str, position: Position, trails: Trails, adviser: Adviser) -> Teaching:
    words = LESSONS.get(lesson, "")
    if lesson not in ("tap", "ring") or not position.remaining():
        return Teaching(words)
    free = [slid for slid in [slide(position, tile) for tile in position.remaining()] if slid.left]
    if lesson == "tap":
        return Teaching(words, free[0] if free else None)
    rings = find_deadlocks(trails, trails.steps_of(position), position.remaining())
    if not rings:
        return Teaching(_OPENED, free[0] if position.history[-1].blocker else None)
    opener = None if free else finish(adviser.hint(position.taps())).tile
    if opener is None:
        return Teaching(words)
    return Teaching(_RING, slide(position, opener), [slide(position, tile) for tile in rings[0]])


def teaching_view(look: Look, projection: Projection, shown: Teaching) -> Node | None:
    """A hand on the tile to tap. In a ring, also where each tile is stopped."""
    if shown.pointed is None:
        return None
    start, end, danger = shown.pointed.path[0], shown.pointed.path[-1], look.colors["danger"]
    parts = []
    for slid in shown.ring or []:
        last, blocker = slid.path[-1], slid.blocker or slid.path[-1]
        (x, y), (to_x, to_y) = [projection.point(at.q, at.r) for at in (last, blocker)]
        parts += trail_line(projection, slid.path, danger, [0.1, 12])
        sign = [
            circle(9, fill=danger, stroke=WHITE, line_width=2),
            path(_BLOCKED_SIGN, stroke=WHITE, line_width=2.2),
        ]
        parts.append(group(sign, x=(x + to_x) / 2, y=(y + to_y) / 2))
    if shown.ring:
        x, y = projection.point(end.q, end.r)
        color = look.colors["tile-" + end.color]
        landing = path(OUTLINE, x=x, y=y, scale=0.9, stroke=color, line_width=3, dash=[6, 6])
        parts.insert(0, landing)
    x, y = projection.point(start.q, start.r)
    return group([pointer(x + 6, y + 8), group(parts, key="ring")], key="lesson")
