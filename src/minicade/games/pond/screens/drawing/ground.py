"""The land and the water. Each terrain is a few long paths, however many cells it has."""

from minicade.core.props import Paint
from minicade.core.scene import Node, circle, group, path, radial, rect, text
from minicade.core.theme import mix

from ...rules.grid import COLUMN_LETTERS, NEIGHBOURS, SIDE, TERRAINS, WATER
from .look import BROWN, INK, PALETTES, TERRAIN_COLOURS, stirring
from .shapes import BOARD_HEIGHT, BOARD_WIDTH, PLACES, outline, stamped

AREA = (-BOARD_WIDTH / 2, -BOARD_HEIGHT / 2, BOARD_WIDTH, BOARD_HEIGHT)
_TUFT = "l-3-6m5 6v-8m2 8l3-6"
_TUFTS = ("m-14-2" + _TUFT + "m14 22" + _TUFT, "m6-7" + _TUFT, "m-9 15" + _TUFT)
_GRAINS = ("m-11-6h1m17-5h.5m3 18h1.5", "m-4 11h1m-9-17h.5m19 3h1")
_PUDDLES = ("m-13-4q5-4 10-1m5 14q6 3 11-2", "m-9 8q4 3 9 1m3-16q5-2 9 2")
_CRACKS = ("m-15-7l9 4 4-9m-4 9l3 9 10 2m-10-2l-6 7", "m-9 4l14-14m-6 18l12-12")
_SPECKS = ("m12-9h.1m-20 20h.1", "m-13-11h.1m5-3h.1", "m14 9h.1", "m-15 3h.1m24 11h.1")
_LEAVES = ("m9-11l4 2m-24 18l3-3", "m-13-11l4 1", "m12 10l3-3")
_SNOW = ("m-15-9q7-4 15-2m6 21h7", "m-12 11q8 3 15 0m2-22h6", "m-6-1h13")
_LILY_PAD = "m10 10l7-4a8 6 0 1 0 1 5z"
_BOULDER = "m-19 9c-4-12 5-25 17-26 13-1 23 12 21 25-4 9-33 9-38 1z"
_BOULDER_SHADE = "m-18 9c10 3 29 0 36-12l1 11c-4 9-33 9-37 1z"
_BUSH = "M-19 7a8 8 0 0 1 3-14 10 10 0 0 1 17-5 9 9 0 0 1 14 6 7 7 0 0 1 2 13Z"
_RIPPLES = ("m-14-5q4-4 8 0t8 0", "m-3 9q4-4 8 0t8 0", "m-10 2q5-4 10 0")
_WAVE: dict[str, list[float]] = {"x": [0, 5, 0, -5, 0], "alpha": [0.6, 1, 0.1, 1, 0.6]}


def _fill(d: str, fill: Paint, edge: str = "#00000000", width: float = 1) -> Node | None:
    return path(d, fill=fill, stroke=edge, line_width=width) if d else None


def _line(d: str, colour: str, width: float = 1.5) -> Node | None:
    return path(d, stroke=colour, line_width=width) if d else None


def ground(terrain: list[int], season: str, with_bare: bool = True) -> list[Node | None]:
    patches: list[list[int]] = [[] for _ in TERRAINS]
    for cell, kind in enumerate(terrain):
        patches[kind].append(cell)
    bare, water, grass, mud, stones, ice = patches
    grains = mix(PALETTES[season].soil, INK, 0.3)
    return (
        [_line(stamped(bare if with_bare else [], *_GRAINS), grains, 2)]
        + _meadow(grass, season)
        + [_fill(outline(mud), "#96694a", "#ab8058", 5), _line(stamped(mud, *_PUDDLES), "#6b482e")]
        + _pool(outline(water + ice), water, season)
        + [_fill(outline(ice), "#e2f4f8", "#ffffff", 4), _line(stamped(ice, *_CRACKS), "#93c3d6")]
        + _boulders(stones)
    )


