"""Draws tiles, and a whole board that takes no taps."""

from minicade.core.layout import sized
from minicade.core.props import Motion
from minicade.core.scene import Node, group, path
from minicade.core.text import Text, join

from ...rules.board import Cell, Tile
from ...rules.packing import unpack
from .ground import COLOR_NAMES, MARKS, badge, cell_name, ground
from .look import WHITE, Look
from .projection import RADIUS, TAP_AREA, Projection, rounded_hexagon

_TILE_RADIUS = RADIUS * 0.985
OUTLINE = rounded_hexagon(_TILE_RADIUS)

_HEADINGS = (
    Text("up", "上"),
    Text("up right", "右上"),
    Text("down right", "右下"),
    Text("down", "下"),
    Text("down left", "左下"),
    Text("up left", "左上"),
)
_TILE = Text(
    "Tile at {q}, {r}: {color}, pointing {heading}", "{color}棋子，位于 {q}, {r}，朝{heading}"
)


def tile_face(look: Look, color: str, angle: int, swing: Motion | None = None) -> list[Node | None]:
    arrow = look.sprite("arrow", RADIUS * 1.02)
    arrow.props.update({"rotate": angle, "play": [swing] if swing else []})
    mark = path(MARKS[color], x=RADIUS * 0.72, fill=WHITE + "d9")
    return [TAP_AREA, look.sprite("tile-" + color, 2 * _TILE_RADIUS), mark, arrow]


def tile_label(tile: Tile, cell: Cell, projection: Projection) -> Text:
    heading = _HEADINGS[projection.angle(tile.dir) // 60]
    label = _TILE.format(q=tile.q, r=tile.r, color=COLOR_NAMES[tile.color], heading=heading)
    return label if cell.kind == "floor" else join(Text("; ", "；"), [label, cell_name(cell)])


def ring(color: str) -> list[Node]:
    """Marks a cell, whatever colour is on it."""
    return [path(OUTLINE, scale=1.1, stroke=c, line_width=w) for c, w in ((color, 7.5), (WHITE, 3))]


def still_board(look: Look, board: str, width: float, height: float) -> Node:
    layout = unpack(board, trusted=True)
    projection = Projection(layout.board.cells)
    nodes = [ground(look, projection, layout.board.cells)]
    for tile in layout.tiles:
        face = tile_face(look, tile.color, projection.angle(tile.dir))
        nodes.append(projection.at(tile, face + [badge(look, layout.board.under(tile))]))
    return sized([group([projection.frame(nodes, width, height)], silent=True)], width, height)
