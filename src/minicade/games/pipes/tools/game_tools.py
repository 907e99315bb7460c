"""Pipe Rotate's content, for `play`, the exports and the commands."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from minicade.core.rules import Json, Rules
from minicade.core.search import Answer
from minicade.core.text import Text
from minicade.studio.content import Content, ContentRequest, Package
from minicade.studio.levels.editing import LevelEditing, OwnLevels
from minicade.studio.tools import Tools
from minicade.support.problems import InputError, Problem, collecting, has_errors, refuse

from ..rules.level_file import fingerprint
from .answers import answer
from .campaign.tuning import level_file_text
from .folder import BUILT_IN, FILES, level_files, skin_files
from .levels import read_level_file
from .players import PLAYTEST
from .skins import read_skin_file, theme_of

_NOTHING = Text(
    "no levels or skins here; put JSON files in levels/ or skins/",
    "这里没有关卡或皮肤，请把 JSON 文件放进 levels/ 或 skins/",
)
_OWN_CHAPTER = {"en": "More Levels", "zh": "更多关卡"}
_FOR_DESIGNERS = ("cellsWet", "playable")


@dataclass
class Library:
    levels: list[Json] = field(default_factory=list)
    skins: list[Json] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    own: OwnLevels | None = None


def load_library(folder: Path | None = None, extend: bool = False) -> Library:
    """A folder's solved levels and its skins. Where it has none, the built-in ones stay.

    With `extend` they follow the built-in ones, and a skin replaces one of its file's name.
    Raises `InputError` with the problems of every file.
    """
    home = folder or BUILT_IN
    (levels, problems), skins = level_files(home), skin_files(home)
    if not levels and not skins:
        raise refuse(_NOTHING, folder)
    arranged = FILES.arranged_files(home, levels)
    levels = list(arranged.kept.values())
    own_first = levels[0] if levels and folder and extend else None
    if folder and (extend or not levels):
        levels = level_files(BUILT_IN)[0] + levels
    if folder and (extend or not skins):
        skins = list({path.stem: path for path in skin_files(BUILT_IN) + skins}.values())
    library = Library()
    # A level takes milliseconds to solve, far less than a worker process takes to start.
    for number, path in enumerate(levels, 1):
        with collecting(problems):
            level, warnings = read_level_file(path, number)
            if path == own_first:
                level.setdefault("chapter", _OWN_CHAPTER)
            elif library.levels and "chapter" in library.levels[-1]:
                level.setdefault("chapter", library.levels[-1]["chapter"])
            library.levels.append(level)
            problems += warnings
    for path in skins:
        with collecting(problems):
            skin, warnings = read_skin_file(path)
            library.skins.append(skin)
            problems += warnings
    if has_errors(problems):
        raise InputError(problems)
    library.warnings = problems + arranged.warnings
    if folder:
        library.own = arranged.own_levels([level["id"] for level in library.levels])
    return library


class PipesTools(Tools):
    files = FILES
    playtest = PLAYTEST
    level_editing = LevelEditing(level_file_text, no_order=None)

    def build_content(self, request: ContentRequest) -> Content:
        library = load_library(request.folder, request.extend)
        shipped = [
            {name: level[name] for name in level if name not in _FOR_DESIGNERS}
            | {"fingerprint": fingerprint(level)}
            for level in library.levels
        ]
        skins = [skin | {"theme": theme_of(skin)} for skin in library.skins]
        return Content(
            main=Package({"levels": shipped, "skins": skins}),
            levels={level["id"]: level for level in library.levels},
            warnings=library.warnings,
            own_levels=library.own,
        )

    def solve_level(self, rules: Rules[Any], level: Json, budget: int | None) -> Answer:
        return answer(level, budget)


TOOLS = PipesTools()
build_content = TOOLS.build_content  # released programs reach it through the module
