"""What Pond's pages share."""

from minicade.core.scene import Node
from minicade.kit.page import Page

from ..routes import PondRoutes
from ..session import PlaySession
from .drawing.sky import shore


class PondPage(Page):
    def __init__(self, routes: PondRoutes) -> None:
        super().__init__(routes.app)
        self.routes = routes

    def backdrop(self) -> Node:
        return shore(self.app)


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
