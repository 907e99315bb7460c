"""Tell a row of headings, in either language, and which table it starts."""

import re
from dataclasses import dataclass
from functools import cache

from .cells import heading_key
from .columns import CITIES, CITY, ELEMENTS, OTHER, PARTS, TABLES, Column, Table

_LONGEST = 80


@dataclass(frozen=True)
class Header:
    table: Table
    columns: dict[int, Column]  # by their index in the row


def find_header(row: list[str], sheet: str) -> Header | None:
    """The table that knows the most of these headings. The sheet's name settles a tie."""

    def fit(header: Header) -> tuple[int, bool]:
        title = header.table.title
        is_named = heading_key(sheet) in (heading_key(title.en), title.zh)
        return len(set(map(id, header.columns.values()))), is_named

    keys = {at: _keys(text) for at, text in enumerate(row) if 0 < len(text) < _LONGEST}
    headers = []
    for table in TABLES:
        known = known_headings(table.key)
        found = {at: known.get(whole) or known.get(bare) for at, (whole, bare) in keys.items()}
        columns = {at: column for at, column in found.items() if column}
        if table in PARTS or table.columns[0] in columns.values():
            headers.append(Header(table, columns))
    best = max(headers, key=fit)
    return best if fit(best)[0] >= 2 else None


@cache
def known_headings(key: str) -> dict[str, Column]:
    """Elements and levels may have their city's columns beside their own."""
    table = next(table for table in TABLES if table.key == key)
    own = _by_heading((*table.columns, OTHER))
    if table not in PARTS:
        return own
    around, generic = _by_heading((*CITIES.columns[1:], CITY)), _by_heading(ELEMENTS.columns)
    return {key: column for key, column in around.items() if key not in generic} | own


def _by_heading(columns: tuple[Column, ...]) -> dict[str, Column]:
    known: dict[str, Column] = {}
    for column in columns:
        names = [column.heading.en, column.heading.zh, column.field]
        known |= {heading_key(name): column for name in names + column.other_headings.split("|")}
        known.setdefault(heading_key(column.path[-1]), column)
    known.pop("", None)
    return known


def _keys(text: str) -> tuple[str, str]:
    """A heading as it is, and without a remark in brackets."""
    return heading_key(text), heading_key(re.sub(r"[(（\[].*", "", text))
