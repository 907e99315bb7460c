"""A board laid out about the origin: its frame, cells and terminals."""

from collections.abc import Iterable

from minicade.core.scene import Node, group, rect
from minicade.core.text import Text, Words, join
from minicade.core.theme import mix

from ...rules.board import Board
from ...rules.pieces import EAST, NORTH, SOUTH, STEP, WEST, openings
from .shapes import Point, pipe, square, terminal
from .skin import Skin

RIM = 14  # how much wider a board's frame is than its cells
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
_LARGEST_CELL = 90


class BoardView:
    def __init__(self, board: Board, skin: Skin, span: float = 357) -> None:
        self.board, self.skin = board, skin
        self.size = min(span / max(board.width, board.height), _LARGEST_CELL)
        self.width, self.height = self.size * board.width, self.size * board.height
        self.frame = rect(
            self.width + RIM,
            self.height + RIM,
            key="frame",
            radius=self.size * 0.14 + 7,
            fill=mix(skin.background[1], "#000000", 0.2),
            stroke=mix(skin.cell, skin.accent, 0.22),
            line_width=1.5,
        )
        self._pipes: dict[int, list[Node]] = {0: [], 1: []}

    def point(self, cell: int, side: int = 0) -> Point:
        """The middle of a cell's side, or of the cell itself."""
        (x, y), (dx, dy), size = self.board.place(cell), STEP.get(side, (0, 0)), self.size
        across, down = (x + 0.5 + dx / 2) * size, (y + 0.5 + dy / 2) * size
        return across - self.width / 2, down - self.height / 2

    def at(self, cell: int, parts: Iterable[Node], key: str = "", side: int = 0) -> Node:
        x, y = self.point(cell, side)
        return group(parts, key=key, x=x, y=y)

    def pipe(self, cell: int, is_joined: bool = False) -> list[Node]:
        """Cells that are dealt alike share their nodes."""
        mask = self.board.masks[cell]
        kind = 2 * mask + is_joined
        if kind not in self._pipes:
            self._pipes[kind] = pipe(mask, self.size, self.skin, is_joined)
        return self._pipes[kind]

    def cell(self, cell: int, colour: str, parts: list[Node]) -> Node:
        """Each cell is kept as a bitmap of its own, so a turn repaints just one."""
        size = self.size
        tile = rect(size - 3, size - 3, radius=size * 0.14, fill=colour, tween=260)
        node = self.at(cell, [tile] + parts, f"cell-{cell}")
        node.props.update({"hit": (size, size), "cache": square(size / 2 + 1)})
        return node

    def terminals(self, pools: dict[int, Node], phase: str = "") -> Node:
        board, size = self.board, self.size
        bulbs = [
            self.at(cell, terminal(cell == board.start, size, self.skin, pools.get(cell), phase))
            for cell in [board.start] + board.ends
        ]
        return group(bulbs, key="terminals", silent=True)

    def still(self, cells: list[Node], water: Node | None = None) -> Node:
        layers = [self.frame, group(cells, key="cells"), water, self.terminals({})]
        return group(layers, key="board")

    def describe(self, cell: int, mask: int, is_wet: bool = False) -> Text:
        (x, y), kind = self.board.place(cell), KIND_NAMES[self.board.kind_of(cell)]
        parts: list[Words] = [_PLACE.format(row=y + 1, column=x + 1, kind=kind)]
        parts += [_SIDE_NAMES[side] for side in openings(mask)] + ([_WET] if is_wet else [])
        return join(Text(", ", "，"), parts)
