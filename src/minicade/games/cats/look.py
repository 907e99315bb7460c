"""City Cats' colours, and the pictures that several screens share."""

from minicade.core.scene import Node, circle, group, image, linear, path, rect, text
from minicade.core.stage import CENTRE, Stage
from minicade.core.theme import Theme, brightness, mix

from .atlas import City, Element

THEME = Theme(
    ground="#fff3df",
    panel="#fffaf0",
    ink="#4a2c20",
    soft_ink="#86634f",
    accent="#d9452f",
    button="#ffe9c4",
    radius=16,
    lip=4,
)
TILE = 60  # a tile is drawn at this size, then scaled
FACE = "#ffffff"
EDGE = "#8a5a3c"

PAW = (
    "M0-1C4-1 5 3 7.5 5S8 10.5 4.5 10.5C2.5 10.5 2 9.5 0 9.5S-2.5 10.5-4.5 10.5"
    "C-8 10.5-10 7-7.5 5S-4-1 0-1ZM-4-11a2.7 3.7 0 1 0 .1 0ZM4-11a2.7 3.7 0 1 0 .1 0Z"
    "M-9.5-5a2.4 3.2 0 1 0 .1 0ZM9.5-5a2.4 3.2 0 1 0 .1 0Z"
)
_CLOUD = "M-34 12a13 13 0 0 1 2-26 20 20 0 0 1 37-8 15 15 0 0 1 22 11 12 12 0 0 1 5 23Z"
_PLACEHOLDER_COLOURS = [
    "#ffb3ad",
    "#ffd98a",
    "#b9e8a1",
    "#9fdcf5",
    "#d5bcf7",
    "#ffc2e2",
    "#f5f29a",
    "#9fe8d5",
    "#ffc79a",
    "#b4c2ff",
    "#dfcdb4",
    "#d9dde3",
    "#d2e07c",
    "#f0a6c0",
    "#8fcfd0",
]


def ink_on(colour: str) -> str:
    """White or dark brown, whichever reads better on a colour."""
    return THEME.ink if brightness(colour) > 150 else "#ffffff"


def scenery(stage: Stage, colour: str, silhouettes: list[str], horizon: float) -> Node:
    """A sky in the city's colour, with its landmarks standing on the horizon."""
    width, height = stage.full_width + 40, stage.height + 40
    sky = linear(0, -height / 2, 0, horizon - height / 2, colour, mix(colour, THEME.ground, 0.78))
    shade = mix(colour, THEME.ground, 0.42)
    nodes = [rect(width, height, x=CENTRE, y=stage.height / 2, fill=sky)]
    reach = int(width / 280) + 1
    for place in range(-reach, reach + 1):
        x = CENTRE + place * 140
        drift = (place * 53) % 130
        nodes.append(path(_CLOUD, x=x + 60, y=stage.top + 130 + drift * 2, fill="#ffffff1f"))
        if silhouettes:
            size = 170 if place % 3 == 0 else 124
            file = silhouettes[place % len(silhouettes)]
            nodes.append(image(file, size, size, x=x, y=horizon + 1 - size / 2, tint=shade))
    ground = stage.height + 20 - horizon
    nodes.append(rect(width, ground, x=CENTRE, y=horizon + ground / 2, fill=shade))
    return group(nodes, key="scenery", cache=(CENTRE - width / 2, -20, width, height))


def tile_face(element: Element, place: int) -> list[Node]:
    """A tile's body and picture. An element with no art shows its name on its own colour."""
    if element.file is None:
        fill = _PLACEHOLDER_COLOURS[place % len(_PLACEHOLDER_COLOURS)]
        picture = text(element.name, 16, width=TILE - 10, lines=2, bold=True, fill=THEME.ink)
    else:
        fill, picture = FACE, image(element.file, TILE - 10, TILE - 10)
    return [
        rect(TILE - 2, TILE - 2, y=4, radius=11, fill="#dcb482", stroke=EDGE, line_width=1.2),
        rect(TILE - 2, TILE - 2, radius=11, fill=fill, stroke=EDGE, line_width=1.2),
        picture,
    ]


def cat(city: City, found: bool, size: float, x: float = 0, y: float = 0) -> Node:
    """The city's cat, or its silhouette."""
    if found:
        return image(city.cat_file, size, size, x=x, y=y)
    hidden = image(city.cat_file, size, size, tint=mix(city.colour, "#3b2a2e", 0.72))
    mark = text("?", size * 0.36, y=size * 0.1, bold=True, fill="#ffffffcc", silent=True)
    return group([hidden, mark], x=x, y=y)


def portrait(city: City, found: bool, radius: float, x: float = 0, y: float = 0) -> Node:
    disc = circle(radius, fill=mix(city.colour, "#ffffff", 0.7))
    return group([disc, cat(city, found, radius * 1.8)], x=x, y=y)


def card(width: float, height: float, x: float = 0, y: float = 0) -> Node:
    lip = rect(width, height, y=5, radius=22, fill="#5a2d1433")
    return group([lip, rect(width, height, radius=22, fill=THEME.panel)], x=x, y=y)
