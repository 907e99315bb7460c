"""A game of levels, which gets its menus, progress, daily and sharing from the kit."""

from typing import Any

from minicade.core.app import App
from minicade.core.game import Game
from minicade.core.ranking import Ranking
from minicade.core.rules import Json
from minicade.core.run import Run
from minicade.core.scene import Node
from minicade.core.screen import Screen
from minicade.kit.campaign import STAR_RANKING, Campaign
from minicade.kit.daily import DailyScreen
from minicade.kit.ending import EndingScreen
from minicade.kit.level_map import LevelMap
from minicade.kit.routes import Routes, Screens
from minicade.kit.title import TitlePage, TitleScreen

_SCREENS: Screens = {
    "title": TitleScreen,
    "levels": LevelMap,
    "daily": DailyScreen,
    "ending": EndingScreen,
}


class LevelGame(Game):
    """`screens` must name a "play" screen. It may add "editor" or any other, or replace one."""

    screens: Screens = {}
    campaign = Campaign
    routes = Routes
    rankings: tuple[Ranking, ...] = (STAR_RANKING,)
    _routes: Routes | None = None

    def routes_of(self, app: App) -> Routes:
        if self._routes is None or self._routes.app is not app:
            self._routes = self.routes(app, self.campaign(app), _SCREENS | self.screens)
        return self._routes

    def home(self, app: App) -> Screen:
        return self.routes_of(app).screen("title")

    def resume(self, app: App, run: Run[Any]) -> Screen:
        routes = self.routes_of(app)
        level = routes.campaign.level_of(run)
        if run.slot != level.slot:  # it was saved before the game used the kit
            run.slot = level.slot
            run.touch()
        if run.notes.get("away"):
            return self.home(app)
        changed = level.data is not None and level.data != run.level
        if changed and not run.log:  # a designer has edited the level that is on the screen
            return routes.level_screen(level)
        return routes.run_screen(level, run)

    def open_level(self, app: App, level_id: str) -> Screen:
        routes = self.routes_of(app)
        campaign = routes.campaign
        is_daily = level_id == "daily" and campaign.has_daily()
        level = campaign.find(level_id) or (campaign.daily(app.today) if is_daily else None)
        return self.home(app) if level is None else routes.level_screen(level)

    def cover_art(self, app: App) -> Node | None:
        title = self.routes_of(app).screen("title")
        return title.logo() if isinstance(title, TitlePage) else None

    def open_share(self, app: App, payload: Json) -> Screen:
        routes = self.routes_of(app)
        return routes.level_screen(routes.campaign.shared_level(payload))
