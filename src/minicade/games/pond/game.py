"""Pond, as the shell sees it."""

from minicade.core.app import App
from minicade.core.checks import BadLevel
from minicade.core.game import Game
from minicade.core.rules import Json
from minicade.core.run import Run
from minicade.core.screen import Screen
from minicade.core.share import BadShare

from .places import Places
from .rules import PondRules
from .rules.level import RULE_FIELDS, read_level
from .rules.state import Pond
from .screens.drawing.look import THEME
from .screens.home import HomeScreen
from .sounds import SOUNDS
from .wording import names as words


class PondGame(Game):
    id = "pond"
    title = words.TITLE
    blurb = words.BLURB
    rules = PondRules()
    theme = THEME
    sounds = SOUNDS
    tools = ".tools.game_tools"
    arcade_order = 4

    def home(self, app: App) -> Screen:
        return HomeScreen(Places(app))

    def resume(self, app: App, run: Run[Pond]) -> Screen:
        return self.home(app) if run.notes["away"] else Places(app).resumed(run)

    def open_level(self, app: App, level_id: str) -> Screen:
        places = Places(app)
        found = [level for level in places.levels if level["id"] == level_id]
        return places.new_pond(found[0] if found else places.sandbox_level(1))

    def open_share(self, app: App, payload: Json) -> Screen:
        try:
            read_level(payload)
        except BadLevel as error:
            raise BadShare(error.reason) from None
        level = {name: payload[name] for name in RULE_FIELDS if name in payload}
        return Places(app).new_pond(level, shared=True)


GAME = PondGame()
