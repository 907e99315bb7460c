"""Pipe Rotate, as the shell sees it."""

from minicade.core.app import App
from minicade.core.rules import Json
from minicade.core.text import Text, Words
from minicade.core.theme import Theme
from minicade.kit.level_game import LevelGame

from .progress.campaign import PipesCampaign
from .rules import PipesRules
from .screens.editor import Editor
from .screens.ending import Ending
from .screens.feedback import SOUNDS
from .screens.level_map import Map
from .screens.lobby import Daily, Lobby
from .screens.play import Play
from .screens.routes import PipesRoutes
from .screens.title import Title
from .screens.tutorial import Tutorial


class PipeRotate(LevelGame):
    id = "pipes"
    title = Text("Pipe Rotate", "转管道")
    blurb = Text("Turn the pipes before the water gets there.", "赶在水流之前，把管道转通。")
    rules = PipesRules()
    theme = Theme(
        ground="#061122",
        panel="#13223b",
        ink="#eef6ff",
        accent="#00d4ff",
        radius=14,
        font="block",
        # The font's Chinese is too narrow to read at a glance, except in large headings.
        font_characters="过关此路不通时间到水渠成",
        font_scans_texts=False,
    )
    sounds = SOUNDS
    tools = ".tools.game_tools"
    arcade_order = 2
    rankings = ()
    campaign = PipesCampaign
    routes = PipesRoutes
    screens = {
        "title": Title,
        "levels": Map,
        "play": Play,
        "tutorial": Tutorial,
        "daily": Daily,
        "lobby": Lobby,
        "ending": Ending,
        "editor": Editor,
    }

    def describe_share(self, app: App, payload: Json) -> Words | None:
        level = self.routes_of(app).campaign.shared_level(payload)
        return level.title or super().describe_share(app, payload)


GAME = PipeRotate()
