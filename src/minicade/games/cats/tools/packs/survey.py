"""Read everything at a path, and gather its problems apart from those of the pictures."""

import os
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from minicade.core.text import Text
from minicade.studio.project import NO_PROJECT, Project
from minicade.support.folders import real_path
from minicade.support.problems import InputError, Problem, has_errors

from .city import CityPack, read_city
from .continent import (
    ContinentPack,
    check_is_listed,
    check_listed_cities,
    read_continent,
)
from .discovery import Source, content_in, find_sources, folder_of, root_of
from .folder import Folder, is_directory
from .js.values import quote

_NOT_FOUND = Text("there is no such file or folder", "找不到这个文件或文件夹")
_NO_CITIES = Text(
    "no city pack was found in cities/; start one with: minicade cats new CITY",
    "cities/ 里没有城市内容包；可以用 minicade cats new 城市名 新建一个",
)
_SAME_ID = Text("the id {id} is already used by {file}", "id {id} 已被 {file} 使用")

Pack = TypeVar("Pack", CityPack, ContinentPack)


@dataclass
class Survey:
    folder: Path
    cities: list[CityPack] = field(default_factory=list)
    continents: dict[str, ContinentPack] = field(default_factory=dict)
    without_continent: list[CityPack] = field(default_factory=list)  # their continent has no file
    problems: list[Problem] = field(default_factory=list)
    project: Project = NO_PROJECT
    is_found: bool = True  # false if it is unclear which folder holds the content


def survey(path: Path, inherited: Collection[str] = (), search: bool = True) -> Survey:
    """Survey a content folder, or one pack in the light of the folder around it.

    A continent may also list the `inherited` cities. `search` looks for the content further down.
    """
    if not os.path.exists(path):  # noqa: PTH110
        return Survey(path, problems=[Problem(path, None, _NOT_FOUND)])
    root = folder_of(path)
    try:
        folder = Folder(root_of(root), content_in(root) if search and root == path else root)
    except InputError as error:
        return Survey(path, problems=error.problems, is_found=False)
    only = None if is_directory(path) else _within(root, path)
    sources = find_sources(folder, only)
    cities: dict[str, CityPack] = {}
    result = Survey(folder.content)
    for source in sorted(sources, key=lambda source: source.file != only):
        wanted = only in (None, source.file)
        for value in source.packs:
            if source.kind == "cities":
                pack = read_city(value, source.file, folder, source.problems)
                _register(cities, pack.city.id, pack, source)
                result.cities += [pack] if wanted else []
            else:
                continent = read_continent(value, source.file, source.problems)
                _register(result.continents, continent.id, continent, source)
        result.problems += source.problems if wanted else []
    _check_agreement(result, cities, sources, only, inherited)
    if not only and not any(
        source.kind == "cities" and (source.packs or has_errors(source.problems))
        for source in sources
    ):
        result.problems.append(Problem(path, None, _NO_CITIES))
    return result


def in_order(problems: list[Problem]) -> list[Problem]:
    """Each problem once, by file and line."""
    return sorted(dict.fromkeys(problems), key=lambda p: (str(p.file), p.line or 0))


def _within(root: Path, file: Path) -> Path:
    """The file's path as it is reached from `root`."""
    return root / real_path(file.parent).relative_to(real_path(root)) / file.name


def _register(packs: dict[str, Pack], name: str, pack: Pack, source: Source) -> None:
    first = packs.setdefault(name, pack)
    if first is not pack:
        message = _SAME_ID.format(id=quote(name), file=first.id_place.file.name)
        source.problems.append(pack.id_place.problem(message))


def _check_agreement(
    result: Survey,
    cities: dict[str, CityPack],
    sources: list[Source],
    only: Path | None,
    inherited: Collection[str],
) -> None:
    # A file that could not be read has its own error, so nothing is said to be missing for it.
    unreadable = {
        source.file.stem.lower()
        for source in sources
        if not source.packs and has_errors(source.problems)
    }
    unreadable |= {pack.city.file.stem.lower() for pack in cities.values() if not pack.has_sound_id}
    for continent in result.continents.values():
        if only in (None, continent.file):
            result.problems += check_listed_cities(continent, cities, {*unreadable, *inherited})
    for pack in result.cities:
        name = pack.city.continent
        if name in result.continents:
            result.problems += check_is_listed(pack, result.continents[name])
        elif name and (only or name not in unreadable):
            result.without_continent.append(pack)
