"""Wait for a first usable position."""

from collections.abc import Callable

from minicade.core.app import App
from minicade.core.rules import Move
from minicade.core.scene import Node, circle, group, motion, text
from minicade.core.screen import Screen
from minicade.core.stage import CENTRE
from minicade.core.text import Text

from ..presentation.symbols import BLUE, RUNNER
from . import signal
from .base import DESK, WHITE, OrientScreen, symbol
from .practice import PARK
from .sensors import Gps

_TITLE = Text("Where are you?", "你在哪里？")
_ASKING = Text(
    "Allow location when the browser asks. It works best outdoors, under open sky.",
    "浏览器询问时请允许定位。在户外开阔处效果最好。",
)
_NO_SIGNAL = Text(
    "There is no signal yet. Check that location is switched on, and go outdoors.",
    "还没有信号。请确认已打开定位，并走到户外。",
)
_PARK = Text("Use the practice park", "改用练习公园")
_WAVE = motion(1600, scale=[0.2, 1], alpha=[1, 0])


class Locating(OrientScreen):
    def __init__(self, app: App, then: Callable[[float, float], Screen]) -> None:
        super().__init__(app)
        self._then = then
        self._gps = Gps(app)
        self._accuracy = 0.0

    def on_show(self) -> None:
        self._gps.start(self._on_fix)

    def on_leave(self) -> None:
        self._gps.stop()

    def view(self) -> list[Node | None]:
        ui, trouble = self.ui, self._gps.trouble
        blocked = signal.blocked(trouble)
        words = blocked or signal.vague(self._accuracy) or (_NO_SIGNAL if trouble else _ASKING)
        search = [
            circle(64, fill=BLUE + "30", loop=_WAVE),
            group(RUNNER, scale=1.5),
            text(signal.SEARCHING, 19, y=86, bold=True, fill=ui.theme.ink),
        ]
        content = [
            symbol("hazard", 0, -70, 3.4) if blocked else group(search, y=-130),
            text(words, 16, key="why", y=34, width=320, lines=6, fill=ui.theme.ink),
            ui.button("retry", signal.RETRY, 0, 140, self.on_show, 300, primary=True)
            if blocked
            else None,
            ui.button("park", _PARK, 0, 204, lambda: self._arrive(*PARK), 300, symbol=DESK),
        ]
        return [
            ui.backdrop(),
            self.header(),
            ui.top_bar(_TITLE, self.go_home, WHITE),
            group(content, x=CENTRE, y=self.app.stage.middle),
        ]

    def _on_fix(self, fix: Move) -> None:
        self._accuracy = fix[4]
        if signal.vague(self._accuracy) is None:
            self._arrive(fix[2], fix[3])

    def _arrive(self, lat: float, lon: float) -> None:
        self.app.go(self._then(lat, lon))
