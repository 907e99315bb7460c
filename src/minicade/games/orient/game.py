"""Orienteer, as the shell sees it."""

from typing import Any

from minicade.core.app import App
from minicade.core.checks import BadLevel
from minicade.core.rules import Json
from minicade.core.run import Run
from minicade.core.scene import Node
from minicade.core.screen import Screen
from minicade.core.share import BadShare
from minicade.core.text import Text, Words
from minicade.core.theme import Theme

from .mode import MODES, Mode
from .presentation.feedback import SOUNDS
from .presentation.sketch import sketch
from .presentation.symbols import FOREST
from .rules import OrientRules
from .rules.course_id import course_id
from .rules.level import read_level
from .rules.result_format import is_result
from .screens.base import INK, PAPER, SOFT_INK, OrientGame
from .screens.briefing import Briefing
from .screens.editor.editor import Editor, new_course
from .screens.home import Home
from .screens.library import Library
from .screens.locating import Locating
from .screens.practice import practice_level
from .screens.quick_start import QuickBriefing
from .screens.results.overviews import AllLists, MyRuns
from .screens.results.result import ResultPage
from .screens.results.standings import Standings, receive_result
from .screens.run.running import Running
from .stores.challenges import keep_challenge
from .stores.past_runs import finished

PRACTICE = "practice-"


class Orienteer(OrientGame):
    """`Orienteer(MODES + [your_mode])` is the game with one more mode."""

    id = "orient"
    title = Text("Orienteer", "定向跑")
    blurb = Text("Outdoor games for your phone's GPS.", "带上手机，到户外用 GPS 来玩。")
    theme = Theme(
        ground=FOREST,
        panel=PAPER,
        ink=INK,
        soft_ink=SOFT_INK,
        accent="#cf4d0a",
        button="#ebe7d3",
        radius=12,
        font="serif",
    )
    sounds = SOUNDS
    features = ("map", "location", "tracks", "qr")
    tools = ".tools.game_tools"
    arcade_order = 5
    screens = {
        "home": Home,
        "courses": Library,
        "locating": Locating,
        "briefing": Briefing,
        "quick": QuickBriefing,
        "editor": Editor,
        "new": new_course,
        "running": Running,
        "result": ResultPage,
        "runs": MyRuns,
        "lists": AllLists,
        "list": Standings,
        "receive": receive_result,
    }

    def __init__(self, modes: list[Mode]) -> None:
        self.modes = modes
        self.rules = OrientRules({mode.name: mode.plugin for mode in modes})

    def home(self, app: App) -> Screen:
        return Home(app)

    def cover_art(self, app: App) -> Node:
        return sketch(read_level(practice_level(self.modes[0])))

    def resume(self, app: App, run: Run[Any]) -> Screen:
        return ResultPage(app, finished(run)) if run.state.is_over() else Running(app, run)

    def open_level(self, app: App, level_id: str) -> Screen:
        if level_id in app.content["courses"]:
            return Briefing(app, app.content["courses"][level_id])
        return Briefing(app, practice_level(self.mode(level_id[len(PRACTICE) :])))

    def open_share(self, app: App, payload: Json) -> Screen:
        try:
            if is_result(payload):
                return receive_result(app, payload)
            keep_challenge(app, course_id(read_level(payload)))
            return Briefing(app, payload)
        except BadLevel as error:
            raise BadShare(error.reason) from None

    def describe_share(self, app: App, payload: Json) -> Words | None:
        return None if is_result(payload) else self.title_of(payload)


GAME = Orienteer(MODES)
