"""What the shell asks of a game. The type parameter stands for the `App`, as in `BaseScreen`."""

from typing import Any, Generic

from minicade.core.base_screen import AppType, BaseScreen
from minicade.core.effects import Tone
from minicade.core.labels import SHARED_LEVEL
from minicade.core.music import Tune
from minicade.core.ranking import Ranking
from minicade.core.rules import Json, Rules
from minicade.core.run import Run
from minicade.core.scene import Node
from minicade.core.share import BadShare
from minicade.core.text import Text, Words
from minicade.core.theme import Theme


class BaseGame(Generic[AppType]):
    id: str
    title: Text
    blurb: Text  # one line for the arcade
    rules: Rules[Any]
    theme = Theme()
    sounds: dict[str, list[Tone]] = {}  # the widgets play "tap" if there is such a sound
    music: dict[str, Tune] = {}
    features: tuple[str, ...] = ()  # optional parts of the host, such as "map"
    tools: str | None = None  # a CPython module that is never bundled; see `studio.tools`
    arcade_order = 100  # lower comes first among a site's games
    save_version = 1
    rankings: tuple[Ranking, ...] = ()

    def home(self, app: AppType) -> BaseScreen[AppType]:
        """The first screen."""
        raise NotImplementedError

    def resume(self, app: AppType, run: Run[Any]) -> BaseScreen[AppType]:
        """The screen that continues a run after a reload."""
        raise NotImplementedError

    def open_level(self, app: AppType, level_id: str) -> BaseScreen[AppType]:
        """The screen for one of the content's level ids, locked or not."""
        raise NotImplementedError

    def open_share(self, app: AppType, payload: Json) -> BaseScreen[AppType]:
        """The screen for what `app.share` was given. Trust nothing in it: raise `BadShare`."""
        raise BadShare

    def describe_share(self, app: AppType, payload: Json) -> Words | None:
        """Its name in the list of received levels, or None to keep it off that list."""
        return SHARED_LEVEL

    def cover_art(self, app: AppType) -> Node | None:
        """A drawing for the share pictures that have none of their own."""
        return None

    def migrate(self, name: str, value: Json, version: int) -> Json:
        """Bring a record that an older `save_version` wrote up to date."""
        return value
