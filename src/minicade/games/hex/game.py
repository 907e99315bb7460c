"""Hex Trails, as the shell sees it."""

from typing import Any

from minicade.core.app import App
from minicade.core.rules import Json
from minicade.core.text import Words, join
from minicade.core.theme import Theme
from minicade.kit.campaign import Campaign
from minicade.kit.level_game import LevelGame
from minicade.kit.routes import Routes

from . import words
from .campaign import DAILY_RANKING, HexCampaign, shared_level
from .music import MUSIC, SOUNDS
from .rules import HexRules
from .rules.packing import unpack
from .screens.drawing.look import Look
from .screens.editor.screen import HexEditor
from .screens.menus import HexDaily, HexEnding, HexMap, HexTitle
from .screens.play import HexPlay


class HexRoutes(Routes):
    def __init__(self, app: App, campaign: Campaign, screens: dict[str, Any]) -> None:
        super().__init__(app, campaign, screens)
        Look(app).apply()  # it is content, so a designer's art reaches every screen and dialog


class HexTrails(LevelGame):
    id = "hex"
    title = words.TITLE
    blurb = words.BLURB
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
        level = shared_level(payload)
        tiles = words.TILES.format(count=len(unpack(level.data).tiles))
        return join(" · ", [tiles, words.par(level)])


GAME = HexTrails()
