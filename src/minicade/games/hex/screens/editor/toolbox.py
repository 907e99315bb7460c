"""The editor's tools, and the choices that each one offers."""

from minicade.core.app import App
from minicade.core.layout import column, grid, row, sized
from minicade.core.scene import Node, group, rect, text
from minicade.core.text import Text, Words
from minicade.kit.controls import Control, tool_button

from ...rules.board import COLORS, TURNS, Cell, Kind, Tile
from ..drawing.ground import COLOR_NAMES, cell_face, cell_name
from ..drawing.look import Look
from ..drawing.tiles import tile_face

_TOOLS = (
    ("pencil", Text("Tile", "棋子")),
    ("arrow", Text("Arrow", "箭头")),
    ("hexagon", Text("Ground", "地形")),
    ("curve", Text("Bend", "弯道")),
    ("eraser", Text("Erase", "橡皮")),
)
_HELP = {
    "arrow": Text("Tap a tile to turn its arrow.", "点击棋子，转动它的箭头。"),
    "eraser": Text(
        "Tap to erase a tile, then the ground under it.", "点击擦掉棋子，再点擦掉地面。"
    ),
}
_FLIPPED: dict[str, Kind] = {"left": "right", "right": "left"}
_CELLS = {
    "hexagon": [Cell(0, 0, "floor"), Cell(0, 0, "wall"), Cell(0, 0, "stop")],
    "curve": [Cell(0, 0, "right")] + [Cell(0, 0, "right", color) for color in COLORS],
}


class Toolbox:
    def __init__(self, app: App, look: Look) -> None:
        self._app, self._look, self._tool = app, look, "pencil"
        self._chosen: dict[str, int] = {}
        self._direction = 0  # a new tile points the way the last one did

    def state(self) -> tuple[str, int]:
        return self._tool, self._chosen.get(self._tool, 0)

    def use(
        self, q: int, r: int, cell: Cell | None, tile: Tile | None
    ) -> tuple[Cell | None, Tile | None]:
        """What the tool leaves on a spot that holds this ground and this tile."""
        tool, chosen = self.state()
        if tool == "hexagon":  # a wall takes a tile's place, and other ground goes under it
            kind = _CELLS[tool][chosen].kind
            return Cell(q, r, kind), None if kind == "wall" else tile
        if tool == "curve":  # a second tap flips the bend, and another colour keeps its way
            color, kind = _CELLS[tool][chosen].color, "right"
            if cell is not None and cell.kind in TURNS:
                kind = _FLIPPED[cell.kind] if cell.color == color else cell.kind
            return Cell(q, r, kind, color), tile
        if tool == "eraser":  # the top layer: the tile, then a wall, stop or bend, then the floor
            return cell if tile else Cell(q, r) if cell and cell.kind != "floor" else None, None
        if tool == "arrow" and tile is None:
            return cell, None
        color = tile.color if tile and tool == "arrow" else COLORS[chosen]
        if tile is not None:  # it is recoloured, or else turned
            self._direction = (tile.dir + (color == tile.color)) % 6
        ground = Cell(q, r) if cell is None or cell.kind == "wall" else cell
        return ground, Tile(q, r, self._direction, color)

    def view(self, width: float) -> Node:
        """The chosen tool's options, above the tools."""
        columns = len(_TOOLS) if width > 300 else 3
        tools = [self._button(tool, name, (width + 6) / columns - 6) for tool, name in _TOOLS]
        options = sized([self._options(width)], width, 46)
        return column(options, grid(tools, columns, gap=6), gap=6, key="tools")

    def _button(self, tool: str, name: Words, width: float) -> Node:
        def take() -> None:
            self._tool = tool

        control = Control("tool-" + tool, tool, name, take, checked=tool == self._tool)
        return tool_button(self._app.ui, control, width)

    def _options(self, width: float) -> Node:
        look, tool = self._look, self._tool
        if tool in _HELP:
            return text(_HELP[tool], 14, width=width, lines=2, fill=look.colors["soft-ink"])
        faces = [(COLOR_NAMES[color], group(tile_face(look, color, 0))) for color in COLORS]
        if tool in _CELLS:
            faces = [(cell_name(cell), group(cell_face(look, cell))) for cell in _CELLS[tool]]
        each = min(56, width / len(faces))
        options = [self._option(at, label, face, each) for at, (label, face) in enumerate(faces)]
        return row(*options, gap=0)

    def _option(self, place: int, label: Words, face: Node, width: float) -> Node:
        def choose() -> None:
            self._chosen[self._tool] = place

        ui, ink, chosen = self._app.ui, self._look.colors["ink"], place == self.state()[1]
        frame = rect(width - 2, 46, radius=12, stroke=ink, line_width=2.5, alpha=int(chosen))
        parts = [frame, group([face], scale=width / 80)]
        return ui.tappable(f"option-{place}", label, tap=choose, face=parts, checked=chosen)
