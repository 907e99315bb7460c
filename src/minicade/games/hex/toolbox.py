"""The editor's tools, and the choices that each one offers."""

from minicade.core.app import App
from minicade.core.scene import Handler, Node, group, rect, text
from minicade.core.stage import CENTRE
from minicade.core.text import Text, Words

from . import draft as edits
from .board import COLORS, Cell, Kind
from .ground_view import KIND_NAMES, cell_face
from .level import Layout
from .look import Look
from .tile_view import COLOR_NAMES, tile_face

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
_ANY_COLOR = Text("every colour", "所有颜色")
_GROUNDS: tuple[Kind, ...] = ("floor", "wall", "stop")


class Toolbox:
    def __init__(self, app: App, look: Look) -> None:
        self._app = app
        self._look = look
        self._tool = "pencil"
        self._chosen = {"pencil": 0, "hexagon": 0, "curve": 0}
        self._direction = 0  # a new tile points the way the last one did

    def state(self) -> tuple[str, int]:
        return self._tool, self._chosen.get(self._tool, 0)

    def use(self, draft: Layout, q: int, r: int) -> Layout:
        tool, chosen = self.state()
        if tool == "hexagon":
            return edits.lay_ground(draft, q, r, _GROUNDS[chosen])
        if tool == "curve":
            return edits.lay_bend(draft, q, r, COLORS[chosen - 1] if chosen else None)
        if tool == "eraser":
            return edits.erase(draft, q, r)
        if tool == "arrow":
            draft = edits.turn_arrow(draft, q, r)
        else:
            draft = edits.draw_tile(draft, q, r, COLORS[chosen], self._direction)
        tile = edits.tile_at(draft, q, r)
        self._direction = tile.dir if tile else self._direction
        return draft

    def view(self, y: float) -> Node:
        """The tools in a row at `y`, with the chosen one's options above."""
        tools = [self._tool_button(place) for place in range(len(_TOOLS))]
        return group(tools + [group(self._options(), y=-63)], key="tools", x=CENTRE, y=y)

    def _tool_button(self, place: int) -> Node:
        tool, name = _TOOLS[place]

        def take() -> None:
            self._tool = tool

        lit, x = tool == self._tool, (place - 2) * 74
        button = self._look.control(
            f"tool-{tool}", tool, name, x, 0, take, fill="accent" if lit else "panel"
        )
        button.props["checked"] = lit
        button.props["y"] = -4 if lit else 0
        return button

    def _options(self) -> list[Node]:
        look, tool = self._look, self._tool
        if tool in _HELP:
            return [text(_HELP[tool], 14, width=350, fill=look.colors["soft-ink"])]
        faces: list[tuple[Words, Node]] = []
        if tool == "pencil":
            faces = [(COLOR_NAMES[color], group(tile_face(look, color, 0))) for color in COLORS]
        elif tool == "hexagon":
            faces = [(KIND_NAMES[kind], self._sample(Cell(0, 0, kind))) for kind in _GROUNDS]
        else:
            faces = [(_ANY_COLOR, self._sample(Cell(0, 0, "right")))]
            faces += [(COLOR_NAMES[c], self._sample(Cell(0, 0, "right", c))) for c in COLORS]
        return [
            self._option(place, (place - (len(faces) - 1) / 2) * 58, label, face)
            for place, (label, face) in enumerate(faces)
        ]

    def _sample(self, cell: Cell) -> Node:
        return group(cell_face(self._look, cell, [0]))

    def _option(self, place: int, x: float, label: Words, face: Node) -> Node:
        chosen = place == self._chosen[self._tool]
        frame = rect(54, 48, radius=12)
        if chosen:
            frame = rect(54, 48, radius=12, stroke=self._look.colors["ink"], line_width=2.5)
        parts, choose = [frame, group([face], scale=0.72)], self._chooser(place)
        return self._app.ui.tappable(f"option-{place}", label, x, 0, choose, parts, checked=chosen)

    def _chooser(self, place: int) -> Handler:
        def choose() -> None:
            self._chosen[self._tool] = place

        return choose
