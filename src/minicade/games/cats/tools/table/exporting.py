"""Write a folder's cities as a workbook."""

import io
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from openpyxl import Workbook
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from minicade.core.rules import Json
from minicade.core.text import Language, Text, say
from minicade.support.outputs import write_output
from minicade.support.problems import InputError, Problem, as_warnings, refuse

from ..model import BUILT_IN_CONTENT
from ..packs.extending import survey_project
from ..packs.plain import read_cities
from ..packs.survey import in_order
from .cells import NUMBER, RATE, Shown
from .columns import CITIES, CITY, CONTINENTS, OTHER, PARTS, TABLES, Column, Table
from .continents import read_continents
from .records import as_cells

_XLSX_ONLY = Text("name a file that ends in .xlsx", "请指定以 .xlsx 结尾的文件")
_NOT_A_FOLDER = Text("name a content folder, not a file", "请指定内容文件夹，而不是文件")
_WIDEST = 48


@dataclass(frozen=True)
class ExportedTable:
    file: Path
    cities: list[str]
    warnings: list[Problem]


def export_table(folder: Path | None, output: Path, language: Language = "en") -> ExportedTable:
    """Write the cities of a folder (by default the built-in), with headings in that language.

    A city that breaks a rule is written with a warning. One that cannot be read is an error.
    """
    folder = folder or BUILT_IN_CONTENT
    if output.suffix.lower() != ".xlsx":
        raise refuse(_XLSX_ONLY, output)
    if folder.is_file():
        raise refuse(_NOT_A_FOLDER, folder)
    found, cities = survey_project(folder), read_cities(folder)
    if not cities or not all(city.is_whole for city in cities):
        raise InputError(in_order(found.problems))
    order = [city for pack in found.continents.values() for city in pack.unlock_order]
    turns = {city: turn for turn, city in enumerate(order)}
    cities.sort(key=lambda city: turns.get(str(city.data.get("id")), len(order)))

    rows: dict[Table, list[list[Shown | None]]] = {table: [] for table in TABLES}
    for city in cities:
        rest = dict(city.data)
        for part in PARTS:
            if _is_rows(rest.get(part.key)):
                rows[part] += [
                    [str(rest.get("id")), *as_cells(part, i)] for i in rest.pop(part.key)
                ]
        rows[CITIES].append(as_cells(CITIES, rest))
    rows[CONTINENTS] = [as_cells(CONTINENTS, pack.data) for pack in read_continents(found)]

    book, data = Workbook(), io.BytesIO()
    book.remove(book.worksheets[0])
    for table in TABLES:
        _fill(book.create_sheet(say(table.title, language)), table, rows[table], language)
    book.save(data)
    write_output(output, data.getvalue())
    ids = [str(city.data.get("id")) for city in cities]
    return ExportedTable(output, ids, as_warnings(in_order(found.problems)))


def _is_rows(items: Json) -> bool:
    return isinstance(items, list) and bool(items) and all(isinstance(i, dict) for i in items)


def _fill(
    sheet: Worksheet, table: Table, rows: list[list[Shown | None]], language: Language
) -> None:
    columns = [*([CITY] if table in PARTS else []), *table.columns]
    columns += [OTHER] * max([1, *(len(row) - len(columns) for row in rows)])
    for at, column in enumerate(columns):
        values = [
            say(column.heading, language),
            *(row[at] if at < len(row) else None for row in rows),
        ]
        for number, value in enumerate(values, start=1):
            cell = sheet.cell(number, at + 1, value)
            cell.alignment = Alignment(horizontal="left")
            cell.number_format = _format_of(column, value)
            if isinstance(value, str):
                cell.data_type = "s"  # or text that starts with `=` would be a formula
                cell.quotePrefix = value.startswith(("=", "+", "-", "@"))
        heading = sheet.cell(1, at + 1)
        heading.font, heading.fill = Font(bold=True), PatternFill("solid", fgColor="FFE8B3")
        letter = get_column_letter(at + 1)
        sheet.column_dimensions[letter].width = min(_WIDEST, max(map(_width, values)) + 3)
        if column.kind.choices:
            choices = DataValidation(type="list", formula1=f'"{",".join(column.kind.choices)}"')
            choices.add(f"{letter}2:{letter}{len(values) + 500}")
            sheet.add_data_validation(choices)
    sheet.freeze_panes = "B2"


def _format_of(column: Column, value: Shown | None) -> str:
    """Cells of text are formatted as text, so that an edit such as `6-3` does not become a date."""
    if column.kind is RATE and isinstance(value, float):
        return "0%" if round(value, 2) == value else "0.0##%"
    return "General" if column.kind is NUMBER or isinstance(value, int | float) else "@"


def _width(value: Shown | None) -> int:
    text = str(value or "")[:_WIDEST]
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in text)
