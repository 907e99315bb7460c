"""A page of a game of levels."""

from minicade.core.scene import Node
from minicade.kit.page import Page
from minicade.kit.routes import Routes


class RoutedPage(Page):
    """A `Page` for a `LevelGame`'s `screens`, with its `routes` and their backdrop."""

    def __init__(self, routes: Routes) -> None:
        super().__init__(routes.app)
        self.routes = routes

    def backdrop(self) -> Node:
        return self.routes.backdrop()
