"""Hands Hex Trails' levels and art to `play` and the exports."""

from typing import Any

from minicade.core.rules import Json, Rules
from minicade.core.search import Answer
from minicade.studio.content import Content, ContentRequest, Package
from minicade.studio.levels.editing import LevelEditing
from minicade.studio.tools import Tools
from minicade.support.files import read_json

from .answers import answer
from .folder import FILES, arranged_levels
from .generator import level_file_text
from .levels import CONTENT, built_in_levels
from .look import build_look
from .palette import with_palette
from .players import PLAYTEST


class HexTools(Tools):
    files = FILES
    playtest = PLAYTEST
    level_editing = LevelEditing(level_file_text, no_order=None)

    def build_content(self, request: ContentRequest) -> Content:
        levels, warnings, own = arranged_levels(request.folder, request.extend)
        look = build_look(request.folder)
        page = look.page
        atlas = page.data if look.has_own_sprites else with_palette(page.data)
        data = {
            "levels": [level.packed() for level in levels],
            "daily": [level.packed() for level in built_in_levels(daily=True)],
            "colors": look.colors,
            "chapters": [
                chapter | {"colors": {}} if look.has_own_tokens else chapter
                for chapter in read_json(CONTENT / "chapters.json")
            ],
            "lessons": read_json(CONTENT / "lessons.json"),
            "sprites": {frame.name: [page.file, list(frame.rect)] for frame in page.frames},
        }
        return Content(
            Package(data, {page.file: atlas}),
            levels={
                str(number): level.layout.playable(level.solution)
                for number, level in enumerate(levels, 1)
            },
            warnings=warnings + look.warnings,
            own_levels=own,
        )

    def solve_level(self, rules: Rules[Any], level: Json, budget: int | None) -> Answer:
        return answer(level, budget)


TOOLS = HexTools()
build_content = TOOLS.build_content  # released programs reach it through the module
