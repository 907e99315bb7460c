"""Look at any past morning, and go on from there."""

from minicade.core.scene import Handler, Node, text
from minicade.core.screen import Screen
from minicade.core.stage import CENTRE
from minicade.core.text import Text, join

from ..rules.weather import season
from ..sitting import Sitting
from ..wording.names import NAMES, REWIND
from .drawing.board import Board
from .drawing.ground import BOARD_HEIGHT
from .drawing.look import CREAM, INK, SAGE
from .drawing.paper import paper
from .drawing.parts import card, day_slider, shrunk, waiting

_MORNING = Text("The morning of day {day}", "第 {day} 天清晨")
_GO = Text("Go on from here", "从这里继续")
_WARNING = Text("All that came after will be undone.", "此后发生的一切都会撤销。")


class RewindScreen(Screen):
    def __init__(self, sitting: Sitting, back: Handler) -> None:
        super().__init__(sitting.app)
        self._sitting = sitting
        self._back = back
        self._board = Board()
        played, acts = sitting.pond.days_played, sitting.pond.acts
        acted_today = bool(acts) and acts[-1][0] == played
        self._latest = played if acted_today else max(0, played - 1)
        self._morning = self._latest
        self._ready = False

    def on_show(self) -> None:
        self.app.start_work(self._sitting.recall(), self._recalled)

    def _recalled(self, _: None) -> None:
        self._ready = True

    def _choose(self, morning: int) -> None:
        self._morning = morning

    def _go(self) -> None:
        self._ready = False
        self.app.start_work(self._sitting.rewind(self._morning), lambda _: self._back())

    def view(self) -> list[Node | None]:
        app, level = self.app, self._sitting.pond.level
        frame: list[Node | None] = [paper(app), app.ui.top_bar(REWIND, self._back, INK)]
        if not self._ready:
            return frame + [waiting(app)]
        day = level.first_day + self._morning
        time_of_year = season(level.laws, day)
        date = join(" · ", [_MORNING.format(day=day), NAMES[time_of_year]])
        top, bottom = app.stage.top + 68, app.stage.bottom - 202
        pond = self._board.draw(self._sitting.mornings[self._morning], time_of_year)
        controls = [
            text(date, 17, y=26, width=330, bold=True, fill=CREAM),
            day_slider(app, date, self._morning, 0, self._latest, 68, self._choose),
            text(_WARNING, 13, y=105, width=330, fill=SAGE),
            app.ui.button("go-on", _GO, 0, 146, self._go, 340, 48, primary=True),
        ]
        return frame + [
            shrunk(pond, CENTRE, (top + bottom) / 2, min(1, (bottom - top) / BOARD_HEIGHT)),
            card(184, controls, bottom + 8, "controls"),
        ]
