"""Orienteer's content: the practice courses, and an organiser's courses, maps and tracks."""

from typing import Any

from minicade.core.rules import Json, Rules
from minicade.core.search import Answer
from minicade.studio.content import Content, ContentRequest, Package
from minicade.studio.tools import Tools

from ..game import PRACTICE
from ..mode import MODES
from ..screens.practice import practice_level
from .answers import answer
from .event import FILES, Event
from .players import PLAYTEST


class OrientTools(Tools):
    files = FILES
    playtest = PLAYTEST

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
        return Content(main, event.packages, levels, event.warnings)

    def solve_level(self, rules: Rules[Any], level: Json, budget: int | None) -> Answer:
        return answer(level, budget)


TOOLS = OrientTools()
build_content = TOOLS.build_content  # released programs reach it through the module
