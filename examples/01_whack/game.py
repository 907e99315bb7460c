"""Whack: a real-time game. Python wakes only when a mole comes or goes."""

from minicade.core.app import App
from minicade.core.effects import Tone
from minicade.core.game import Game
from minicade.core.run import Run
from minicade.core.screen import Screen
from minicade.core.text import Text
from minicade.core.theme import Theme

from .rules import Field, WhackRules
from .screens import Play, Title, new_game


class Whack(Game):
    id = "whack"
    title = Text("Whack", "打地鼠")
    blurb = Text("Tap each mole before it hides.", "趁地鼠躲起来之前点中它。")
    rules = WhackRules()
    tools = ".tools"
    theme = Theme(ground="#a8d977", panel="#fffbea", ink="#33401f", soft_ink="#4c5c33",
                  accent="#b4491b", button="#fffbea", lip=4, font="round")  # fmt: skip
    sounds = {
        "hit": [Tone("square", 330, 90, to_hz=660, volume=0.1)],
        "miss": [Tone("sine", 180, 160, to_hz=110)],
    }

    def home(self, app: App) -> Screen:
        return Title(app)

    def resume(self, app: App, run: Run[Field]) -> Screen:
        return Play(app, run)

    def open_level(self, app: App, level_id: str) -> Screen:
        return new_game(app, int(level_id))


GAME = Whack()
