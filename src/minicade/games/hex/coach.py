"""What the line under the board says: a hint, a warning or a lesson."""

from collections.abc import Generator

from minicade.core.app import App
from minicade.core.hexgrid import cell_key
from minicade.core.text import Text, join

from .hints import Adviser, Hint
from .lessons import LESSONS
from .rules import Position, slide

_THINKING = Text("Thinking…", "思考中…")
_TAP_THIS = Text("Tap the marked tile.", "点击圈出的棋子。")
_NO_WIN = Text("There is no win from here. ", "从这里已经无法通关。")
_NONE_FOUND = Text("No win was found from here. ", "从这里没找到通关的路。")
_UNDO_ONE = Text("Undo 1 move.", "请撤销 1 步。")
_UNDO_MANY = Text("Undo {count} moves.", "请撤销 {count} 步。")
_JAMMED = Text("Nothing can move. Undo, or start again.", "全都动不了了。撤销，或者重来。")


class Coach:
    def __init__(
        self, app: App, position: Position, solution: list[int], lesson: str | None
    ) -> None:
        self.hint: Hint | None = None
        self.thinking = False
        self._app = app
        self._position = position
        self._solution = solution
        self._lesson = lesson
        self._adviser: Adviser | None = None

    def ask(self) -> None:
        self.hint, self.thinking = None, True
        self._app.start_work(self._think(), self._tell)

    def moved(self, undone: bool) -> None:
        """Advice to undo counts down as it is followed. Any other advice is now stale."""
        self._app.cancel_work()
        hint, self.hint, self.thinking = self.hint, None, False
        if hint and undone and hint.undo > 1:
            self.hint = Hint(None, hint.undo - 1, hint.certain)

    def pointed(self) -> int | None:
        """The tile to mark. The first lesson marks one without being asked."""
        position = self._position
        if self.hint:
            return self.hint.tile
        if self._lesson != "tap":
            return None
        free = [tile for tile in position.remaining() if slide(position, tile).left]
        return free[0] if free else None

    def caption(self) -> Text | None:
        if self.thinking:
            return _THINKING
        if self.hint:
            return self._advice(self.hint)
        if self._is_jammed():
            return _JAMMED
        return LESSONS.get(self._lesson or "")

    def _think(self) -> Generator[None, None, Hint]:
        if self._adviser is None:
            self._adviser = Adviser(self._position, self._solution)
            yield
        return (yield from self._adviser.hint(self._position.taps()))

    def _tell(self, hint: Hint) -> None:
        self.hint, self.thinking = hint, False
        self._app.effects.sound("hint")
        self._app.effects.announce(self._advice(hint))

    def _advice(self, hint: Hint) -> Text:
        if hint.tile is not None:
            return _TAP_THIS
        undo = _UNDO_ONE if hint.undo == 1 else _UNDO_MANY.format(count=hint.undo)
        return join("", [_NO_WIN if hint.certain else _NONE_FOUND, undo if hint.undo else ""])

    def _is_jammed(self) -> bool:
        tiles = [tile for tile in self._position.tiles if tile is not None]
        taken = {tile.key() for tile in tiles}
        for tile in tiles:
            cell = self._position.layout.board.ahead(tile)
            if cell is None or (cell.kind != "wall" and cell_key(cell.q, cell.r) not in taken):
                return False
        return bool(tiles)
