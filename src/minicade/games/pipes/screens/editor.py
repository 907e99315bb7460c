"""Build a level, see its fewest turns, and play, share or save it."""

from minicade.core.app import App
from minicade.core.checks import BadLevel
from minicade.core.json_text import loads
from minicade.core.labels import EDITOR, SAVE_FILE, SHARE, TEST_PLAY, UNDO, UNREADABLE_FILE
from minicade.core.rng import Rng
from minicade.core.rules import Json
from minicade.core.scene import Handler, Memo, Node, group, text
from minicade.core.stage import CENTRE
from minicade.core.text import Text, Words

from .. import draft
from ..board import MAX_SIDE, Board, read_board
from ..level_file import (
    MAX_FILE_BYTES,
    file_text,
    make_playable,
    read_level,
)
from ..solver import water_after
from ..views import board_view
from ..views.palette import palette
from ..views.shapes import BOARD_SPAN, Grid
from ..views.skin import backdrop
from .base import PipesScreen
from .lobby import INVITATION
from .play import PlayScreen, begin

_OPEN = Text("Open a level file", "打开关卡文件")
_SCRAMBLE = Text("Scramble", "转乱")
_CLEAR = Text("Clear the board", "清空")
_SMALLER = Text("Smaller board", "缩小")
_LARGER = Text("Larger board", "放大")
_SOLVING = Text("Solving…", "正在求解……")
_FEWEST = Text("Fewest turns: {turns}", "最少步数：{turns}")
_UNSOLVABLE = Text(
    "No route yet. Tap to lay pipe, again to turn it.", "还接不通。点格子铺管道，再点可转动。"
)
_SOLVED = Text("Already connected. Scramble it!", "已经是通的，转乱一下吧！")
_KEEP_TERMINALS = Text("A level needs its S and at least one E.", "关卡必须有起点和至少一个终点。")
_NOT_OPENED = Text("{file} cannot be opened: {cause}.", "无法打开 {file}：{cause}。")
_NOT_JSON = Text("it is not valid JSON", "它不是合法的 JSON")
_FOLDER = "M-10-7H-3L-1-4H10V8H-10Z"
_UNDO_DEPTH = 100


