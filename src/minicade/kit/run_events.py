"""Report a run's start and end once each, across reloads, with its time and its helps."""

from collections.abc import Callable
from typing import Any

from minicade.core.app import App
from minicade.core.level_events import level_ended, level_started
from minicade.core.run import Run
from minicade.kit.level import Level

_NOTE = "events"


class RunEvents:
    """A lost game that goes on, by an undo or a reward, starts again as `continued`."""

    def __init__(self, app: App, level: Level, run: Run[Any]) -> None:
        self._app, self._run = app, run
        # Only a listed level's id is the publisher's own text.
        self._id = level.id if level.kind == "level" else level.kind
        self._counted_to = app.clock
        self._counts = run.notes.get(_NOTE) or {"open": False, "ends": 0, "ms": 0}
        if app.services.events or app.services.interstitials:
            run.notes[_NOTE] = self._counts

    def follow(self, outcome: str, moves: Callable[[], int], helps: Callable[[], int]) -> None:
        """Call it whenever the outcome may have changed."""
        app, counts = self._app, self._counts
        counts["ms"] += app.clock - self._counted_to
        self._counted_to = app.clock
        if counts["open"] == (outcome == "playing"):
            return
        counts["open"], continued = outcome == "playing", counts["ends"] > 0
        if counts["open"]:
            level_started(app, self._id, continued)
        else:
            counts["ends"] += 1
            level_ended(app, self._id, outcome, moves(), counts["ms"] // 1000, helps(), continued)
        if _NOTE in self._run.notes:
            self._run.touch()
