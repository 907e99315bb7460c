"""A play screen's hint: asking for it, waiting for it, and wording it."""

from collections.abc import Generator
from typing import Any

from minicade.core.app import App
from minicade.core.rules import Move
from minicade.core.run import Run
from minicade.core.scene import Handler
from minicade.core.text import Text, Words
from minicade.kit.hints import Hint, find_hint

_THINKING = Text("Thinking…", "思考中……")
_FOLLOW = Text("Try the marked move.", "试试标出的这一步。")
_GO_BACK = Text(
    "No win was found from here. Moves to take back: {count}.",
    "从这里没找到通关的路。请撤销 {count} 步。",
)
_NONE_FOUND = Text("No way to win was found.", "没有找到通关的办法。")


class HintOffer:
    """`move` is the move to mark, and `undo` how many moves to take back first."""

    def __init__(self, app: App, run: Run[Any], solution: list[Move] | None) -> None:
        self.move: Move | None = None
        self.undo = 0
        self.words: Words = ""
        self._app, self._run, self._solution = app, run, solution
        self._last: Hint | None = None

    def ask(self, free: bool = False) -> None:
        """A free hint, such as a video buys, is not counted against the stars."""

        def tell(found: bool) -> None:
            if found and not free:
                self.charge()
            self._app.effects.sound("hint", optional=True)
            self._app.effects.announce(self.words)

        self.words = _THINKING
        self._app.start_work(self.find(), tell)

    def find(self) -> Generator[None, None, bool]:
        """Long work that sets `move`, `undo` and `words`, and says whether it found a way."""
        hint = yield from find_hint(self._run, self._solution, self._last)
        if hint is None:
            self.words = _NONE_FOUND
        else:
            self._last, self.move, self.undo = hint, hint.move, hint.undo
            self.words = _GO_BACK.format(count=hint.undo) if hint.undo else _FOLLOW
        return hint is not None

    def charge(self) -> None:
        """Count a hint against the stars."""
        self._run.notes["hints"] = self._run.notes.get("hints", 0) + 1
        self._run.touch()

    def go_back_to_a_win(self, undo: Handler) -> None:
        """Take back as many moves as a win needs, and then mark the next for free."""

        def go_back(found: bool) -> None:
            undo(max(1, self.undo))
            self.ask(free=True)

        self.words = _THINKING
        self._app.start_work(self.find(), go_back)

    def withdraw(self) -> None:
        """The position has changed."""
        if self.words is _THINKING:
            self._app.cancel_work()
        self.move, self.undo, self.words = None, 0, ""
