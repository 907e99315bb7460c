"""Pond's content for `play` and the exports."""

from typing import Any

from minicade.core.rules import Json, Rules
from minicade.core.search import Answer
from minicade.studio.content import Content, ContentRequest, Package
from minicade.studio.levels.editing import LevelEditing
from minicade.studio.tools import Tools
from minicade.support.problems import as_warnings

from ..campaign import SANDBOX_ID, sandbox
from .answers import answer
from .codex import CODEX
from .dailies import level_file_text, read_dailies
from .levels import BUILT_IN_LEVELS, FILES, own_levels, shipped_levels
from .players import PLAYTEST
from .solver import check_level


class PondTools(Tools):
    files = FILES
    playtest = PLAYTEST
    level_editing = LevelEditing(level_file_text, no_order=None)

    def build_content(self, request: ContentRequest) -> Content:
        """A level that is not proved yet can still be played, so its faults are only warnings."""
        entries, problems = shipped_levels(request)
        own = [entry for entry in entries if entry.file.parent != BUILT_IN_LEVELS]
        problems = [problem for entry in own for problem in check_level(entry)] + problems
        data = {"levels": [entry.data for entry in entries], "daily": read_dailies()}
        return Content(
            main=Package(data | {"codex": CODEX}),
            levels={entry.id: entry.data for entry in entries} | {SANDBOX_ID: sandbox(1).data},
            warnings=as_warnings(problems),
            own_levels=own_levels(request.folder, entries) if request.folder else None,
        )

    def solve_level(self, rules: Rules[Any], level: Json, budget: int | None) -> Answer:
        return answer(level, budget)


TOOLS = PondTools()
build_content = TOOLS.build_content  # released programs reach it through the module
