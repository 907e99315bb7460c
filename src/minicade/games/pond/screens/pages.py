"""What the pages about one pond share."""

from minicade.core.layout import fit
from minicade.core.scene import Node
from minicade.kit.page import Page

from ..routes import PondRoutes
from ..rules.state import Picture, Pond
from ..rules.weather import season
from ..session import PlaySession
from .drawing.board import Board
from .drawing.sky import shore

LARGEST = 1.8  # a pond's scale on a desktop


def still_pond(board: Board, picture: Picture, pond: Pond, width: float, height: float) -> Node:
    """A pond to look at, in the season of its morning."""
    return fit(board.draw(picture, season(pond.laws, picture.day + 1)), width, height, LARGEST)


class SessionPage(Page):
    """Back leads to the pond."""

    holds_run = True

    def __init__(self, routes: PondRoutes, session: PlaySession) -> None:
        super().__init__(routes.app)
        self.routes, self.session = routes, session
        self.ready = False  # whether its long work is done

    def on_ready(self, _: object) -> None:
        self.ready = True

    def backdrop(self) -> Node:
        return shore(self.app)

    def on_menu_share(self) -> None:
        self.routes.screen("play", self.session.level, self.session.run).on_menu_share()

    def go_back(self) -> None:
        self.routes.resume(self.session.run)
