"""Hex Trails, as the shell sees it."""

from minicade.core.app import App
from minicade.core.rules import Json
from minicade.core.text import Text, Words, listing
from minicade.core.theme import Theme
from minicade.kit.campaign import Campaign
from minicade.kit.level_game import LevelGame
from minicade.kit.routes import Routes, Screens

from . import words
from .campaign import DAILY_RANKING, HexCampaign
from .music import MUSIC, SOUNDS
from .rules import HexRules
from .rules.packing import unpack
from .screens.drawing.look import Look
from .screens.editor.screen import HexEditor
from .screens.menus import HexDaily, HexEnding, HexMap, HexTitle
from .screens.play import HexPlay


class HexRoutes(Routes):
    def __init__(self, app: App, campaign: Campaign, screens: Screens) -> None:
        super().__init__(app, campaign, screens)
        Look(app).apply()  # it is content, so a designer's art reaches every screen and dialog


class HexTrails(LevelGame):
    id = "hex"
    title = words.TITLE
    blurb = Text(
        "Slide arrow tiles off the board in as few moves as you can.",
        "用最少的步数，把箭头棋子滑出棋盘。",
    )
    rules = HexRules()
    # The page's colours until the content's tokens arrive.
    theme = Theme(ground="#e2ddd2", panel="#f8f5ee", ink="#32354a", accent="#2563d9", font="round")
    music = MUSIC
    sounds = SOUNDS
    tools = ".tools.game_tools"
    arcade_order = 3
    rankings = (DAILY_RANKING,)
    campaign = HexCampaign
    routes = HexRoutes
    screens = {
        "title": HexTitle,
        "levels": HexMap,
        "play": HexPlay,
        "daily": HexDaily,
        "ending": HexEnding,
        "editor": HexEditor,
    }

    def describe_share(self, app: App, payload: Json) -> Words:
        level = self.routes_of(app).campaign.shared_level(payload)
        tiles = words.TILES.format(count=len(unpack(level.data, trusted=True).tiles))
        return listing(tiles, words.par(level))


GAME = HexTrails()
