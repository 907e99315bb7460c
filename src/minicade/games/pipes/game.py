"""Pipe Rotate, as the shell sees it."""

from minicade.core.app import App
from minicade.core.checks import BadLevel
from minicade.core.game import Game
from minicade.core.rules import Json
from minicade.core.run import Run
from minicade.core.screen import Screen
from minicade.core.share import BadShare
from minicade.core.text import Text
from minicade.core.theme import Theme

from .attempt import Attempt
from .level_file import read_level
from .records import Records
from .rules import PipesRules
from .screens.campaign import CampaignScreen, campaign_level
from .screens.editor import TrialScreen
from .screens.home import HomeScreen
from .screens.lobby import CANNOT_PLAY, LobbyScreen, SingleScreen
from .sounds import SOUNDS

_PLAY_SCREENS = {"campaign": CampaignScreen, "single": SingleScreen, "trial": TrialScreen}


class PipeRotate(Game):
    id = "pipes"
    title = Text("Pipe Rotate", "转管道")
    blurb = Text("Turn the pipes before the water gets there.", "赶在水流之前，把管道转通。")
    rules = PipesRules()
    theme = Theme(ground="#061122", panel="#13223b", ink="#eef6ff", accent="#00d4ff")
    sounds = SOUNDS
    tools = ".tools.game_tools"
    arcade_order = 2

    def home(self, app: App) -> Screen:
        return HomeScreen(app)

    def resume(self, app: App, run: Run[Attempt]) -> Screen:
        return _PLAY_SCREENS[run.notes["kind"]](app, run)

    def open_level(self, app: App, level_id: str) -> Screen:
        ids = [level["id"] for level in app.content["levels"]]
        return campaign_level(app, ids.index(level_id), Records(app.saves).mode())

    def open_share(self, app: App, payload: Json) -> Screen:
        try:
            return LobbyScreen(app, None, read_level(payload))
        except BadLevel as error:
            raise BadShare(CANNOT_PLAY.format(cause=error.reason)) from None


GAME = PipeRotate()
