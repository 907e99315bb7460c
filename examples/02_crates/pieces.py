"""Drawings of the room, a crate and the keeper, each about its own origin."""

from minicade.core.layout import sized
from minicade.core.scene import Node, circle, group, path, rect

from .rules import Room

CELL = 56


def place(room: Room, cell: int) -> tuple[float, float]:
    x, y = cell % room.width - (room.width - 1) / 2, cell // room.width - (room.height - 1) / 2
    return x * CELL, y * CELL


def ground(room: Room) -> Node:
    """The floor and its goals, in a wall half a cell thick."""
    places = [place(room, cell) for cell in sorted(room.floor)]
    side = 2 * CELL + 2  # so that the walls of two cells meet over a pillar between them
    walls = [rect(side, side, x=x, y=y, radius=14, fill="#5d7480") for x, y in places]
    shade = [rect(side, side, x=x, y=y + 7, radius=14, fill="#41545e") for x, y in places]
    floor = [
        rect(CELL + 1, CELL + 1, x=x, y=y, fill="#f7edd8" if (x + y) // CELL % 2 else "#eee0c3")
        for x, y in places
    ]
    goals = [
        circle(13, x=x, y=y, fill="#bfe0d6", stroke="#1f7a70", line_width=4)
        for x, y in [place(room, cell) for cell in sorted(room.goals)]
    ]
    size = (room.width - 1) * CELL, (room.height - 1) * CELL
    return sized(shade + walls + floor + goals, size[0], size[1], key="ground")


def crate(on_goal: bool) -> list[Node | None]:
    """One on a goal has a tick, so that colour is not the only sign."""
    wood, edge = ("#45b39d", "#176158") if on_goal else ("#e5a552", "#96581c")
    mark, ink = ("M-11 1l8 8L12-9", "#ffffff") if on_goal else ("M-15-15L15 15M15-15L-15 15", edge)
    return [
        rect(48, 48, radius=7, fill=wood, stroke=edge, line_width=3, tween=300),
        rect(34, 34, radius=2, stroke=edge, line_width=2, tween=300),
        path(mark, stroke=ink, line_width=5 if on_goal else 3, cap="round"),
    ]


def keeper() -> Node:
    return group(
        [
            rect(32, 20, y=14, radius=9, fill="#3867b5"),
            circle(16, y=-4, fill="#ffd9b0"),
            path("M-17-8a17 17 0 0 1 34 0z", fill="#e2503f"),
            rect(40, 5, y=-8, radius=2.5, fill="#b93a2c"),
            circle(2.2, x=-6, fill="#33404a"),
            circle(2.2, x=6, fill="#33404a"),
            path("M-4 5q4 4 8 0", stroke="#33404a", line_width=1.8, cap="round"),
        ]
    )


def arrow(turns: int, colour: str) -> list[Node | None]:
    head = path("M-8 4L0-5L8 4", stroke="#ffffff", line_width=4.5, cap="round", rotate=90 * turns)
    return [circle(18, fill=colour, stroke="#ffffff", line_width=2.5), head]
