"""A city, an element, a level or a continent as a row, and back."""

import json
import re
from copy import deepcopy

from minicade.core.rules import Json
from minicade.core.text import Text
from minicade.support.files import parse_json
from minicade.support.problems import InputError, Problem

from .cells import RATE, Shown, usual_rate
from .columns import OTHER, PARTS, Column, Table
from .paths import field_at, remove_field, set_field
from .places import Cell
from .rows import Row

# Excel holds 32,767 UTF-16 units in a cell, and an emoji takes two.
CELL_LENGTH = 16_000

_NOT_AN_OBJECT = Text(
    'other fields are a JSON object, such as {"note": "draft"}',
    '其他字段应为 JSON 对象，例如 {"note": "草稿"}',
)
# What XML cannot hold, and what Excel would take for an escape.
_UNSAFE = re.compile("[\0-\x08\v-\x1f\ud800-\udfff\ufffe\uffff]|_(?=x[0-9a-fA-F]{4}_)|x(?=005F_)")


def as_cells(table: Table, record: Json) -> list[Shown | None]:
    """A field that its column would not give back exactly stays among the other fields."""
    rest = deepcopy(record)
    cells = [_shown(column, field_at(record, column.path)) for column in table.columns]
    for column, cell in zip(table.columns, cells):
        if cell is not None:
            remove_field(rest, column.path)
    other = json.dumps(rest, ensure_ascii=False) if rest else ""
    other = _UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", other)
    return cells + [other[at : at + CELL_LENGTH] for at in range(0, len(other), CELL_LENGTH)]


def _shown(column: Column, value: Json) -> Shown | None:
    if value is None or isinstance(value, bool):
        return None
    value = usual_rate(value) if column.kind is RATE else value
    shown = column.kind.show(value)
    text = (f"{shown:.15g}" if isinstance(shown, float) else str(shown)).strip()
    fits = 0 < len(text) <= CELL_LENGTH and not _UNSAFE.search(text)
    return shown if fits and column.kind.read(text) == value else None


def from_row(row: Row, old: Json, problems: list[Problem]) -> Json:
    """The record as the row says. Where the table lacks a column, the old field stays."""
    record = deepcopy(old)
    if OTHER in row.cells:
        record = _other_fields(row.cells[OTHER], problems)
        kept = [column.path for column in row.table.columns if column not in row.cells]
        for path in kept + [(part.key,) for part in PARTS if row.table not in PARTS]:
            if (value := field_at(old, path)) is not None:
                set_field(record, path, deepcopy(value))
    for column in row.table.columns:
        if column in row.cells and (text := row.cells[column].text):
            value, before = column.kind.read(text), field_at(old, column.path)
            is_same_rate = column.kind is RATE and usual_rate(before) == value
            set_field(record, column.path, before if is_same_rate else value)
        elif column in row.cells and OTHER not in row.cells:
            remove_field(record, column.path)
    return _in_order(record, row.table, old)


def _other_fields(cell: Cell, problems: list[Problem]) -> Json:
    try:
        fields = parse_json(cell.text.strip() or "{}", cell.file)
    except InputError as error:
        problems += [cell.problem(problem.message) for problem in error.problems]
        return {}
    if not isinstance(fields, dict):
        problems.append(cell.problem(_NOT_AN_OBJECT))
        return {}
    return fields


def _in_order(record: Json, table: Table, old: Json) -> Json:
    """As the fields were, which keeps a diff small."""
    keys = [*old, *(column.path[0] for column in table.columns), *record]
    return {key: record[key] for key in keys if key in record}
