"""The editor's canvas. The kit gives it drafts, undo, test play and files."""

from collections.abc import Generator

from minicade.core.hexgrid import cell_key
from minicade.core.layout import Flexible, placed, row
from minicade.core.rules import Json
from minicade.core.scene import Node, group, motion, path
from minicade.core.text import Text, Words, listing
from minicade.kit.editor import EditorScreen
from minicade.kit.lessons import caption
from minicade.kit.level import Level
from minicade.kit.review import Review
from minicade.kit.routes import Routes

from ... import words
from ...rules.board import Board, Cell, Tile
from ...rules.layout import VERSION, BadCell, Circling, Hole, Layout, check_layout, read_fields
from ..drawing.ground import CELL, badge, cell_face, cell_label
from ..drawing.look import Look
from ..drawing.projection import TAP_AREA, Projection
from ..drawing.tiles import ring, tile_face, tile_label
from ..share_picture import board_card
from .draft import centred, from_record, hexagon, redrawn, to_record
from .review import review
from .toolbox import Toolbox

_POP = motion(160, "back", scale=[0.7, None])

_INVITATION = Text("Can you clear this board in {moves} moves?", "你能 {moves} 步清空棋盘吗？")
_EMPTY = Text("Empty at {q}, {r}", "空位，位于 {q}, {r}")
_FAULT = Text("Marked: {q}, {r}", "标出的是：{q}, {r}")


class HexEditor(EditorScreen):
    music = "thinking"
    file_limit = 200_000

    def __init__(self, routes: Routes) -> None:
        super().__init__(routes)
        self._look = Look(self.app)
        self._toolbox = Toolbox(self.app, self._look)
        self._canvas = hexagon(4)
        self._projection = Projection(self._canvas)

    def blank(self) -> Json:
        return to_record(Layout(Board(hexagon(2)), []))

    def on_draft(self) -> None:
        self._layout = from_record(self.draft)
        # A level from a file may reach past the usual canvas. An erased cell stays within reach.
        known = {cell_key(cell.q, cell.r) for cell in self._canvas}
        more = [cell for cell in self._layout.board.cells if cell_key(cell.q, cell.r) not in known]
        if more:
            self._canvas = self._canvas + more
            self._projection = Projection(self._canvas, self._projection.turn)

    def judge(self, draft: Json) -> Generator[None, None, Review]:
        return review(self.app, self._layout)

    def file_data(self, level: Level) -> Json:
        solved = {"par": level.par} | {name: level.extra[name] for name in ("solution", "proved")}
        return {"version": VERSION} | self._layout.to_json() | (solved if level.par else {})

    def draft_from(self, file: Json) -> Json:
        layout = read_fields(file[0] if isinstance(file, list) and len(file) == 1 else file)
        try:
            check_layout(layout)
        except BadCell as fault:
            # The editor marks these two, and they can be mended there.
            if not isinstance(fault, (Hole, Circling)):
                raise
        return to_record(centred(layout))

    def share(self, level: Level) -> None:
        title = _INVITATION.format(moves=level.par)
        self.routes.share(level, None, title, board_card(self.app, self._look, level, title))

    def subtitle(self) -> Words:
        return listing(super().subtitle(), words.TILES.format(count=len(self._layout.tiles)))

    def above(self, width: float) -> list[Node | None]:
        ink = self._look.colors["danger" if self.review.extra else "ink"]
        return [caption(self.app, self.review.words, width, ink)]

    def below(self, width: float) -> list[Node | None]:
        inputs = (width, self._toolbox.state())
        return [self.memo.get("tools", inputs, lambda: self._toolbox.view(width))]

    def body(self, width: float, height: float) -> Node:
        inputs = (self._layout, self._projection.turn)
        layers = [self.memo.get("cells", inputs, self._cells), self._fault()]
        # A hexagon leaves the corners free.
        turns = row(
            self._turn_button("turn-left", words.TURN_LEFT, -1, "q"),
            Flexible(),
            self._turn_button("turn-right", words.TURN_RIGHT, 1, "e"),
            width=min(width, height * 1.1) - 24,
        )
        board = self._projection.frame(layers, width - 16, height)
        return group([board, placed(turns, 0, height / 2 - 22)])

    def _turn_button(self, name: str, label: Words, sixths: int, key: str) -> Node:
        return self.app.ui.icon_button(
            name, name, label, tap=lambda: self._projection.turn_by(sixths), keys=[key]
        )

    def _use_tool(self, spot: Cell, cell: Cell | None, tile: Tile | None) -> None:
        self.app.effects.sound("land")
        after = self._toolbox.use(spot.q, spot.r, cell, tile)
        if after != (cell, tile):
            self.edit(to_record(redrawn(self._layout, spot, *after)))

    def _cells(self) -> Node:
        tiles = {tile.key(): tile for tile in self._layout.tiles}
        spots = [self._spot(spot, tiles.get(cell_key(spot.q, spot.r))) for spot in self._canvas]
        return group(spots, key="cells")

    def _spot(self, spot: Cell, tile: Tile | None) -> Node:
        look, projection, q, r = self._look, self._projection, spot.q, spot.r
        cell = self._layout.board.at(q, r)

        def build() -> Node:
            face: list[Node | None] = [TAP_AREA]
            if cell is None:
                label = _EMPTY.format(q=q, r=r)
                face.append(path(CELL, scale=0.9, stroke=look.colors["trail"], alpha=0.3))
            elif tile is None:
                label = cell_label(cell)
                face.extend(cell_face(look, cell))
            else:
                label = tile_label(tile, cell, projection)
                drawn = tile_face(look, tile.color, projection.angle(tile.dir))
                face.append(group(drawn + [badge(look, cell)], key=tile.color, enter=_POP))
            node = projection.at(spot, face, key=f"cell-{q},{r}")
            return node.on(label, tap=lambda: self._use_tool(spot, cell, tile))

        return self.memo.get(cell_key(q, r), (projection.turn, cell, tile), build)

    def _fault(self) -> Node | None:
        if self.review.extra is None:
            return None
        (q, r), rings = self.review.extra, ring(self._look.colors["danger"])
        mark = self._projection.at(Cell(q, r), rings, key="fault", enter=_POP)
        return mark.on(_FAULT.format(q=q, r=r))