def ripples(terrain: list[int], stirs: int) -> Node:
    water, nodes = [cell for cell, kind in enumerate(terrain) if kind == WATER], []
    for third in range(3):
        if d := stamped([cell for cell in water if cell % 3 == third], *_RIPPLES):
            wave = stirring(third, stirs, _WAVE)
            nodes.append(path(d, stroke="#f0fbff", line_width=1.7, alpha=0.6, play=wave))
    return group(nodes, key="ripples")


def _meadow(cells: list[int], season: str) -> list[Node | None]:
    colours, edge = PALETTES[season], outline(cells)
    specks, size = {"autumn": (_LEAVES, 3.6), "winter": (_SNOW, 6.0)}.get(season, (_SPECKS, 4.4))
    light = radial(-70, -90, 380, mix(colours.grass, "#fff8c4", 0.3), colours.grass)
    return [
        _line(edge, mix(colours.grass, INK, 0.3), 9),
        _fill(edge, light, colours.grass, 6),
        _line(stamped(cells, *_TUFTS), mix(colours.grass, "#1d4a1c", 0.45)),
        _line(stamped(cells, *specks), colours.specks, size),
    ]


def _pool(shore: str, cells: list[int], season: str) -> list[Node | None]:
    colour, wet = PALETTES[season].water, set(cells)
    depths = [(cell, len([near for near in NEIGHBOURS[cell] if near in wet])) for cell in cells]
    deep = outline([cell for cell, beside in depths if beside >= 4])
    pads = [cell for cell, beside in depths if beside < 5 and cell % 3 == 0 and season != "winter"]
    return [
        _line(shore, "#6d5a3a", 10.5),
        _line(shore, "#f0e2b6", 8),
        _fill(shore, colour, mix(colour, "#ffffff", 0.6), 3),
        _fill(deep, "#14508c30"),
        _fill(stamped(pads, _LILY_PAD), mix(PALETTES[season].grass, "#2f8f4b", 0.3), "#2f6b45"),
        _line(stamped(pads if season == "summer" else [], "m8 8h.1"), "#ffc9dc", 6.5),
    ]


def _boulders(cells: list[int]) -> list[Node | None]:
    return [
        _line(stamped(cells, "m-11 11h24"), "#3d322230", 18),
        _fill(stamped(cells, _BOULDER), "#b3b1a8"),
        _fill(stamped(cells, _BOULDER_SHADE), "#8a8880"),
        _line(stamped(cells, _BOULDER), INK, 1.6),
        _line(stamped(cells, "m-11-7q4-5 10-5"), "#eeece3", 2),
    ]


def bank(season: str) -> Node:
    """The paper under the pond, with the names of its columns and rows."""
    colours = PALETTES[season]
    ink, width, height = mix(colours.soil, INK, 0.75), BOARD_WIDTH - 6, BOARD_HEIGHT - 4
    nodes = [rect(width, height, radius=26, fill=colours.soil, stroke=BROWN, line_width=3)]
    for at, letter in enumerate(COLUMN_LETTERS):
        x, y = PLACES[at]
        nodes.append(text(letter, 11, x=x, y=y - 36, bold=True, fill=ink))
        nodes.append(text(str(at + 1), 11, x=-182, y=PLACES[at * SIDE][1], bold=True, fill=ink))
    bush = [
        path(_BUSH, fill=mix(colours.grass, "#1d4a1c", 0.4), stroke=ink),
        path("M-14-1h.1M-6-8h.1M-3 2h.1M5-5h.1M12 1h.1", stroke=colours.bush, line_width=6),
    ]
    nodes += [group(bush, x=PLACES[cell][0], y=PLACES[cell][1] + 44) for cell in (56, 60, 62)]
    return group(nodes, key="bank", silent=True)


def swatch(kind: int, radius: float = 11, colours: list[str] = TERRAIN_COLOURS) -> Node:
    """A terrain, for a legend or for a cell that has just changed."""
    marks = (_GRAINS, _RIPPLES, _TUFTS, _PUDDLES, (_BOULDER,), _CRACKS)[kind]
    pen = path("M0 0" + marks[0], scale=radius / 26, stroke="#3d322299", line_width=2.4)
    return group([circle(radius, fill=colours[kind]), pen])
