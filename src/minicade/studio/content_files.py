"""Tell a game's content from whatever else lies in a team's folder."""

import fnmatch
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from minicade.core.rules import Json
from minicade.core.text import Text
from minicade.studio.levels.order import Arranged, Order, files_by_name, read_order
from minicade.studio.project import read_project
from minicade.support.files import MEGABYTE, read_json, read_text
from minicade.support.folders import child, entries, is_tool_file, source_files, subfolders
from minicade.support.problems import InputError, Problem, refuse

_MAX_BYTES = 20 * MEGABYTE

_SEVERAL = Text(
    'there is content in several folders: {folders}; give one, or put content = "{first}" in '
    "minicade.toml",
    '多个文件夹里都有内容：{folders}；请指定其中一个，或在 minicade.toml 里写 content = "{first}"',
)
_NOT_A_LEVEL = Text(
    "this file is passed over: a level has one of the fields {fields}",
    "已跳过这个文件：关卡应含有以下字段之一：{fields}",
)


@dataclass(frozen=True)
class ContentFiles:
    """Which files are a game's own: those that match a pattern, and JSON files with a field."""

    patterns: tuple[str, ...] = ()  # lower-case paths in the content folder; `*` also matches `/`
    level_fields: tuple[str, ...] = ()  # which only this game's level files have

    def is_in(self, path: Path) -> bool:
        """Whether this file is content, or this folder holds some at any depth."""
        if path.is_dir():
            return bool(self._homes(path))
        return self._matches(path.name) or self._is_level(path)

    def locate(self, folder: Path) -> Path:
        """The folder itself, unless the content lies further down, as in a source tree."""
        project = read_project(folder)
        if project and project.content and project.content != folder:
            return self.locate(project.content)
        homes = self._homes(folder)
        if len(homes) > 1:
            names = [home.relative_to(folder).as_posix() for home in homes[:10]]
            raise refuse(_SEVERAL.format(folders=", ".join(names), first=names[0]), folder)
        return homes[0] if homes else folder

    def level_files(self, folder: Path) -> tuple[list[Path], list[Problem]]:
        """The JSON files in `levels/` and then in the folder, and a warning for each non-level.

        A file stands for itself. A damaged one is listed, so that its reader says what is wrong.
        """
        if folder.is_file():
            return [folder], []
        home = self.locate(folder)
        files = [
            file
            for place in [*subfolders(home, "levels"), home]
            for file in entries(place)
            if file.suffix.lower() == ".json"
            and not self._matches(file.relative_to(home).as_posix())
            and (not is_tool_file(file) or self._is_level(file))
        ]
        others = [file for file in files if file.parent == home and self._is_other_data(file)]
        if others and not self.is_in(home):
            others = []  # they were meant as levels
        message = _NOT_A_LEVEL.format(fields=", ".join(self.level_fields))
        warnings = [Problem(file, None, message, "warning") for file in others]
        return [file for file in files if file not in others], warnings

    def level_folder(self, folder: Path) -> Path:
        """Where `order.toml` and new levels belong: in `levels/`, unless all lie above it."""
        home = self.locate(folder)
        levels = child(home, "levels")
        return home if not levels.is_dir() and any(map(self._is_level, entries(home))) else levels

    def order(self, folder: Path) -> Order:
        """A file that stands for itself has no order."""
        return Order(folder) if folder.is_file() else read_order(self.level_folder(folder))

    def arranged_files(self, folder: Path, files: list[Path]) -> Arranged[Path]:
        """The folder's level files, for a game that has one level in each."""
        order = self.order(folder)
        return order.arrange(files_by_name(files, order.path.parent))

    def _homes(self, folder: Path) -> list[Path]:
        """The outermost folders that are content folders."""
        homes: set[Path] = set()
        for file in source_files(folder):
            inside = file.relative_to(folder)
            if homes.intersection(inside.parents):
                continue
            homes.update(
                up for up in inside.parents if self._matches(inside.relative_to(up).as_posix())
            )
            if self._is_level(file):
                in_levels = inside.parent.name.lower() == "levels"
                homes.add(inside.parents[1] if in_levels else inside.parent)
            if Path() in homes:
                break
        return [folder / home for home in sorted(homes) if not homes.intersection(home.parents)]

    def _matches(self, path: str) -> bool:
        return any(fnmatch.fnmatchcase(path.lower(), pattern) for pattern in self.patterns)

    def _is_level(self, file: Path) -> bool:
        if not self.level_fields or file.suffix.lower() != ".json":
            return False
        fields = {field.lower() for field in self.level_fields}
        with suppress(InputError):
            return bool(fields & _keys(read_json(file, _MAX_BYTES)))
        with suppress(InputError):  # a damaged level is still this game's
            return bool(fields & set(re.findall(r'"(\w+)"', read_text(file, _MAX_BYTES).lower())))
        return False

    def _is_other_data(self, file: Path) -> bool:
        """Whether it is sound JSON that has neither a level's fields nor a format's version."""
        try:
            value = read_json(file, _MAX_BYTES)
        except InputError:
            return False
        has_version = isinstance(value, dict) and isinstance(value.get("version"), int)
        return not has_version and not self._is_level(file)


def _keys(value: Json) -> set[str]:
    """The keys of a level, or of the levels in a list or under `levels`."""
    if isinstance(value, dict) and isinstance(value.get("levels"), list):
        value = value["levels"]
    levels = value if isinstance(value, list) else [value]
    return {key.strip().lower() for level in levels if isinstance(level, dict) for key in level}
