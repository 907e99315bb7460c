"""Pictures of a level and of a game on it, from the game's own screens."""

from copy import deepcopy
from dataclasses import dataclass
from typing import Any

from minicade.core.rules import Json, Move
from minicade.core.run import Run
from minicade.core.text import Language
from minicade.studio.driver import Driver
from minicade.studio.playtest.plan import Trial
from minicade.studio.playtest.report.scene_svg import SvgScenes
from minicade.studio.playtest.session import Playtest

VIEWPORT = [390, 680, 0, 0]

_EARLY_FRAMES = 6
_LAST_FRAMES = 5  # a loss is mostly decided near its end, so these moves are all shown


@dataclass(frozen=True)
class Frame:
    moves: int
    scene: int  # a part of the `SvgScenes`


class RunPictures:
    """Shows a run as `Game.resume` would after a reload."""

    def __init__(
        self, results: Playtest, trial: Trial, scenes: SvgScenes, language: Language
    ) -> None:
        self._game, self._scenes = results.source.game, scenes
        launch = {"level": trial.opens or trial.id, "viewport": VIEWPORT, "language": language}
        self._driver = Driver(self._game, results.content, None, unlockAll=True, **launch)
        opened = self._driver.app.run
        self._notes = trial.notes if opened is None else opened.notes

    def frame(self, level: Json, moves: list[Move]) -> Frame:
        app = self._driver.app
        run = app.start_run(level, deepcopy(self._notes))
        for move in moves:
            run.play(move)
        app.go(self._game.resume(app, run))
        self._driver.send({"type": "resize", "viewport": VIEWPORT})
        return Frame(len(moves), self._scenes.add(self._driver.root.children[0]))

    def frames(self, run: Run[Any]) -> list[Frame]:
        total = len(run.log)
        ending = max(0, total - _LAST_FRAMES + 1)
        early = {ending * part // _EARLY_FRAMES for part in range(_EARLY_FRAMES)}
        moments = sorted(early | set(range(ending, total + 1)))
        return [self.frame(run.level, run.log[:moves]) for moves in moments]
