"""The ways between City Cats' screens. A city's package is loaded before any screen needs it."""

from collections.abc import Callable
from typing import Any

from minicade.core.run import Run
from minicade.core.screen import Screen
from minicade.kit.level import Level
from minicade.kit.routes import Routes

from ..campaign import CatsCampaign
from ..world import City


class CatsRoutes(Routes):
    campaign: CatsCampaign

    def once_loaded(self, city: City, screen: Callable[[], Screen]) -> Screen:
        return screen() if city.id in self.app.packages else self.screen("loading", city, screen)

    def visit(self, name: str, city: City, *arguments: Any) -> None:
        """Go to a screen about one city."""
        self.app.go(self.once_loaded(city, lambda: self.screen(name, city, *arguments)))

    def level_screen(self, level: Level, afresh: bool = False) -> Screen:
        city = self.campaign.city(level)
        return self.once_loaded(city, lambda: Routes.level_screen(self, level, afresh))

    def run_screen(self, level: Level, run: Run[Any]) -> Screen:
        city = self.campaign.city(level)
        return self.once_loaded(city, lambda: Routes.run_screen(self, level, run))

    def parent_screen(self, level: Level) -> Screen:
        if level.kind == "level":
            return self.screen("city", self.campaign.city(level))
        return self.screen("daily" if level.kind == "daily" else "title")

    def current_city(self) -> City:
        """Where the player has got to."""
        level = self.unfinished()
        if level is None or level.kind != "level":
            level = self.campaign.next_level()
        return self.campaign.city(level) if level else self.campaign.world.cities[-1]
