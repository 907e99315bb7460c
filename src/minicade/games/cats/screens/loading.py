"""Wait for a city's package, and offer to try again if it does not come."""

from collections.abc import Callable

from minicade.core.layout import column
from minicade.core.rules import Json
from minicade.core.scene import Node, group, image, motion
from minicade.core.screen import Screen

from .. import words
from ..world import City
from .look import card, heading
from .page import CityPage
from .routes import CatsRoutes
from .tray import progress_bar

# A package that is already on the device comes before this shows.
_IF_SLOW = motion(200, delay=250, essential=True, alpha=[0, None])


class LoadingScreen(CityPage):
    def __init__(self, routes: CatsRoutes, city: City, then: Callable[[], Screen]) -> None:
        super().__init__(routes, city)
        self._then = then
        self._share: float | None = 0  # None once it has failed

    def on_show(self) -> None:
        self._share = 0
        self.app.load_package(self.city.id, self._loaded, self._fail, self._advance)

    def body(self, width: float, height: float) -> Node:
        if self._share is None:
            message = words.LOAD_FAILED
            state = self.app.ui.button("retry", words.RETRY, tap=self.on_show, primary=True)
        else:
            message = words.LOADING
            state = progress_bar(self._share, 240, image("plane", 40, 40))
        panel = column(heading(message.format(city=self.city.name), 20, 270), state, gap=20)
        return group([card(panel, 24)], enter=_IF_SLOW)

    def _loaded(self, data: Json) -> None:
        if self.app.screen is self:
            self.app.go(self._then())

    def _fail(self, reason: str) -> None:
        self._share = None

    def _advance(self, share: float) -> None:
        self._share = share
