"""City Cats, as the shell sees it."""

from minicade.core.app import App
from minicade.core.rules import Json
from minicade.core.screen import Screen
from minicade.core.text import Words
from minicade.kit.level_game import LevelGame

from . import words
from .campaign import CatsCampaign
from .music import MUSIC, SOUNDS
from .rules import CatsRules
from .screens.city import CityScreen
from .screens.fridge import FridgeScreen
from .screens.journey import JourneyScreen
from .screens.loading import LoadingScreen
from .screens.look import THEME
from .screens.menus import CatsDaily, CatsEnding, CatsTitle
from .screens.passport import PassportScreen
from .screens.play import TableScreen
from .screens.postcard import PostcardScreen
from .screens.routes import CatsRoutes


class CityCats(LevelGame):
    id = "cats"
    title = words.TITLE
    blurb = words.BLURB
    rules = CatsRules()
    theme = THEME
    music = MUSIC
    sounds = SOUNDS
    tools = ".tools.game_tools"
    arcade_order = 1
    campaign = CatsCampaign
    routes = CatsRoutes
    screens = {
        "title": CatsTitle,
        "levels": JourneyScreen,
        "city": CityScreen,
        "loading": LoadingScreen,
        "play": TableScreen,
        "postcard": PostcardScreen,
        "passport": PassportScreen,
        "fridge": FridgeScreen,
        "daily": CatsDaily,
        "ending": CatsEnding,
    }

    def open_level(self, app: App, level_id: str) -> Screen:
        """`CITY-N` names a city's Nth level, whatever id its pack gives that."""
        levels = self.routes_of(app).campaign.levels
        ids = {f"{level.extra['city']}-{level.extra['level']}": level.id for level in levels}
        return super().open_level(app, ids.get(level_id, level_id))

    def describe_share(self, app: App, payload: Json) -> Words:
        campaign = self.routes_of(app).campaign
        return campaign.title(campaign.shared_level(payload))


GAME = CityCats()
