"""The ways between Pond's screens."""

from typing import Any

from minicade.core import labels
from minicade.core.run import Run
from minicade.core.scene import Handler, Node
from minicade.core.screen import Screen
from minicade.core.text import Text
from minicade.kit.level import Level
from minicade.kit.routes import Routes

from .campaign import SANDBOX_ID
from .screens.drawing.sky import shore
from .session import PlaySession

_REPLACE = Text(
    "You have an unfinished pond here. Give it up for this one?",
    "这里还有一片没玩完的池塘。放弃它，换成这一片吗？",
)


class PondRoutes(Routes):
    _session: PlaySession | None = None

    def backdrop(self) -> Node:
        return shore(self.app)

    def session_of(self, run: Run[Any]) -> PlaySession:
        """It outlasts a screen, so that days are replayed only once."""
        if self._session is None or self._session.run is not run:
            self._session = PlaySession(self.app.saves, self.campaign.level_of(run), run)
        return self._session

    def resume(self, run: Run[Any]) -> None:
        self.app.go(self.run_screen(self.campaign.level_of(run), run))

    def replacing(self, level: Level, begin: Handler) -> None:
        """Ask first if the level's slot holds moves."""
        if level.slot in self.app.runs.slots():
            self.app.confirm(_REPLACE, labels.PLAY, begin)
        else:
            begin()

    def begin(self, level: Level) -> None:
        self.replacing(level, lambda: self.restart(level))

    def parent_screen(self, level: Level) -> Screen:
        return self.screen("title") if level.id == SANDBOX_ID else super().parent_screen(level)

    def go_on(self, session: PlaySession, to_next_level: bool) -> None:
        """Leave a pond. A finished one is among the past ponds by now."""
        session.note("away", True)
        if session.pond.outcome != "playing":
            session.run.end()
        following = self.campaign.next_level(session.level) if to_next_level else None
        if following is not None:
            self.play(following)
        else:
            self.go("ending" if to_next_level else "title")
