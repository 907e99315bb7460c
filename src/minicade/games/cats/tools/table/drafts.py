"""Lay the rows over a folder's cities, giving each city as it would become."""

from collections.abc import Iterable
from copy import deepcopy
from dataclasses import dataclass, field
from itertools import count

from minicade.core.rules import Json
from minicade.core.text import Text
from minicade.support.problems import Problem

from ..packs.js.values import quote
from .cells import heading_key
from .columns import CITIES, CITY, ELEMENTS, PARTS, Table
from .paths import set_field
from .places import Cell, FieldPath
from .records import from_row
from .rows import Row

_TWICE = Text("{id} already has a row, at {other}", "{id} 在 {other} 已经有一行了")
_DIFFERS = Text("this city has another value at {other}", "这座城市在 {other} 写的是另一个值")
_NO_CITY = Text(
    "there is no city {city}; give it a row in the table of cities, and name it in the column City",
    "没有城市 {city}；请在城市表里给它加一行，并在“城市”列写上它",
)


@dataclass
class Draft:
    data: Json
    cells: dict[FieldPath, Cell] = field(default_factory=dict)

    def locate(self, row: Row, path: FieldPath = ()) -> None:
        self.cells[path] = row.start
        for column in row.table.columns:
            if column in row.cells:
                self.cells[*path, *column.path] = row.cells[column]


def draft_packs(
    rows: Iterable[Row], table: Table, old: dict[str, Json], problems: list[Problem]
) -> dict[str, Draft]:
    """The cities or the continents that have a row of their own, by id."""
    drafts: dict[str, Draft] = {}
    for row in rows:
        if row.table is table:
            cell = row.cells[table.columns[0]]
            if cell.text and cell.text in drafts:
                other = drafts[cell.text].cells[()].address
                problems.append(cell.problem(_TWICE.format(id=quote(cell.text), other=other)))
                continue
            draft = Draft(from_row(row, old.get(cell.text, {}), problems))
            draft.locate(row)
            drafts[cell.text or cell.address] = draft
    return drafts


def draft_cities(
    rows: list[Row], old: dict[str, Json], problems: list[Problem]
) -> dict[str, Draft]:
    """A city's rows of elements or levels replace that list. A city with no row is left out."""
    drafts = draft_packs(rows, CITIES, old, problems)
    lists: dict[tuple[str, Table], list[Row]] = {}
    for row in rows:
        if row.table in PARTS and (city := _city_of(row, drafts, old, problems)):
            draft = drafts.setdefault(city, Draft(deepcopy(old.get(city, {"id": city}))))
            if city not in old:
                draft.cells.setdefault((), row.cells[CITY])
            _take_city_columns(row, draft, problems)
            lists.setdefault((city, row.table), []).append(row)
    for (city, table), members in lists.items():
        _replace_list(drafts[city], table, members, problems)
    return drafts


def _city_of(
    row: Row, drafts: dict[str, Draft], old: dict[str, Json], problems: list[Problem]
) -> str | None:
    """The id of the city that a row names by its id or by either name."""
    cell = row.cells[CITY]
    if cell.text in drafts or cell.text in old:
        return cell.text
    cities = old | {city: draft.data for city, draft in drafts.items()}
    for key in ("id", "name", "nameEn"):
        wanted = heading_key(cell.text)
        named = [id_ for id_, data in cities.items() if heading_key(str(data.get(key))) == wanted]
        if len(named) == 1:
            return named[0]
    if any(column not in row.table.columns for column in row.cells if column in CITIES.columns):
        return cell.text
    problems.append(cell.problem(_NO_CITY.format(city=quote(cell.text))))
    return None


def _take_city_columns(row: Row, draft: Draft, problems: list[Problem]) -> None:
    for column, cell in row.cells.items():
        if cell.text and column in CITIES.columns and column not in row.table.columns:
            first = draft.cells.get(column.path)
            if not (first and first.text):
                draft.cells[column.path] = cell
                set_field(draft.data, column.path, column.kind.read(cell.text))
            elif first.text != cell.text:
                problems.append(cell.problem(_DIFFERS.format(other=first.address)))


def _replace_list(draft: Draft, table: Table, rows: list[Row], problems: list[Problem]) -> None:
    listed = draft.data.get(table.key)
    old = [item for item in listed if isinstance(item, dict)] if isinstance(listed, list) else []
    items = []
    for at, row in enumerate(rows):
        before = _matching(from_row(row, {}, []), old, table, at)
        items.append(from_row(row, before, problems))
        if "id" in before:
            items[-1].setdefault("id", before["id"])
        draft.locate(row, (table.key, at))
    draft.data[table.key] = items
    draft.cells[(table.key,)] = rows[0].start
    # A new row takes no id that was ever listed, since pictures and saves go by it.
    used = [item.get("id") for item in items + old]
    ids = (f"{draft.data.get('id')}_{n:02}" if table is ELEMENTS else n for n in count(1))
    for at, item in enumerate(items):
        if "id" not in item:
            items[at] = {"id": next(each for each in ids if each not in used)} | item


def _matching(new: Json, old: list[Json], table: Table, at: int) -> Json:
    """The item that a row stands for: by id, else an element by name and a level by position."""
    if "id" not in new and table is not ELEMENTS:
        return old[at] if at < len(old) else {}
    key = "id" if "id" in new else "name"
    same = [item for item in old if str(item.get(key)) == str(new.get(key))]
    return old[at] if at < len(old) and old[at] in same else next(iter(same), {})
