"""Cities as plain data, for tools that edit them. A plain pack is `cities/ID.json`."""

import json
import re
from dataclasses import dataclass
from pathlib import Path

from minicade.core.rules import Json
from minicade.core.text import Text
from minicade.studio.project import FILE_NAME
from minicade.studio.project.starter import start_project
from minicade.support.files import read_text
from minicade.support.folders import child
from minicade.support.outputs import set_aside, write_atomically
from minicade.support.problems import InputError, Problem, has_errors, refuse

from .discovery import content_in, find_sources, root_of
from .extending import survey_project
from .fields import ID_PATTERN
from .folder import Folder, is_directory, is_file
from .js.values import Value, quote
from .plain_continents import list_in_continent
from .plain_form import pack_text, plain_data, usual_form

_BAD_ID = Text(
    "{key} cannot be {value}: use up to 40 lower-case letters, digits and _",
    "{key} 不能是 {value}：请用不超过 40 个小写字母、数字和 _",
)
_SHARED = Text(
    "this file holds several cities; move {city} to a file of its own first",
    "这个文件里有多座城市；请先把 {city} 移到单独的文件里",
)
_TAKEN = Text("this file holds something else than {city}", "这个文件的内容不是 {city}")


@dataclass(frozen=True)
class PlainCity:
    file: Path
    data: Json  # the pack's fields in their usual form, with those that Minicade ignores
    is_plain: bool  # false if a person wrote it as JavaScript, or with comments
    is_whole: bool  # false if part of it could not be read, so that `data` lacks it
    value: Value  # knows the line of each field


def read_cities(folder: Path) -> list[PlainCity]:
    """The folder's own cities as data, whether or not they pass their checks."""
    if not is_directory(folder):
        return []
    found = survey_project(folder)
    if not found.is_found:
        raise InputError(found.problems)
    sources = find_sources(Folder(root_of(found.folder), content_in(found.folder)), None)
    return [
        PlainCity(
            source.file,
            usual_form(plain_data(pack)),
            _is_plain(source.file),
            not has_errors(source.problems),
            pack,
        )
        for source in sources
        if source.kind == "cities"
        for pack in source.packs
    ]


def write_city(folder: Path, data: Json) -> list[Problem]:
    """Write a city as a plain pack, list it in its continent, and give warnings.

    Only the two ids are checked. A hand-written pack of that id is kept as `NAME.bak`, and an
    empty folder becomes a project.
    """
    return write_cities(folder, [data])


def write_cities(folder: Path, packs: list[Json]) -> list[Problem]:
    """`write_city` for each, without reading the whole folder again for every one."""
    cities, home = read_cities(folder), survey_project(folder).folder
    targets = [_target(data, cities, home) for data in packs]
    for data, (file, old) in zip(packs, targets):
        if old and not old.is_plain:
            set_aside(old.file)
        write_atomically(file, pack_text(data))
    if not cities and home == folder and not is_file(child(folder, FILE_NAME)):
        start_project(folder, "cats")
    found, warnings = survey_project(folder), []
    for data in packs:
        listed = [
            name for name, pack in found.continents.items() if data["id"] in pack.unlock_order
        ]
        if listed != [data["continent"]]:
            warnings += list_in_continent(found, data["id"], data["continent"])
            found = found if data is packs[-1] else survey_project(folder)
    return warnings


def _target(data: Json, cities: list[PlainCity], home: Path) -> tuple[Path, PlainCity | None]:
    """The file to write, and the city that it replaces."""
    for key in ("id", "continent"):
        if not re.fullmatch(ID_PATTERN, str(data.get(key) or "")):
            raise refuse(_BAD_ID.format(key=key, value=quote(str(data.get(key) or ""))))
    city = data["id"]
    old = next((each for each in cities if each.data.get("id") == city), None)
    if old and sum(each.file == old.file for each in cities) > 1:
        raise refuse(_SHARED.format(city=city), old.file)
    file = old.file.with_suffix(".json") if old else child(home, "cities") / f"{city}.json"
    if is_file(file) and not (old and old.file == file):
        raise refuse(_TAKEN.format(city=city), file)
    return file, old


def _is_plain(file: Path) -> bool:
    try:
        return file.suffix.lower() == ".json" and "id" in json.loads(read_text(file))
    except (InputError, ValueError, TypeError, RecursionError):
        return False
