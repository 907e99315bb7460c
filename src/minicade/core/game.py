"""What a game tells the shell. A game's `game.py` holds one instance, named `GAME`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from minicade.core.effects import Tone
from minicade.core.rules import Json, Rules
from minicade.core.run import Run
from minicade.core.screen import Screen
from minicade.core.share import BadShare
from minicade.core.text import Text
from minicade.core.theme import Theme

if TYPE_CHECKING:
    from minicade.core.app import App


class Game:
    """A game's name, rules, theme and sounds, and its ways into its screens."""

    id: str
    title: Text
    blurb: Text  # one line for the arcade
    rules: Rules[Any]
    theme = Theme()
    sounds: dict[str, list[Tone]] = {}  # the widgets play "tap" if there is such a sound
    features: tuple[str, ...] = ()  # optional parts of the host, such as "map"
    tools: str | None = None  # a CPython module that is never bundled; see `studio.tools`
    arcade_order = 100  # lower comes first among a site's games
    save_version = 1

    def home(self, app: App) -> Screen:
        """The first screen."""
        raise NotImplementedError

    def resume(self, app: App, run: Run[Any]) -> Screen:
        """The screen that continues a run after a reload."""
        raise NotImplementedError

    def open_level(self, app: App, level_id: str) -> Screen:
        """The screen for one of the content's level ids, locked or not."""
        raise NotImplementedError

    def open_share(self, app: App, payload: Json) -> Screen:
        """The screen for what `app.share` was given. Trust nothing in it: raise `BadShare`."""
        raise BadShare

    def migrate(self, name: str, value: Json, version: int) -> Json:
        """Bring a record that an older `save_version` wrote up to date."""
        return value
