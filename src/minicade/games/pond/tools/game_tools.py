"""Pond's content for `play` and the exports."""

from pathlib import Path

from minicade.studio.content import Content, ContentRequest, Package
from minicade.studio.tools import Tools
from minicade.support.folders import has_level_with
from minicade.support.problems import as_warnings

from ..level import LEVEL_VERSION
from .levels import SANDBOX, read_levels
from .players import PLAYTEST
from .solver import check_level


class PondTools(Tools):
    playtest = PLAYTEST

    def build_content(self, request: ContentRequest) -> Content:
        """A level that is not proved yet can still be played, so its faults are only warnings."""
        entries = read_levels(request.folder)
        problems = [p for entry in entries for p in check_level(entry)] if request.folder else []
        return Content(
            main=Package({"levels": [entry.data for entry in entries]}),
            levels={entry.id: entry.data for entry in entries}
            | {SANDBOX: {"version": LEVEL_VERSION, "seed": 1}},
            warnings=as_warnings(problems),
        )

    def owns_content(self, folder: Path) -> bool:
        return has_level_with(folder, "goals", "terrain", "brief", "creatures")


TOOLS = PondTools()
build_content = TOOLS.build_content  # released programs reach it through the module
