"""Read a folder of level files."""

import re
from dataclasses import dataclass
from pathlib import Path

from minicade.core.checks import BadLevel
from minicade.core.fields import expected, flag, listed, whole
from minicade.core.rules import InvalidMove, Json
from minicade.core.text import Text
from minicade.studio.content import ContentRequest
from minicade.studio.content_files import ContentFiles
from minicade.studio.levels.editing import OwnLevels
from minicade.studio.levels.order import Arranged
from minicade.support.files import read_json, read_text
from minicade.support.folders import natural_order
from minicade.support.json_source import json_line
from minicade.support.names import readable
from minicade.support.problems import InputError, Problem, collecting, refuse

from ..campaign import SANDBOX_ID
from ..rules.acts import as_move, parse_act
from ..rules.level import RULE_FIELDS, TEXT_LIMITS, Level, both_languages, read_level
from ..rules.state import Act

BUILT_IN_LEVELS = Path(__file__).parents[1] / "content" / "levels"
FILES = ContentFiles(level_fields=("goals", "creatures", "brief"))
MAX_LEVELS = 200
MAX_BYTES = 256 * 1024
MAX_ACTS = 1000

_FIELDS = (*RULE_FIELDS, "id", *TEXT_LIMITS, "guided", "solution")
_SPELLING = {name.lower(): name for name in (*_FIELDS, "atLeast", "atMost")}

_NO_LEVELS = Text("holds no level files (*.json)", "里面没有关卡文件（*.json）")
_TOO_MANY = Text("holds more than {limit} levels", "关卡超过了 {limit} 个的上限")
_UNKNOWN = Text(
    "there is no field {name}; the fields are {names}", "没有字段 {name}；可用的字段有 {names}"
)
_TAKEN = Text(
    "the level id {id} is taken; give it another id, or rename the file",
    "关卡 id {id} 已被占用，请换一个 id，或给文件改名",
)
_ID = Text("text of 1 to 60 characters, with no /", " 1 到 60 个字符且不含 / 的文字")
_ACT = Text('a list of acts such as [3, "dig", "C4"]', '由 [3, "dig", "C4"] 这样的行动组成的列表')


@dataclass(frozen=True)
class LevelFile:
    id: str
    file: Path
    data: Json  # as the game gets it, with every text in both languages
    level: Level
    solution: list[Act] | None


def read_levels(folder: Path | None = None) -> list[LevelFile]:
    """The levels in `folder` or its `levels` folder, in order. Raises `InputError`."""
    files = _level_files(folder or BUILT_IN_LEVELS).kept.values()
    levels: list[LevelFile] = []
    problems: list[Problem] = []
    for file in files:
        with collecting(problems):
            level = read_level_file(file)
            if level.id in [SANDBOX_ID] + [other.id for other in levels]:
                raise refuse(_TAKEN.format(id=level.id), file)
            levels.append(level)
    if problems:
        raise InputError(problems)
    return levels


def shipped_levels(request: ContentRequest) -> tuple[list[LevelFile], list[Problem]]:
    """The levels that the game gets, and a warning for each file or name that is passed over."""
    levels, folder = read_levels(request.folder), request.folder
    if request.extend or not levels:
        levels = list({level.id: level for level in read_levels() + levels}.values())
    return levels, FILES.level_files(folder)[1] + _level_files(folder).warnings if folder else []


def own_levels(folder: Path, shipped: list[LevelFile]) -> OwnLevels:
    arranged, ids = _level_files(folder), {level.file: level.id for level in shipped}
    return arranged.own_levels([ids[file] for file in arranged.kept.values()])


def _level_files(folder: Path) -> Arranged[Path]:
    files = FILES.level_files(folder)[0]
    if not files or len(files) > MAX_LEVELS:
        raise refuse(_TOO_MANY.format(limit=MAX_LEVELS) if files else _NO_LEVELS, folder)
    return FILES.arranged_files(folder, sorted(files, key=natural_order))


def read_level_file(file: Path) -> LevelFile:
    """With no `id`, it is the file's name without its leading number. Raises `InputError`."""
    data = _respelled(read_json(file, MAX_BYTES))
    level_id = re.sub(r"^\d+[-_ .]+(?=.)", "", readable(file.stem).lower())
    try:
        level = read_level(data)
        for name in data:
            if name not in _FIELDS:
                raise BadLevel(_UNKNOWN.format(name=name, names=", ".join(_FIELDS)), [name])
        flag("guided", data.get("guided", False))
        level_id = _checked_id(data["id"]) if "id" in data else level_id
        data = {"name": level_id[:40], "brief": "", "hint": ""} | data
        data |= {name: both_languages(name, data[name]) for name in TEXT_LIMITS if name in data}
        solution = _solution(data["solution"], level) if "solution" in data else None
    except BadLevel as error:
        raise refuse(error.reason, file, line_of(file, error.clues)) from None
    if solution is not None:
        data["solution"] = solution_json(solution, level)
    return LevelFile(level_id, file, data | {"id": level_id}, level, solution)


def _checked_id(value: Json) -> str:
    if not isinstance(value, str) or not re.fullmatch(r"[^/]{1,60}", value.strip()):
        raise expected("id", _ID, value)
    return value.strip().lower()


def _respelled(value: Json) -> Json:
    """The same JSON, with keys in any letter case spelled as the format spells them."""
    if isinstance(value, dict):
        keys = [key.strip().lower() for key in value]
        return {_SPELLING.get(k, k): _respelled(v) for k, v in zip(keys, value.values())}
    return [_respelled(item) for item in value] if isinstance(value, list) else value


def _solution(entries: Json, level: Level) -> list[Act]:
    acts = []
    for entry in listed("solution", entries, MAX_ACTS):
        if not isinstance(entry, list) or len(entry) < 2:
            raise expected("solution", _ACT, entry)
        day = whole("solution", entry[0], level.first_day, level.first_day + level.days - 1)
        try:
            move = as_move(*parse_act([str(word).strip().lower() for word in entry[1:]]))
        except InvalidMove:
            raise expected("solution", _ACT, entry) from None
        acts.append((day - level.first_day, move))
    return sorted(acts, key=lambda act: act[0])


def solution_json(acts: list[Act], level: Level) -> Json:
    """Acts as a level file holds them: `[day, tool, cell…]`, done on the morning of that day."""
    return [[level.first_day + played, *move] for played, move in acts]


def line_of(file: Path, clues: list[Json]) -> int:
    return json_line(read_text(file, MAX_BYTES), clues)