class EditorScreen(PipesScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._level: Json = app.saves.get("draft") or draft.blank().to_json()
        self._board = read_board(self._level)
        self._earlier: list[Json] = []
        self._tool = "straight"
        self._playable: Json = None
        self._verdict = _SOLVING
        self._memo = Memo()

    def on_show(self) -> None:
        super().on_show()
        self._set(self._level)

    def _set(self, level: Json) -> None:
        self._level, self._board = level, read_board(level)
        self._playable, self._verdict = None, _SOLVING
        self.app.saves.put("draft", level)
        self.app.start_work(make_playable(level), self._judge)

    def _judge(self, result: tuple[Json, Text | None]) -> None:
        level, fault = result
        if fault is None:
            self._playable, self._verdict = level, _FEWEST.format(turns=level["minRotations"])
        else:
            self._verdict = _SOLVED if "solution" in level else _UNSOLVABLE

    def _replace(self, level: Json) -> None:
        if level != self._level:
            self._earlier = self._earlier[-_UNDO_DEPTH:] + [self._level]
            self._set(level)

    def _change(self, board: Board) -> None:
        self._replace(self._level | board.to_json())

    def _edit(self, cell: int) -> None:
        board = draft.edited(self._board, cell, self._tool)
        self.app.effects.sound("refuse" if board is None else "turn-0")
        if board is None:
            self.app.toast(_KEEP_TERMINALS)
        else:
            self._change(board)

    def _choose(self, tool: str) -> None:
        self._tool = tool

    def _undo(self) -> None:
        self._set(self._earlier.pop())

    def _scramble(self) -> None:
        self._change(draft.scrambled(self._board, Rng.seeded(self.app.now)))

    def _clear(self) -> None:
        self._replace(draft.blank(max(self._side(), draft.MIN_SIDE)).to_json())

    def _side(self) -> int:
        return max(self._board.width, self._board.height)

    def _resizer(self, side: int) -> Handler | None:
        if not draft.MIN_SIDE <= side <= MAX_SIDE:
            return None
        return lambda: self._change(draft.resized(self._board, side))

    def _pick_file(self) -> None:
        self.app.pick_file(self._open, UNREADABLE_FILE, MAX_FILE_BYTES)

    def _open(self, file: Json) -> None:
        try:
            self._replace(read_level(loads(file["text"])))
        except ValueError as error:
            cause = error.reason if isinstance(error, BadLevel) else _NOT_JSON
            self.app.notify(_NOT_OPENED.format(file=file["name"], cause=cause))

    def _try(self) -> None:
        run = begin(self.app, self._playable, self.records.mode(), {"kind": "trial"})
        self.app.go(TrialScreen(self.app, run))

    def _share(self) -> None:
        self.app.share(INVITATION, read_level(self._playable))

    def _save(self) -> None:
        self.app.device.download("pipes-level.json", file_text(self._playable))

    def view(self) -> list[Node | None]:
        app, ui, stage = self.app, self.app.ui, self.app.stage
        gap = min(stage.bottom - stage.top - 680, 200) / 7
        board_y = stage.top + 124 + BOARD_SPAN / 2 + 2 * gap
        verdict_y = board_y + BOARD_SPAN / 2 + 28 + gap
        tools_y, actions_y = verdict_y + 52 + gap, verdict_y + 122 + 2 * gap
        ok = self._playable is not None
        ink = self.skin.start if ok else ui.theme.soft_ink
        return [
            backdrop(app, self.skin),
            ui.top_bar(EDITOR, self.go_home),
            group(self._commands(), key="commands", y=stage.top + 87 + gap),
            group(self._layers(), key="board", x=CENTRE, y=board_y),
            text(self._verdict, 16, x=CENTRE, y=verdict_y, width=360, bold=True, fill=ink),
            palette(app, self.skin, self._tool, tools_y, self._choose),
            ui.button(
                "try", TEST_PLAY, 70, actions_y, self._try if ok else None, 118, primary=True
            ),
            ui.button("share", SHARE, CENTRE, actions_y, self._share if ok else None, 118),
            ui.button("save", SAVE_FILE, 320, actions_y, self._save if ok else None, 118),
        ]

    def _commands(self) -> list[Node]:
        ui, board, side = self.app.ui, self._board, self._side()
        undo = self._undo if self._earlier else None
        return [
            ui.icon_button("smaller", "minus", _SMALLER, 36, 0, self._resizer(side - 1)),
            text(f"{board.width}×{board.height}", 17, x=85, bold=True, fill=ui.theme.ink),
            ui.icon_button("larger", "plus", _LARGER, 134, 0, self._resizer(side + 1)),
            ui.icon_button("undo", "undo", UNDO, 204, 0, undo, keys=["z"]),
            ui.icon_button("scramble", "shuffle", _SCRAMBLE, 254, 0, self._scramble),
            ui.icon_button("clear", "bin", _CLEAR, 304, 0, self._clear),
            ui.icon_button("open", _FOLDER, _OPEN, 354, 0, self._pick_file),
        ]

    def _layers(self) -> list[Node]:
        grid, water = Grid(self._board), water_after(self._board, [])
        cells = [self._cell(grid, cell, water.is_wet(cell)) for cell in range(len(water.waves))]
        return [
            board_view.frame(grid, self.skin),
            group(cells, key="cells"),
            board_view.terminals(grid, self.skin, {}),
        ]

    def _cell(self, grid: Grid, cell: int, is_joined: bool) -> Node:
        board, mask = grid.board, grid.board.masks[cell]

        def build() -> Node:
            node = board_view.still_cell(grid, cell, self.skin, is_joined)
            return node.on(board_view.describe(board, cell, mask), tap=lambda: self._edit(cell))

        inputs = (board.width, board.height, mask, cell == board.start, is_joined)
        return self._memo.get(cell, inputs, build)


class TrialScreen(PlayScreen):
    def title(self) -> Words:
        return TEST_PLAY

    def keep_records(self) -> None:
        """A draft has none."""

    def leave(self) -> None:
        self.app.go(EditorScreen(self.app))

    def move_on(self) -> None:
        self.leave()
