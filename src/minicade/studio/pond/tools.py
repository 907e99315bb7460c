"""Pond's content for `play` and the exports."""

from pathlib import Path

from minicade.games.pond.level import LEVEL_VERSION
from minicade.studio.content import Content, ContentRequest, Package
from minicade.studio.pond.levels import SANDBOX, read_levels
from minicade.studio.pond.players import PLAYTEST as PLAYTEST
from minicade.studio.pond.solver import check_level
from minicade.support.folders import has_level_with
from minicade.support.problems import as_warnings


def owns_content(folder: Path) -> bool:
    return has_level_with(folder, "goals", "terrain", "brief", "creatures")


def build_content(request: ContentRequest) -> Content:
    """A level that is not proved yet can still be played, so its faults are only warnings."""
    entries = read_levels(request.folder)
    problems = [p for entry in entries for p in check_level(entry)] if request.folder else []
    return Content(
        main=Package({"levels": [entry.data for entry in entries]}),
        levels={entry.id: entry.data for entry in entries}
        | {SANDBOX: {"version": LEVEL_VERSION, "seed": 1}},
        warnings=as_warnings(problems),
    )
