"""Wait for a first usable position, to lay out or set a course there."""

from minicade.core.app import App
from minicade.core.layout import column, fit
from minicade.core.rules import Move
from minicade.core.scene import Node, circle, group, motion, text
from minicade.core.text import Text, Words

from .base import INK, OrientPage, card, go, paragraph, symbol
from .gps import NO_SIGNAL, RETRY, SEARCHING, Gps, vague
from .map.symbols import BLUE, DESK, RUNNER
from .modes.mode import Mode
from .practice import PARK

_TITLE = Text("Where are you?", "你在哪里？")
_ASKING = Text(
    "Allow location when the browser asks. It works best outdoors, under open sky.",
    "浏览器询问时请允许定位。在户外开阔处效果最好。",
)
_PARK = Text("Use the practice park", "改用练习公园")
# A few beats, and then rest: the wait for a signal may be long.
_PULSE = motion(6000, "in_out", scale=[0.3, None] * 4)


class Locating(OrientPage):
    """It goes on to the screen named `then`, which gets the mode and the place."""

    def __init__(self, app: App, then: str, mode: Mode) -> None:
        super().__init__(app)
        self._then, self._mode = then, mode
        self._gps = Gps(app)
        self._accuracy = 0.0

    def on_show(self) -> None:
        self._gps.start(self._on_fix)

    def on_leave(self) -> None:
        self._gps.stop()

    def title(self) -> Words:
        return _TITLE

    def body(self, width: float, height: float) -> Node:
        ui, trouble, blocked = self.ui, self._gps.trouble, self._gps.blocked()
        waiting = NO_SIGNAL if trouble else vague(self._accuracy)
        search = group([circle(60, fill=BLUE + "30", enter=_PULSE), group(RUNNER, scale=1.5)])
        retry = ui.button("retry", RETRY, tap=self.on_show, w=290, primary=True)
        content = column(
            symbol("hazard", 3) if blocked else search,
            None if blocked else text(SEARCHING, 19, bold=True, fill=INK),
            paragraph(self.app, blocked or waiting or _ASKING, 16, 290, key="why"),
            retry if blocked else None,
            ui.button("park", _PARK, tap=lambda: self._arrive(*PARK), w=290, symbol=DESK),
            gap=16,
        )
        return fit(card(content, 340, padding=24), width, height)

    def _on_fix(self, fix: Move) -> None:
        self._accuracy = fix[4]
        if vague(self._accuracy) is None:
            self._arrive(fix[2], fix[3])

    def _arrive(self, lat: float, lon: float) -> None:
        go(self.app, self._then, self._mode, (lat, lon))
