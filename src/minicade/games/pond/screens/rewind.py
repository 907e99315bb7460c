"""Look at any past morning, and go on from there."""

from minicade.core.scene import Node, text
from minicade.core.text import Text, Words
from minicade.kit.controls import primary_control, text_button

from ..routes import PondRoutes
from ..session import PlaySession
from ..wording.names import REWIND
from .drawing.board import Board
from .drawing.look import SAGE
from .drawing.parts import WAITING, day_slider
from .pages import SessionPage

_MORNING = Text("The morning of day {day}", "第 {day} 天清晨")
_GO = Text("Go on from here", "从这里继续")
_WARNING = Text("All that came after will be undone.", "此后发生的一切都会撤销。")


class RewindScreen(SessionPage):
    def __init__(self, routes: PondRoutes, session: PlaySession) -> None:
        super().__init__(routes, session)
        played, acts = session.pond.days_played, session.pond.acts
        acted_today = bool(acts) and acts[-1][0] == played
        self._morning = self._latest = played if acted_today else max(0, played - 1)
        self._board = Board()

    def on_show(self) -> None:
        self.app.start_work(self.session.recall(), self.on_ready)

    def _choose(self, morning: int) -> None:
        self._morning = morning

    def _go(self) -> None:
        self.ready = False
        self.app.start_work(self.session.rewind(self._morning), lambda _: self.go_back())

    def title(self) -> Words:
        return REWIND

    def subtitle(self) -> Words:
        return _MORNING.format(day=self.session.pond.level.first_day + self._morning)

    def body(self, width: float, height: float) -> Node:
        mornings = self.session.mornings
        return self._board.fitted(mornings[self._morning], width, height) if self.ready else WAITING

    def below(self, width: float) -> list[Node | None]:
        go = primary_control("go-on", _GO, self._go if self.ready else None)
        return [
            day_slider(self.app, self.subtitle(), self._morning, self._latest, width, self._choose),
            text(_WARNING, 13, width=width, lines=2, fill=SAGE),
            text_button(self.app.ui, go, width),
        ]
