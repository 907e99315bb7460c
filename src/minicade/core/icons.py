"""Line icons, drawn on a 24-unit square about the origin."""

from minicade.core.scene import Node, path

STAR = "M0-10.5 3.2-4 10.3-2.9 5.2 2.1 6.4 9.2 0 5.9-6.4 9.2-5.2 2.1-10.3-2.9-3.2-4Z"

ICONS = {
    "back": "M3-8-5 0 3 8",
    "next": "M-3-8 5 0-3 8",
    "close": "M-7-7 7 7M7-7-7 7",
    "check": "M-8 0-2.5 6 8-6",
    "plus": "M0-8V8M-8 0H8",
    "minus": "M-8 0H8",
    "play": "M-5-8 8 0-5 8Z",
    "pause": "M-4-8V8M4-8V8",
    "fast-forward": "M-10-7-1 0-10 7ZM2-7 11 0 2 7Z",
    "bin": "M-9-6H9M-3-6V-9H3V-6M-7-6-6 9H6L7-6M-2-2V5M2-2V5",
    "layers": "M0-9 10-3 0 3-10-3ZM-10 3 0 9 10 3",
    "home": "M-10 0 0-9 10 0M-7-2V9H7V-2M0 9V4",
    "undo": "M-4-9-9-4-4 1M-9-4H3a6.2 6.2 0 0 1 0 12.4H-3",
    "restart": "M8.4 2A8.6 8.6 0 1 1 7.4-4.4M8.5-10V-4H2.5",
    "shuffle": "M-10-6H-7C-1-6-1 6 5 6H10M-10 6H-7C-1 6-1-6 5-6H10M7-9 10-6 7-3M7 3 10 6 7 9",
    "lift": "M-9 3V9H9V3M0 4V-9M-5-4 0-9 5-4",
    "download": "M-9 3V9H9V3M0-9V4M-5-1 0 4 5-1",
    "share": "M2-9 10-2 2 5V1C-3 1-7 3-10 8-9 0-5-5 2-5Z",
    "lock": "M-7-1H7V9H-7ZM-4.5-1V-5a4.5 4.5 0 0 1 9 0V-1M0 3V5",
    "calendar": "M-9-7H9V9H-9ZM-9-2H9M-4-10V-6M4-10V-6M-3 3.5-1 5.5 3 1.5",
    "book": "M0-5C-3-8-7-8-10-7V7C-7 6-3 6 0 9 3 6 7 6 10 7V-7C7-8 3-8 0-5V9",
    "bulb": "M-3 5C-3 2-6.5 1-6.5-3.5a6.5 6.5 0 0 1 13 0C6.5 1 3 2 3 5ZM-2 9.5H2",
    "pencil": "M-9 9-8 3 4-9 9-4-3 8ZM1-6 6-1",
    "help": "M-5-4.5a5 5 0 1 1 7.5 4.3C1 .8 0 1.6 0 4M0 9V9.1",
    "settings": (
        "M-2-10H2L2.7-7 4.7-5.8 7.7-6.7 9.7-3.3 7.4-1.2V1.2L9.7 3.3 7.7 6.7 4.7 5.8"
        " 2.7 7 2 10H-2L-2.7 7-4.7 5.8-7.7 6.7-9.7 3.3-7.4 1.2V-1.2L-9.7-3.3-7.7-6.7"
        "-4.7-5.8-2.7-7ZM2.8 0a2.8 2.8 0 1 0-5.6 0 2.8 2.8 0 1 0 5.6 0"
    ),
    "star": STAR,
    "video": "M-10-8H10V8H-10ZM-2.5-3.5 3.5 0-2.5 3.5Z",
    "podium": "M-10 9V-1H-3.5V-8H3.5V2H10V9ZM-3.5-1V9M3.5 2V9",
    "map": "M-10-6-3-9 3-6 10-9V6L3 9-3 6-10 9ZM-3-9V6M3-6V9",
    "inbox": "M-10 1-6-8H6L10 1V8H-10ZM-10 1H-4L-2 4H2L4 1H10",
    "folder": "M-10-7H-3L-1-4H10V8H-10Z",
    "flame": "M0-10C1-5 7-3 7 3a7 7 0 0 1-14 0C-7 0-5-2-4-3-3 0-2 0-2 0-3-4-2-8 0-10Z",
}


def icon(name: str, colour: str, x: float = 0, y: float = 0, size: float = 24) -> Node:
    """One of `ICONS`, or your own path data on the same square."""
    return path(ICONS.get(name, name), x=x, y=y, scale=size / 24, stroke=colour, line_width=2.3)
