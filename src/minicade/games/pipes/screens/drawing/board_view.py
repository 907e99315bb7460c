"""Cells, pipes and terminals."""

from minicade.core.scene import Node, circle, group, motion, path, radial, rect, text
from minicade.core.text import Text, Words, join
from minicade.core.theme import mix

from ...rules.board import Board
from ...rules.draft import kind_of
from ...rules.pieces import EAST, NORTH, SOUTH, STEP, WEST, openings
from .shapes import BEND, Grid, collars, is_elbow, pipe_outline
from .skin import DARK, WHITE, Skin

RIM = 14  # how much wider a board's frame is than its cells
BULB = 0.33  # a terminal's radius, in cells
KIND_NAMES = {
    "straight": Text("Straight", "直管"),
    "elbow": Text("Elbow", "弯管"),
    "tee": Text("Tee", "三通"),
    "cross": Text("Cross", "四通"),
    "start": Text("Start", "起点"),
    "end": Text("End", "终点"),
    "empty": Text("Empty", "空格"),
}
_SIDE_NAMES = {
    NORTH: Text("up", "上"),
    EAST: Text("right", "右"),
    SOUTH: Text("down", "下"),
    WEST: Text("left", "左"),
}
_PLACE = Text("Row {row}, column {column}: {kind}", "第 {row} 行第 {column} 列：{kind}")
_WET = Text("wet", "已进水")


def describe(board: Board, cell: int, mask: int, is_wet: bool = False) -> Text:
    x, y = board.place(cell)
    parts: list[Words] = [
        _PLACE.format(row=y + 1, column=x + 1, kind=KIND_NAMES[kind_of(board, cell)])
    ]
    parts += [_SIDE_NAMES[side] for side in openings(mask)]
    if is_wet:
        parts.append(_WET)
    return join(Text(", ", "，"), parts)


def frame(grid: Grid, skin: Skin) -> Node:
    return rect(
        grid.width + RIM,
        grid.height + RIM,
        key="frame",
        radius=grid.size * 0.14 + 7,
        fill=mix(skin.background[1], "#000000", 0.2),
        stroke=mix(skin.cell, skin.accent, 0.22),
        line_width=1.5,
    )


def tile(size: float, colour: str) -> Node:
    return rect(size - 3, size - 3, radius=size * 0.14, fill=colour, tween=260)


def border(size: float, colour: str) -> Node:
    return rect(size - 4, size - 4, radius=size * 0.14, stroke=colour, line_width=3)


def pipe(mask: int, size: float, skin: Skin, is_joined: bool = False) -> list[Node | None]:
    """A two-tone pipe. One that the water will reach is tinted, to show the route so far."""
    if not mask:
        return []
    outline, (dark, light) = pipe_outline(mask, size), skin.pipe
    inner = mix(light, mix(skin.water[1], WHITE, 0.7), 0.5) if is_joined else light
    # An elbow's middle lies inside the bend.
    inset = size * BEND / 4 if is_elbow(mask) else 0
    x, y = [sum([STEP[side][axis] for side in openings(mask)]) * inset for axis in (0, 1)]
    return [
        path(outline, stroke=dark, line_width=size * 0.37, cap="butt"),
        path(collars(mask, size), stroke=mix(dark, light, 0.3), line_width=size * 0.08),
        path(outline, stroke=inner, line_width=size * 0.21, cap="butt", tween=200),
        circle(size * 0.055, x=x, y=y, fill=dark),
    ]


def terminal(
    letter: str, size: float, skin: Skin, filling: Node | None = None, pulses: bool = False
) -> Node:
    """S or E. `filling` is the water in it."""
    colour, radius = skin.start if letter == "S" else skin.end, size * BULB
    shading = radial(-radius / 3, -radius / 3, radius * 1.5, mix(colour, WHITE, 0.25), colour)
    spreading = motion(1500, scale=[1, 1.42], alpha=[0.6, 0])
    ripple = circle(radius, key="ripple", stroke=colour, line_width=2, alpha=0, loop=spreading)
    face = [
        ripple if pulses else None,
        circle(radius, key="bulb", fill=shading, glow=(colour, 10)),
        filling,
        text(letter, size * 0.4, key="letter", y=1, bold=True, display=True, fill=DARK),
    ]
    return group(face)


def terminals(grid: Grid, skin: Skin, fillings: dict[int, Node], pulse: bool = False) -> Node:
    """They pulse only while time runs, so that a still screen needs no frames."""
    bulbs = []
    for cell in [grid.board.start] + grid.board.ends:
        letter, (x, y) = "S" if cell == grid.board.start else "E", grid.centre(cell)
        bulb = terminal(letter, grid.size, skin, fillings.get(cell), pulse)
        bulbs.append(group([bulb], key=f"{letter}{cell}", x=x, y=y))
    return group(bulbs, key="terminals", silent=True)


def cell_group(grid: Grid, cell: int, face: list[Node]) -> Node:
    """Each cell is kept as a bitmap of its own, so a turn repaints just one."""
    (x, y), size = grid.centre(cell), grid.size
    area = (-size / 2 - 1, -size / 2 - 1, size + 2, size + 2)
    return group(face, key=f"cell-{cell}", x=x, y=y, hit=(size, size), cache=area)


def still_cell(grid: Grid, cell: int, skin: Skin, is_joined: bool = False) -> Node:
    mask = grid.board.masks[cell]
    face = [tile(grid.size, skin.cell), group(pipe(mask, grid.size, skin, is_joined))]
    return cell_group(grid, cell, face)


def still_board(grid: Grid, skin: Skin, cells: list[Node], water: Node | None = None) -> Node:
    layers = [frame(grid, skin), group(cells, key="cells"), water, terminals(grid, skin, {})]
    return group(layers, key="board")


def cell_colour(skin: Skin, mask: int) -> str:
    return skin.cell if mask else mix(skin.cell, skin.background[1], 0.55)
