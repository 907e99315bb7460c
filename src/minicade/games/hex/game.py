"""Hex Trails, as the shell sees it."""

from typing import Any

from minicade.core.app import App
from minicade.core.game import Game
from minicade.core.rules import Json
from minicade.core.run import Run
from minicade.core.screen import Screen
from minicade.core.text import Text
from minicade.core.theme import Theme

from .captions import TITLE
from .editor_screen import EditorScreen
from .feedback import SOUNDS
from .levels_screen import LevelsScreen
from .play_screen import PlayScreen
from .puzzles import Puzzle, daily, numbered, shared
from .routes import Routes
from .rules import HexRules


class _Routes(Routes):
    def show_levels(self, app: App) -> None:
        app.go(LevelsScreen(app, self))

    def show_editor(self, app: App) -> None:
        app.go(EditorScreen(app, self))

    def play(self, app: App, puzzle: Puzzle) -> None:
        app.go(self.screen_for(app, puzzle))

    def screen_for(self, app: App, puzzle: Puzzle) -> Screen:
        run = app.run
        if run is None or run.ended or run.notes != puzzle.notes():
            run = app.start_run(puzzle.level(), puzzle.notes())
        return PlayScreen(app, self, run)


_ROUTES = _Routes()


class HexTrails(Game):
    id = "hex"
    title = TITLE
    blurb = Text(
        "Slide arrow tiles off the board in as few moves as you can.",
        "用最少的步数，把箭头棋子滑出棋盘。",
    )
    rules = HexRules()
    # The page's colours until the content's tokens arrive.
    theme = Theme(ground="#e2ddd2", panel="#f8f5ee", ink="#32354a", accent="#2563d9")
    sounds = SOUNDS
    tools = ".tools.game_tools"
    arcade_order = 3

    def home(self, app: App) -> Screen:
        return LevelsScreen(app, _ROUTES)

    def resume(self, app: App, run: Run[Any]) -> Screen:
        puzzle = Puzzle(*run.notes)
        if puzzle.source != "level":
            return PlayScreen(app, _ROUTES, run)
        # A designer may have changed or removed the level since.
        if int(puzzle.name) > len(app.content["levels"]):
            run.end()
            return self.home(app)
        return self.open_level(app, puzzle.name)

    def open_level(self, app: App, level_id: str) -> Screen:
        puzzle = daily(app) if level_id == "daily" else numbered(app, int(level_id))
        return _ROUTES.screen_for(app, puzzle)

    def open_share(self, app: App, payload: Json) -> Screen:
        return _ROUTES.screen_for(app, shared(payload))


GAME = HexTrails()
