"""Bring a spreadsheet's cities into a content folder: all of them, or none."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from minicade.core.rules import Json
from minicade.core.text import Text
from minicade.support.problems import InputError, Problem, collecting, has_errors, refuse

from ..packs.extending import survey_project
from ..packs.fields import ID_PATTERN
from ..packs.folder import is_directory, is_file
from ..packs.plain import PlainCity, read_cities, write_cities
from ..packs.survey import Survey, in_order
from .checking import check_drafts
from .columns import CONTINENTS
from .continents import (
    PlainContinent,
    list_cities,
    new_continents,
    read_continents,
    write_continent,
)
from .defaults import fill_in
from .drafts import Draft, draft_cities, draft_packs
from .rows import Row, read_rows
from .sheets import read_sheets

MAX_CITIES = 200

_NO_ROWS = Text(
    "no table of cities, elements or levels was found; `minicade cats table export` shows the"
    " headings",
    "没有找到城市、元素或关卡的表格；可以用 `minicade cats table export` 查看表头的写法",
)
_TOO_MANY = Text(f"a table holds at most {MAX_CITIES} cities", f"一份表格最多 {MAX_CITIES} 座城市")
_NOT_A_FOLDER = Text("this is not a folder", "这不是一个文件夹")
_SHARED = Text(
    "this file holds several packs; move {id} to a file of its own first",
    "这个文件里有多个内容包；请先把 {id} 移到单独的文件里",
)


@dataclass(frozen=True)
class ImportedTable:
    changed: list[str]  # the ids of the cities that were written
    unchanged: list[str]
    files: list[Path]
    warnings: list[Problem]


def import_table(files: Path | Iterable[Path], folder: Path) -> ImportedTable:
    """Write the cities that the tables change as plain packs, keeping hand-written ones as `.bak`.

    Raises InputError with every problem, each at its sheet and cell, before anything is written.
    """
    problems: list[Problem] = []
    rows = _rows_of([files] if isinstance(files, Path) else list(files), problems)
    found = _survey(folder)
    old_cities = read_cities(folder)
    old_continents = read_continents(found) if is_directory(folder) else []
    cities = draft_cities(rows, _by_id(old_cities), problems)
    if len(cities) > MAX_CITIES:
        raise refuse(_TOO_MANY, rows[0].start.file)
    continents = draft_packs(rows, CONTINENTS, _by_id(old_continents), problems)
    known = _by_id(old_continents) | {name: draft.data for name, draft in continents.items()}
    for draft in cities.values():
        fill_in(draft.data, known)
    homes = {city: draft.data.get("continent") for city, draft in cities.items()}
    homes = {city: home for city, home in homes.items() if re.fullmatch(ID_PATTERN, city)}
    others = {p.city.id: p.city.continent for p in found.cities if p.city.continent in continents}
    if known or not found.cities:  # else one continent would make errors of the other cities
        continents |= new_continents(homes.values(), known)
    list_cities(continents, _by_id(old_continents), others | homes)

    changed = _changed(cities, old_cities, problems)
    changed_continents = _changed(continents, old_continents, problems)
    problems += check_drafts(found, changed, changed_continents, old_cities)
    if has_errors(problems):
        raise InputError(in_order(problems))
    written = [write_continent(found, draft.data) for draft in changed_continents.values()]
    problems += write_cities(folder, [draft.data for draft in changed.values()])
    packs = [city.file for city in read_cities(folder) if city.data.get("id") in changed]
    unchanged = [city for city in cities if city not in changed]
    return ImportedTable(list(changed), unchanged, packs + written, in_order(problems))


def _rows_of(files: list[Path], problems: list[Problem]) -> list[Row]:
    rows = []
    for file in files:
        with collecting(problems):
            own = [row for sheet in read_sheets(file) for row in read_rows(sheet, problems)]
            if not own:
                raise refuse(_NO_ROWS, file)
            rows += own
    if not rows:
        raise InputError(problem for problem in problems if problem.severity == "error")
    return rows


def _survey(folder: Path) -> Survey:
    if is_file(folder):
        raise refuse(_NOT_A_FOLDER, folder)
    found = survey_project(folder)
    if not found.is_found:
        raise InputError(found.problems)
    return found


def _by_id(packs: Sequence[PlainCity | PlainContinent]) -> dict[str, Json]:
    return {str(pack.data.get("id")): pack.data for pack in reversed(packs)}


def _changed(
    drafts: dict[str, Draft], old: Sequence[PlainCity | PlainContinent], problems: list[Problem]
) -> dict[str, Draft]:
    before = _by_id(old)
    changed = {name: draft for name, draft in drafts.items() if draft.data != before.get(name)}
    for pack in old:
        if (name := str(pack.data.get("id"))) in changed and sum(
            other.file == pack.file for other in old
        ) > 1:
            problems.append(Problem(pack.file, None, _SHARED.format(id=name)))
    return changed
