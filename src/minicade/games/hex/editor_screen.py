"""The level editor."""

from minicade.core.app import App
from minicade.core.hexgrid import cell_key
from minicade.core.labels import BACK, EDITOR, SHARE, UNDO
from minicade.core.scene import Memo, Node, group, motion, path, text
from minicade.core.screen import Screen
from minicade.core.stage import CENTRE
from minicade.core.text import Text

from . import captions
from .board import Cell, Tile
from .draft import hexagon, load_draft, save_draft
from .editor_menu import EditorMenu
from .ground_view import CELL, cell_face, cell_label, ways_in
from .lens import HIT, Lens
from .level import Layout
from .look import BAR_HEIGHT, Look
from .review import SOLVING, Review, review
from .routes import Routes
from .tile_view import ring, tile_face, tile_label
from .toolbox import Toolbox

_CANVAS_RADIUS = 4
_UNDO_DEPTH = 100
_POP = motion(160, "back", scale=[0.7, None])

_TILES = Text("Tiles: {count}", "{count} 枚棋子")
_TEST = Text("Test", "试玩")
_EMPTY = Text("Empty at {q}, {r}", "空位，位于 {q}, {r}")


class EditorScreen(Screen):
    def __init__(self, app: App, routes: Routes) -> None:
        super().__init__(app)
        self._routes = routes
        self._look = Look(app)
        self._toolbox = Toolbox(app, self._look)
        self._memo = Memo()
        self._draft = load_draft(app)
        self._past: list[Layout] = []
        self._edits = 0
        self._review = Review(SOLVING)
        self._canvas = hexagon(_CANVAS_RADIUS)
        self._lens = Lens(self._canvas)

    def on_show(self) -> None:
        self._changed()

    def view(self) -> list[Node | None]:
        app, look, stage, memo = self.app, self._look, self.app.stage, self._memo
        back = ("back", BACK, lambda: self._routes.show_levels(app))
        ink = look.colors["danger" if self._review.faulty else "ink"]
        status = text(self._review.words, 15, key="status", width=360, lines=2, bold=True, fill=ink)
        cells = memo.get("cells", (self._edits, self._lens.turn), self._cells)
        top, tools_y = stage.top + BAR_HEIGHT, stage.bottom - 115
        controls = (stage.bottom, bool(self._past), self._review.puzzle is None)
        return [
            app.ui.backdrop(),
            self._lens.frame([cells, self._fault()], stage.full_width, top + 44, tools_y - 90),
            look.top_bar(EDITOR, _TILES.format(count=len(self._draft.tiles)), back),
            group([status], x=CENTRE, y=top + 24),
            memo.get(
                "tools", (tools_y, self._toolbox.state()), lambda: self._toolbox.view(tools_y)
            ),
            memo.get("controls", controls, self._controls),
        ]

    def _edit(self, draft: Layout) -> None:
        if draft is not self._draft:
            self._past = self._past[-_UNDO_DEPTH:] + [self._draft]
            self._draft = draft
            self.app.effects.sound("halt")
            self._changed()

    def _undo(self) -> None:
        self._draft = self._past.pop()
        self._changed()

    def _changed(self) -> None:
        save_draft(self.app, self._draft)
        known = {cell_key(cell.q, cell.r) for cell in self._canvas}
        beyond = [cell for cell in self._draft.board.cells if cell_key(cell.q, cell.r) not in known]
        if beyond:
            turn, self._canvas = self._lens.turn, self._canvas + beyond
            self._lens = Lens(self._canvas, turn)
        self._edits += 1
        self._review = Review(SOLVING)
        self.app.start_work(review(self.app, self._draft), self._reviewed)

    def _reviewed(self, result: Review) -> None:
        self._review = result
        self.app.effects.announce(result.words)

    def _test(self) -> None:
        if self._review.puzzle is not None:
            self._routes.play(self.app, self._review.puzzle)

    def _open_menu(self) -> None:
        self.app.open_dialog(EditorMenu(self.app, self._draft, lambda: self._review, self._edit))

    def _cells(self) -> Node:
        tiles = {tile.key(): tile for tile in self._draft.tiles}
        ways = ways_in(self._draft)
        spots = []
        for spot in self._canvas:
            key = cell_key(spot.q, spot.r)
            spots.append(self._spot(spot, tiles.get(key), ways.get(key, [0])))
        return group(spots, key="cells")

    def _spot(self, spot: Cell, tile: Tile | None, ways: list[int]) -> Node:
        look, lens, q, r = self._look, self._lens, spot.q, spot.r
        cell = self._draft.board.at(q, r)

        def build() -> Node:
            face: list[Node | None] = []
            if cell is None:
                label = _EMPTY.format(q=q, r=r)
                face.append(path(CELL, scale=0.9, stroke=look.colors["trail"], alpha=0.35))
            else:
                label = cell_label(cell)
                face.extend(cell_face(look, cell, [lens.angle(way) for way in ways]))
            if tile is not None:
                label = tile_label(tile, lens)
                drawn = tile_face(look, tile.color, lens.angle(tile.dir))
                face.append(group(drawn, key=tile.color, enter=_POP))
            x, y = lens.point(q, r)
            return group(face, key=f"cell-{q},{r}", x=x, y=y, hit=HIT).on(
                label, tap=lambda: self._edit(self._toolbox.use(self._draft, q, r))
            )

        return self._memo.get(cell_key(q, r), (lens.turn, cell, tile, ways), build)

    def _fault(self) -> Node | None:
        if self._review.spot is None:
            return None
        x, y = self._lens.point(*self._review.spot)
        return group(ring(self._look.colors["danger"]), key="fault", x=x, y=y)

    def _controls(self) -> Node:
        control = self._look.control
        undo = self._undo if self._past else None
        test = self._test if self._review.puzzle else None
        buttons = captions.turn_controls(self._look, 148, lambda way: self._lens.turn_by(way)) + [
            control("undo", "undo", UNDO, -74, 0, undo, keys=["z"]),
            control("test", "play", _TEST, 0, 0, test),
            control("share", "star", SHARE, 74, 0, self._open_menu),
        ]
        return group(buttons, key="controls", x=CENTRE, y=self.app.stage.bottom - 47)
