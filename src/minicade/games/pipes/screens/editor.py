"""Build a level, see its fewest turns, and play, share or save it."""

from collections.abc import Generator

from minicade.core.layout import fit, row
from minicade.core.rng import Rng
from minicade.core.rules import Json
from minicade.core.scene import Handler, Node, text
from minicade.core.text import Text
from minicade.kit.controls import Control
from minicade.kit.editor import EditorScreen
from minicade.kit.level import Level
from minicade.kit.review import Review

from ..progress.campaign import chosen_mode, level_in_mode
from ..rules import draft
from ..rules.board import MAX_SIDE, Board, read_board
from ..rules.daily import scramble
from ..rules.level_file import MAX_FILE_BYTES, make_playable, read_level
from ..rules.pieces import EMPTY
from ..rules.solver import water_after
from .drawing.board_view import BoardView
from .drawing.palette import palette
from .routes import PipesRoutes

_SCRAMBLE = Text("Scramble", "转乱")
_CLEAR = Text("Clear the board", "清空")
_SMALLER = Text("Smaller board", "缩小")
_LARGER = Text("Larger board", "放大")
_FEWEST = Text("Fewest turns: {turns}", "最少步数：{turns}")
_UNSOLVABLE = Text(
    "No route yet. Tap to lay pipe, again to turn it.", "还接不通。点格子铺管道，再点可转动。"
)
_SOLVED = Text("Already connected. Scramble it!", "已经是通的，转乱一下吧！")
_KEEP_TERMINALS = Text("A level needs its S and at least one E.", "关卡必须有起点和至少一个终点。")


class Editor(EditorScreen):
    routes: PipesRoutes
    file_limit = MAX_FILE_BYTES
    _tool = "straight"

    def blank(self) -> Json:
        return draft.blank().to_json()

    def on_draft(self) -> None:
        self._board = read_board(self.draft)
        self._side = max(self._board.width, self._board.height)

    def judge(self, data: Json) -> Generator[None, None, Review]:
        level, fault = yield from make_playable(data)
        if fault is not None:
            return Review(_SOLVED if "solution" in level else _UNSOLVABLE)
        playable = level_in_mode("", level, "draft", chosen_mode(self.app))
        return Review(_FEWEST.format(turns=level["minRotations"]), playable, True)

    def file_data(self, level: Level) -> Json:
        return read_level(level.data)

    def draft_from(self, file: Json) -> Json:
        return read_level(file)

    def controls(self) -> list[Control]:
        controls = super().controls()
        controls[2].key = "try"
        return controls

    def above(self, width: float) -> list[Node | None]:
        ui, board, side = self.app.ui, self._board, self._side
        commands = row(
            ui.icon_button("smaller", "minus", _SMALLER, tap=self._resizer(side - 1)),
            text(f"{board.width}×{board.height}", 17, width=48, bold=True, fill=ui.theme.ink),
            ui.icon_button("larger", "plus", _LARGER, tap=self._resizer(side + 1)),
            ui.icon_button("scramble", "shuffle", _SCRAMBLE, tap=self._scramble),
            ui.icon_button("clear", "bin", _CLEAR, tap=self._clear),
            gap=6,
        )
        return super().above(width) + [fit(commands, width, 44)]

    def body(self, width: float, height: float) -> Node:
        def build() -> Node:
            view, water = BoardView(self._board, self.routes.skin), water_after(self._board, [])
            cells = [self._cell(view, cell, water.is_wet(cell)) for cell in range(len(water.waves))]
            return view.still(cells)

        return fit(self.memo.get("board", self._board, build), width - 14, height, 2)

    def below(self, width: float) -> list[Node | None]:
        def build() -> Node:
            return palette(self.app.ui, self.routes.skin, self._tool, width, self._choose)

        return [self.memo.get("palette", (width, self._tool), build)]

    def _cell(self, view: BoardView, cell: int, is_joined: bool) -> Node:
        board, mask = view.board, view.board.masks[cell]

        def build() -> Node:
            node = view.cell(cell, view.skin.cell, view.pipe(cell, is_joined))
            return node.on(view.describe(cell, mask), tap=lambda: self._tap(cell))

        inputs = (board.width, board.height, mask, cell == board.start, is_joined)
        return self.memo.get(cell, inputs, build)

    def _change(self, board: Board) -> None:
        self.edit(self.draft | board.to_json())

    def _tap(self, cell: int) -> None:
        board = draft.edited(self._board, cell, self._tool)
        self.app.effects.sound("refuse" if board is None else "turn-0")
        if board is None:
            self.app.toast(_KEEP_TERMINALS)
        else:
            self._change(board)

    def _choose(self, tool: str) -> None:
        self._tool = tool

    def _scramble(self) -> None:
        board = read_board(self.draft)
        scramble(Rng.seeded(self.app.now), board, [EMPTY])
        self._change(board)

    def _clear(self) -> None:
        self.edit(draft.blank(max(self._side, draft.MIN_SIDE)).to_json())

    def _resizer(self, side: int) -> Handler | None:
        if not draft.MIN_SIDE <= side <= MAX_SIDE:
            return None
        return lambda: self._change(draft.resized(self._board, side))
