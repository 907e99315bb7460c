"""The hint, and the way back from a game that is out of moves."""

from collections.abc import Generator

from minicade.core.app import App
from minicade.core.run import Run
from minicade.core.text import Text, join
from minicade.kit.hint_offer import HintOffer

from ..rules.hints import Adviser
from ..rules.position import Position

_TAP_THIS = Text("Tap the marked tile.", "点击圈出的棋子。")
_NO_WIN = Text("There is no win from here. ", "从这里已经无法通关。")
_NONE_FOUND = Text("No win was found from here. ", "从这里没找到通关的路。")
_UNDO_ONE = Text("Undo 1 move.", "请撤销 1 步。")
_UNDO_MANY = Text("Undo {count} moves.", "请撤销 {count} 步。")


class Coach(HintOffer):
    """The kit's hint, found by the game's own solver."""

    def __init__(self, app: App, run: Run[Position], adviser: Adviser) -> None:
        super().__init__(app, run, None)
        self._adviser = adviser

    def find(self) -> Generator[None, None, bool]:
        hint = yield from self._adviser.hint(self._run.state.taps())
        self.move, self.undo = None if hint.tile is None else ["tap", hint.tile], hint.undo
        undo = _UNDO_ONE if hint.undo == 1 else _UNDO_MANY.format(count=hint.undo)
        no_win = join("", [_NO_WIN if hint.certain else _NONE_FOUND, undo if hint.undo else ""])
        self.words = _TAP_THIS if self.move else no_win
        return True

    def charge(self) -> None:
        super().charge()
        if not self._run.state.hinted:
            self._run.play(["hint"])

    def find_way_back(self) -> None:
        """It costs no star, since it marks no tile."""
        self._app.start_work(self.find(), lambda _: None)

    def withdraw(self) -> None:
        self._app.cancel_work()
        super().withdraw()
