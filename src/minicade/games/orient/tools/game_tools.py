"""Orienteer's content: the practice courses, and an organiser's courses, maps and tracks."""

from typing import Any

from minicade.core.rules import Json, Rules
from minicade.core.search import Answer
from minicade.core.text import Text
from minicade.studio.content import Content, ContentRequest, Package
from minicade.studio.levels.editing import LevelEditing
from minicade.studio.tools import Tools

from ..screens.modes.mode import MODES
from ..screens.practice import PRACTICE, practice_level
from .answers import answer
from .event import FILES, Event
from .players import PLAYTEST

_BY_HAND = Text(
    "A course must fit real ground, so none is generated. Set one in the game's editor.",
    "路线必须贴合实地，所以不能自动生成。请在游戏的编辑器里设置路线。",
)


class OrientTools(Tools):
    files = FILES
    playtest = PLAYTEST
    level_editing = LevelEditing(_BY_HAND, no_order=None, editor_keys=("practice", "edit"))

    def build_content(self, request: ContentRequest) -> Content:
        """A file that cannot be used is a warning, unless nothing in the folder can."""
        event = Event()
        if request.folder is not None:
            event.read(request.folder)
        data = {
            "courses": event.courses,
            "order": list(event.courses),
            "maps": event.maps,
            "tracks": event.tracks,
            "tiles": event.settings.tile_source(),
            "background": event.settings.background,
        }
        levels = {PRACTICE + mode.name: practice_level(mode) for mode in MODES} | event.courses
        main = Package(data, event.pictures)
        return Content(main, event.packages, levels, event.warnings, own_levels=event.own_levels)

    def solve_level(self, rules: Rules[Any], level: Json, budget: int | None) -> Answer:
        return answer(level, budget)


TOOLS = OrientTools()
build_content = TOOLS.build_content  # released programs reach it through the module
