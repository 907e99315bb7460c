"""What Pond's pages share."""

from minicade.kit.routed_page import RoutedPage

from ..routes import PondRoutes
from ..session import PlaySession


class PondPage(RoutedPage):
    routes: PondRoutes


class SessionPage(PondPage):
    """About the pond being played, to which Back leads."""

    holds_run = True
    ready = False  # whether its long work is done

    def __init__(self, routes: PondRoutes, session: PlaySession) -> None:
        super().__init__(routes)
        self.session = session

    def on_ready(self, _: object) -> None:
        self.ready = True

    def on_menu_share(self) -> None:
        self.routes.screen("play", self.session.level, self.session.run).on_menu_share()

    def go_back(self) -> None:
        self.routes.resume(self.session.run)
