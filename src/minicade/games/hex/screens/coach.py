"""The hint, and the way back from a game that is out of moves."""

from minicade.core.app import App
from minicade.core.run import Run
from minicade.core.text import Text, join
from minicade.kit.hint_offer import HintOffer

from ..rules.hints import Adviser, Hint
from ..rules.position import Position

_THINKING = Text("Thinking…", "思考中……")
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

    def ask(self, free: bool = False) -> None:
        def tell(hint: Hint) -> None:
            if not free:
                run.notes["hints"] = run.notes.get("hints", 0) + 1
                run.touch()
                if not run.state.hinted:
                    run.play(["hint"])
            self._show(hint)
            self._app.effects.sound("hint")
            self._app.effects.announce(self.words)

        run, self.words = self._run, _THINKING
        self._app.start_work(self._adviser.hint(run.state.taps()), tell)

    def find_way_back(self) -> None:
        """It costs no star, since it marks no tile."""
        self._app.start_work(self._adviser.hint(self._run.state.taps()), self._show)

    def withdraw(self) -> None:
        self._app.cancel_work()
        super().withdraw()

    def _show(self, hint: Hint) -> None:
        self.move, self.undo = None if hint.tile is None else ["tap", hint.tile], hint.undo
        undo = _UNDO_ONE if hint.undo == 1 else _UNDO_MANY.format(count=hint.undo)
        no_win = join("", [_NO_WIN if hint.certain else _NONE_FOUND, undo if hint.undo else ""])
        self.words = _TAP_THIS if self.move else no_win
