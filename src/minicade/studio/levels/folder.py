"""A folder of level files, in playing order."""

from dataclasses import dataclass, field
from pathlib import Path

from minicade.core.text import Text
from minicade.studio.levels.file import LevelFile, read_level_file
from minicade.studio.levels.order import read_order
from minicade.support.folders import entries, is_tool_file
from minicade.support.problems import InputError, Problem, collecting, refuse

MOST_LEVELS = 5000

_TOO_MANY = Text(
    f"a folder may hold at most {MOST_LEVELS} levels", f"一个文件夹最多只能有 {MOST_LEVELS} 个关卡"
)
_SAME_ID = Text(
    'the id "{id}" is also that of {other}; give one of them another',
    'id "{id}" 与 {other} 重复，请给其中一个换一个 id',
)


@dataclass(frozen=True)
class LevelFolder:
    levels: list[LevelFile] = field(default_factory=list)  # in playing order
    dropped: list[LevelFile] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)


def level_paths(folder: Path) -> list[Path]:
    return [p for p in entries(folder) if p.suffix.lower() == ".json" and not is_tool_file(p)]


def read_level_folder(folder: Path) -> LevelFolder:
    """The folder's `levels` in playing order, its `dropped` levels, and `warnings`."""
    paths = level_paths(folder)
    if len(paths) > MOST_LEVELS:
        raise refuse(_TOO_MANY, folder)
    problems: list[Problem] = []
    by_id: dict[str, LevelFile] = {}
    for path in paths:
        with collecting(problems):
            file = read_level_file(path)
            if by_id.setdefault(file.id, file) is not file:
                raise refuse(_SAME_ID.format(id=file.id, other=by_id[file.id].path.name), path)
    with collecting(problems):
        order = read_order(folder)
    if problems:
        raise InputError(problems)
    ids = {name: file.id for file in by_id.values() for name in (file.path.name, file.path.stem)}
    found = order.arrange(by_id, ids)
    return LevelFolder(list(found.kept.values()), list(found.dropped.values()), found.warnings)
