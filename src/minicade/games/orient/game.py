"""Orienteer, as the shell sees it."""

from typing import Any

from minicade.core.app import App
from minicade.core.checks import BadLevel
from minicade.core.game import Game
from minicade.core.rules import Json
from minicade.core.run import Run
from minicade.core.screen import Screen
from minicade.core.share import BadShare
from minicade.core.text import Text, Words
from minicade.core.theme import Theme

from .mode import MODES, Mode
from .presentation.feedback import SOUNDS
from .rules.book import OrientRules
from .screens.briefing import Briefing
from .screens.editor import Editor
from .screens.home import Home
from .screens.practice import practice_level
from .screens.result import Result
from .screens.running import Running
from .screens.sensors import Gps, Sensor, Simulated

PRACTICE = "practice-"


class Orienteer(Game):
    """`Orienteer(MODES + [your_mode])` is the game with one more mode."""

    id = "orient"
    title = Text("Orienteer", "定向跑")
    blurb = Text("Outdoor games for your phone's GPS.", "带上手机，到户外用 GPS 来玩。")
    theme = Theme(
        ground="#f6f3e6",
        panel="#fffdf6",
        ink="#1d2f26",
        soft_ink="#5a665e",
        accent="#cf4d0a",
        button="#ebe7d3",
        radius=12,
    )
    rules: OrientRules
    sounds = SOUNDS
    features = ("map", "location", "tracks", "qr")
    tools = ".tools.game_tools"
    arcade_order = 5

    def __init__(self, modes: list[Mode]) -> None:
        self.modes = modes
        self.rules = OrientRules({mode.name: mode.plugin for mode in modes})

    def mode(self, name: str) -> Mode:
        """The mode of that name, or else the first."""
        return ([mode for mode in self.modes if mode.name == name] + self.modes)[0]

    def title_of(self, level: Json) -> Words:
        return level.get("name") or self.mode(level["mode"]).title

    def home(self, app: App) -> Screen:
        return Home(app)

    def briefing(self, app: App, level: Json, record: str | None = None) -> Screen:
        return Briefing(app, level, record)

    def editor(self, app: App, level: Json, record: str | None = None) -> Screen:
        return Editor(app, level, record)

    def resume(self, app: App, run: Run[Any]) -> Screen:
        state = run.state
        if state.is_over():
            return Result(app, run)
        sensor: Sensor = Gps(app, state.timing.now)
        if run.notes["sensor"] == Simulated.name:
            sensor = Simulated(app, state.course.plane, state.telemetry.at, state.timing.now)
        return Running(app, run, sensor)

    def open_level(self, app: App, level_id: str) -> Screen:
        if level_id in app.content["courses"]:
            return Briefing(app, app.content["courses"][level_id])
        return Briefing(app, practice_level(self.mode(level_id[len(PRACTICE) :])))

    def open_share(self, app: App, payload: Json) -> Screen:
        try:
            return Briefing(app, payload)
        except BadLevel as error:
            raise BadShare(error.reason) from None


GAME = Orienteer(MODES)
