"""Pond's content for `play` and the exports."""

from typing import Any

from minicade.core.rules import Json, Rules
from minicade.core.search import Answer
from minicade.studio.content import Content, ContentRequest, Package
from minicade.studio.tools import Tools
from minicade.support.problems import Problem, as_warnings

from ..rules.level import LEVEL_VERSION
from .answers import answer
from .levels import FILES, SANDBOX, read_levels
from .players import PLAYTEST
from .solver import check_level


class PondTools(Tools):
    files = FILES
    playtest = PLAYTEST

    def build_content(self, request: ContentRequest) -> Content:
        """A level that is not proved yet can still be played, so its faults are only warnings."""
        entries = read_levels(request.folder)
        problems: list[Problem] = []
        if request.folder:
            problems = [problem for entry in entries for problem in check_level(entry)]
            problems += FILES.level_files(request.folder)[1]
        if request.extend:
            entries = list({entry.id: entry for entry in read_levels() + entries}.values())
        return Content(
            main=Package({"levels": [entry.data for entry in entries]}),
            levels={entry.id: entry.data for entry in entries}
            | {SANDBOX: {"version": LEVEL_VERSION, "seed": 1}},
            warnings=as_warnings(problems),
        )

    def solve_level(self, rules: Rules[Any], level: Json, budget: int | None) -> Answer:
        return answer(level, budget)


TOOLS = PondTools()
build_content = TOOLS.build_content  # released programs reach it through the module
