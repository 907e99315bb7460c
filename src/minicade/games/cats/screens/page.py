"""What City Cats' own pages share."""

from minicade.core.scene import Node
from minicade.core.theme import ink_on
from minicade.kit.routed_page import RoutedPage

from ..world import City
from .look import THEME
from .routes import CatsRoutes
from .scenery import sky


class CatsPage(RoutedPage):
    routes: CatsRoutes

    def __init__(self, routes: CatsRoutes) -> None:
        super().__init__(routes)
        self.world = routes.campaign.world
        self.progress = routes.campaign.progress


class CityPage(CatsPage):
    """A page under one city's sky."""

    def __init__(self, routes: CatsRoutes, city: City) -> None:
        super().__init__(routes)
        self.city = city

    def title_ink(self) -> str:
        return ink_on(self.city.colour, THEME.ink)

    def backdrop(self) -> Node:
        stage, city = self.app.stage, self.city
        silhouettes = self.app.packages.get(city.id, {}).get("silhouettes", [])
        return self.memo.get("sky", stage, lambda: sky(stage, city.colour, silhouettes))
