"""The map symbols, as paths about the origin. Shape alone tells them apart."""

from minicade.core.icons import STAR
from minicade.core.scene import Node, path

PURPLE = "#b0189f"
ORANGE = "#f26a1b"
FOREST = "#1f4d3a"
RED = "#c62828"
BLUE = "#1668d9"
GREY = "#7c807a"
RING_PX = 13


def ring(radius: float, x: float = 0, y: float = 0) -> str:
    arc = f"a{radius} {radius} 0 1 0 "
    return f"M{x - radius} {y}{arc}{2 * radius} 0{arc}{-2 * radius} 0Z"


def _overprint(d: str, colour: str = PURPLE, width: float = 2.6) -> list[Node]:
    """A line with a white edge, which reads on any map."""
    return [
        path(d, stroke="#ffffffb0", line_width=width + 2.4),
        path(d, stroke=colour, line_width=width),
    ]


_TRIANGLE = "M0-15 13 7.5H-13Z"

SYMBOLS: dict[str, list[Node]] = {
    "start": _overprint(_TRIANGLE),
    "control": _overprint(ring(RING_PX)),
    "finish": _overprint(ring(RING_PX + 1) + ring(RING_PX - 4)),
    "collectible": [
        path(ring(8.5), fill="#ffc531", stroke="#9a6200", line_width=1.8),
        path("M-2.6-2.6H2.6V2.6H-2.6Z", fill="#fff4cf", stroke="#9a6200", line_width=1.3),
    ],
    "apple": [
        path("M0-5C-6-10-11-4-9 3-7 10-2 10 0 8.5 2 10 7 10 9 3 11-4 6-10 0-5Z", fill="#e23d2e"),
        path("M0-6C0-11 4-13 7-12 7-8 4-6 0-6Z", fill="#2e8b3d"),
        path("M-6 0Q-6-3-3.5-3.5", stroke="#ffffffc0", line_width=1.6),
    ],
    "bonus": [path(STAR, fill=ORANGE, stroke="#ffffff", line_width=1.8)],
    "hazard": [
        path("M0-11 11 8H-11Z", fill=RED, stroke="#ffffff", line_width=1.8),
        path("M0-4V1.5M0 5V5.1", stroke="#ffffff", line_width=2.2),
    ],
    "trigger": [
        path("M0-12 12 0 0 12-12 0Z", fill="#0f7f86", stroke="#ffffff", line_width=1.8),
        path("M-2.8-2.5a2.8 2.8 0 1 1 4 2.5Q0 .6 0 2M0 5.5V5.6", stroke="#ffffff"),
    ],
    "zone": [path("M-10-9H10V9H-10Z", fill="#b0189f20", stroke=PURPLE, line_width=2)],
    "exit": [
        path("M-11-11H11V11H-11Z", fill="#1c8048", stroke="#ffffff", line_width=1.8),
        path("M-1-6H-6V6H-1M-2 0H7M3.5-3.5 7 0 3.5 3.5", stroke="#ffffff"),
    ],
}

DUE = path(ring(RING_PX + 6), fill="#f26a1b38", stroke=ORANGE, line_width=2.5)
DONE = _overprint(ring(RING_PX - 2) + "M-5 0-1.5 4 5-4", GREY, 2.2)
RIPPLE = [path(ring(RING_PX), stroke=ORANGE, line_width=2)]
HANDLE = [path(ring(7), fill="#ffffff", stroke=ORANGE, line_width=3)]
SPARE_HANDLE = [path(ring(7), fill="#ffffffd0"), path("M-4 0H4M0-4V4", stroke=ORANGE)]
RUNNER = [path(ring(8), fill=BLUE, stroke="#ffffff", line_width=3)]
POINTING_RUNNER = [path("M0-20 7.5-8H-7.5Z", fill=BLUE, stroke="#ffffff", line_width=1.5)] + RUNNER
WAYPOINT = _overprint("M-5-5 5 5M5-5-5 5", BLUE)


# Icons for buttons.
LOCATE = "M0-11V-7M0 7V11M-11 0H-7M7 0H11M7 0a7 7 0 1 0-14 0 7 7 0 1 0 14 0M0 0V.1"
DESK = "M-10-8H10V5H-10ZM-5 9H5M0 5V9"
LIST = "M-9-7H-8M-3-7H9M-9 0H-8M-3 0H9M-9 7H-8M-3 7H9"
PERSON = "M4-5a4 4 0 1 0-8 0 4 4 0 1 0 8 0M-8 10Q-8 3 0 3T8 10"
QR = "M-9-9H-2V-2H-9ZM2-9H9V-2H2ZM-9 2H-2V9H-9ZM3 3H4M8 3V8H3"
