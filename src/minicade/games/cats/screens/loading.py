"""Wait for a city's package, and offer to try again if it does not come."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from minicade.core.rules import InvalidLevel, Json
from minicade.core.scene import Node, group, motion, rect, text
from minicade.core.screen import Screen
from minicade.core.share import DAMAGED
from minicade.core.stage import CENTRE

from .. import words
from ..atlas import City
from ..look import THEME, card
from .page import Page

if TYPE_CHECKING:
    from ..trip import Trip

# A package that is already on the device comes before this shows.
_IF_SLOW = motion(200, delay=250, essential=True, alpha=[0, None])


class LoadingScreen(Page):
    def __init__(self, trip: Trip, city: City, then: Callable[[], Screen]) -> None:
        super().__init__(trip)
        self._city = city
        self._then = then
        self._share = 0.0
        self._failed = False

    def on_show(self) -> None:
        self._share, self._failed = 0.0, False
        self.app.load_package(self._city.id, self._loaded, self._fail, self._advance)

    def view(self) -> list[Node | None]:
        ui, city = self.app.ui, self._city
        message = words.LOAD_FAILED if self._failed else words.LOADING
        panel = [
            card(310, 160),
            text(message.format(city=city.name), 18, y=-34, width=270, bold=True, fill=THEME.ink),
        ]
        if self._failed:
            panel.append(ui.button("retry", words.RETRY, 0, 28, self.on_show, primary=True))
        else:
            done = 14 + 226 * self._share
            panel.append(rect(240, 14, y=28, radius=7, fill=THEME.button))
            panel.append(
                rect(done, 14, x=done / 2 - 120, y=28, radius=7, fill=THEME.accent, tween=150)
            )
        return [
            self.sky(city.colour, []),
            group([ui.top_bar("", self.trip.home)], enter=_IF_SLOW),
            group(panel, x=CENTRE, y=self.app.stage.middle, enter=_IF_SLOW),
        ]

    def _loaded(self, data: Json) -> None:
        if self.app.screen is not self:
            return
        try:
            self.app.go(self._then())
        except InvalidLevel:
            self.trip.home()
            self.app.notify(DAMAGED)

    def _fail(self, reason: str) -> None:
        self._failed = True

    def _advance(self, share: float) -> None:
        self._share = share
