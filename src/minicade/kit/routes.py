"""The ways between a game's screens. Screens go by name, so that none imports another."""

from collections.abc import Callable
from typing import Any, TypeAlias

from minicade.core.app import App
from minicade.core.rules import Json
from minicade.core.run import Run
from minicade.core.scene import Node
from minicade.core.screen import Screen
from minicade.core.text import Words
from minicade.kit.campaign import Campaign
from minicade.kit.level import Level

Screens: TypeAlias = dict[str, Callable[..., Screen]]

_PARENTS = {"level": "levels", "daily": "daily", "draft": "editor"}


class Routes:
    """Each screen is made with the routes, and then the arguments of `go`."""

    def __init__(self, app: App, campaign: Campaign, screens: Screens) -> None:
        self.app = app
        self.campaign = campaign
        self.screens = screens

    def screen(self, name: str, *arguments: Any) -> Screen:
        return self.screens[name](self, *arguments)

    def go(self, name: str, *arguments: Any) -> None:
        self.app.go(self.screen(name, *arguments))

    def backdrop(self) -> Node:
        """What lies beneath each screen that has no backdrop of its own."""
        return self.app.ui.backdrop()

    def level_screen(self, level: Level, afresh: bool = False) -> Screen:
        """The level's game in progress, or else a new game."""
        run = None if afresh else self.app.runs.resume(level.slot)
        if run is None or not run.log:
            data, notes = self.campaign.start_data(level), self.campaign.notes(level)
            run = self.app.start_run(data, notes, level.slot)
        return self.run_screen(level, run)

    def run_screen(self, level: Level, run: Run[Any]) -> Screen:
        if run.notes.pop("away", False):
            run.touch()
        return self.screen("play", level, run)

    def play(self, level: Level) -> None:
        self.app.go(self.level_screen(level))

    def restart(self, level: Level) -> None:
        self.app.go(self.level_screen(level, afresh=True))

    def leave(self, level: Level, run: Run[Any]) -> None:
        """The game is kept, but a reload no longer goes straight back into it."""
        run.notes["away"] = True
        run.touch()
        self.app.go(self.parent_screen(level))

    def parent_screen(self, level: Level) -> Screen:
        """Where Back leads from a level."""
        return self.screen(_PARENTS.get(level.kind, "title"))

    def unfinished(self) -> Level | None:
        """What Continue goes back to: the latest game, or else a level that was begun."""
        run, campaign = self.app.run, self.campaign
        if run is not None and run.unfinished:
            return campaign.level_of(run)
        begun = self.app.runs.slots()
        return next(iter([level for level in campaign.levels if level.slot in begun]), None)

    def share(
        self,
        level: Level,
        data: Json,
        title: Words = "",
        picture: Node | None = None,
        challenge: Json = None,
    ) -> None:
        payload = self.campaign.share_payload(level, data)
        self.app.share(title or self.app.title, payload, picture=picture, challenge=challenge)
