"""City Cats' colours, and the small pictures that several screens share."""

from minicade.core.layout import size_of, sized
from minicade.core.props import Paint
from minicade.core.scene import Node, group, image, linear, motion, rect, text
from minicade.core.text import Words
from minicade.core.theme import Theme

from ..world import Element

THEME = Theme(
    ground="#fff3df",
    panel="#fffaf0",
    ink="#4a2c20",
    soft_ink="#86634f",
    accent="#d9452f",
    button="#ffe9c4",
    radius=16,
    lip=4,
    font="round",
)
GOLD = "#ffc531"
TILE = 60  # a tile is drawn at this size, then scaled
TILE_AREA = (-31, -31, 62, 66)
BECKON = motion(1400, "in_out", scale=[1, 1.08, 1])

PAW = (
    "M0-1C4-1 5 3 7.5 5S8 10.5 4.5 10.5C2.5 10.5 2 9.5 0 9.5S-2.5 10.5-4.5 10.5"
    "C-8 10.5-10 7-7.5 5S-4-1 0-1ZM-4-11a2.7 3.7 0 1 0 .1 0ZM4-11a2.7 3.7 0 1 0 .1 0Z"
    "M-9.5-5a2.4 3.2 0 1 0 .1 0ZM9.5-5a2.4 3.2 0 1 0 .1 0Z"
)
CROWN = "M-10 8L-12-7-5-1 0-10 5-1 12-7 10 8Z"

_EDGE = "#8a5a3c"
# Tiles whose art is not drawn yet take these in turn.
_PLACEHOLDERS = (
    "#ffb3ad #ffd98a #b9e8a1 #9fdcf5 #d5bcf7 #ffc2e2 #f5f29a #9fe8d5"
    " #ffc79a #b4c2ff #dfcdb4 #d9dde3 #d2e07c #f0a6c0 #8fcfd0"
)


def heading(words: Words, size: float, width: float, ink: str = THEME.ink) -> Node:
    return text(words, size, width=width, bold=True, fill=ink)


def note(words: Words, width: float, lines: int = 1, size: float = 14) -> Node:
    return text(words, size, width=width, lines=lines, fill=THEME.soft_ink)


def lettering(words: Words, size: float, width: float) -> Node:
    """Golden letters with a white rim and a dark edge."""

    def layer(y: float, fill: Paint, stroke: str, thickness: float) -> Node:
        line = size * thickness
        return text(
            words, size, y=y, width=width, bold=True, fill=fill, stroke=stroke, line_width=line
        )

    gold = linear(0, -size / 2, 0, size / 2, "#fff6b8", "#ffd23f", "#ff9a26")
    edge = group([layer(size / 14, THEME.ink, THEME.ink, 0.26)], silent=True)
    return sized([edge, layer(0, gold, THEME.ink, 0.16)], width, size * 1.3)


def card(content: Node, padding: float = 16, fill: str = THEME.panel) -> Node:
    width, height = [side + 2 * padding for side in size_of(content)]
    radius = min(22, height / 2)
    lip = rect(width, height, y=5, radius=radius, fill="#5a2d1433")
    return sized([lip, rect(width, height, radius=radius, fill=fill), content], width, height)


def popping(node: Node, delay: int) -> Node:
    return group([node], enter=motion(380, "back", delay, scale=[0, None]))


def tile_body(fill: str) -> list[Node]:
    return [
        rect(TILE - 2, TILE - 2, y=4, radius=11, fill="#dcb482", stroke=_EDGE, line_width=1.2),
        rect(TILE - 2, TILE - 2, radius=11, fill=fill, stroke=_EDGE, line_width=1.2),
    ]


def tile_face(element: Element) -> Node:
    """An element with no art shows its name on its own colour."""
    if element.file is None:
        colours = _PLACEHOLDERS.split()
        fill = colours[element.number % len(colours)]
        picture = text(element.name, 14, width=TILE - 10, lines=2, bold=True, fill=THEME.ink)
    else:
        fill, picture = "#ffffff", image(element.file, TILE - 10, TILE - 10)
    return group(tile_body(fill) + [picture], silent=True, cache=TILE_AREA)


def magnet(element: Element) -> Node:
    """A picture cut out with a white border, and stuck on a little askew."""
    file, parts = element.file, [tile_face(element)]
    if file is not None:
        shadow = image(file, TILE + 4, TILE + 4, x=1, y=4, tint="#2b4a52", alpha=0.3)
        parts = [shadow, image(file, TILE + 4, TILE + 4, tint="#ffffff"), image(file, 54, 54)]
    return sized([group(parts, rotate=element.number * 7 % 17 - 8)], TILE, TILE)
