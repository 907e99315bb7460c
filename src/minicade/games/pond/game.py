"""Pond, as the shell sees it."""

from minicade.core.app import App
from minicade.core.checks import BadLevel
from minicade.core.game import Game
from minicade.core.rules import Json
from minicade.core.run import Run
from minicade.core.screen import Screen
from minicade.core.share import BadShare
from minicade.games.pond import words
from minicade.games.pond.level import RULE_FIELDS, read_level
from minicade.games.pond.look import THEME
from minicade.games.pond.places import Places
from minicade.games.pond.rules import PondRules
from minicade.games.pond.screens.home import HomeScreen
from minicade.games.pond.sounds import SOUNDS
from minicade.games.pond.state import Pond


class PondGame(Game):
    id = "pond"
    title = words.TITLE
    blurb = words.BLURB
    rules = PondRules()
    theme = THEME
    sounds = SOUNDS
    tools = "minicade.studio.pond.tools"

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
