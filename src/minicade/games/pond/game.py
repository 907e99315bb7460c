"""Pond, as the shell sees it."""

from minicade.core.app import App
from minicade.core.rules import Json
from minicade.core.screen import Screen
from minicade.core.text import Words
from minicade.kit.level_game import LevelGame

from .campaign import SANDBOX_ID, PondCampaign, name_of, sandbox
from .routes import PondRoutes
from .rules import PondRules
from .screens import menus
from .screens.drawing.look import THEME
from .sharing import read_shared
from .sounds import MUSIC, SOUNDS
from .wording.names import BLURB, TITLE


class _LazyRoutes(PondRoutes):
    def screen(self, name: str, *arguments: object) -> Screen:
        """The title shows sooner for not waiting until every screen is imported."""
        if name not in self.screens:
            from .screens.pond_screens import SCREENS

            self.screens = SCREENS | self.screens
        return super().screen(name, *arguments)


class PondGame(LevelGame):
    id = "pond"
    title = TITLE
    blurb = BLURB
    rules = PondRules()
    theme = THEME
    sounds = SOUNDS
    music = MUSIC
    tools = ".tools.game_tools"
    arcade_order = 4
    campaign = PondCampaign
    routes = _LazyRoutes
    screens = {
        "title": menus.PondTitle,
        "levels": menus.PondMap,
        "daily": menus.PondDaily,
        "ending": menus.PondEnding,
    }

    def open_level(self, app: App, level_id: str) -> Screen:
        if level_id == SANDBOX_ID:
            return self.routes_of(app).level_screen(sandbox(1))
        return super().open_level(app, level_id)

    def open_share(self, app: App, payload: Json) -> Screen:
        routes, kept = self.routes_of(app), read_shared(payload)
        if (kept.days or kept.acts) and kept.level.slot not in app.runs.slots():
            return routes.screen("kept", kept)
        return routes.level_screen(kept.level)

    def describe_share(self, app: App, payload: Json) -> Words | None:
        return name_of(read_shared(payload).level)


GAME = PondGame()
