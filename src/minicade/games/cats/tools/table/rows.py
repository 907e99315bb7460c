"""Find the tables in a sheet, and give their rows."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from minicade.core.text import Text
from minicade.support.problems import Problem
from minicade.support.spelling import likely_word

from ..packs.js.values import quote
from .cells import heading_key
from .columns import CITY, OTHER, PARTS, Column, Table
from .headings import Header, find_header, known_headings
from .places import Cell
from .sheets import Sheet

_UNKNOWN = Text("the column {heading} is not read", "{heading} 这一列不会被读取")
_MISSPELT = Text(
    "the column {heading} is not read; did you mean {likely}?",
    "{heading} 这一列不会被读取，是不是 {likely}？",
)
_TWICE = Text("{other} already has this heading", "{other} 已经是这个表头")
_NO_HEADING = Text(
    "this cell has no heading above it, and is not read", "这个单元格上方没有表头，不会被读取"
)
_NOTE = Text("this row has only {text}, and is passed over", "这一行只有 {text}，已跳过")
_NO_TABLE = Text(
    "this sheet has no headings of cities, elements or levels, and is passed over",
    "这张表没有城市、元素或关卡的表头，已跳过",
)


@dataclass(frozen=True)
class Row:
    table: Table
    cells: dict[Column, Cell]  # blank ones too; an element or a level always has CITY

    @property
    def start(self) -> Cell:
        return next(iter(self.cells.values()))


def read_rows(sheet: Sheet, problems: list[Problem]) -> Iterator[Row]:
    """Whatever stands above the headings is a title. New headings start another table."""
    name = sheet.name or sheet.file.stem
    header, headings = None, list[str]()
    city = Cell(sheet.file, sheet.name, 0, 0, name)  # until a cell names one
    for number, texts in enumerate(sheet.rows, start=1):
        cells = [Cell(sheet.file, sheet.name, number, at + 1, t) for at, t in enumerate(texts)]
        filled = [cell for cell in cells if cell.text.strip()]
        found = find_header(texts, name)
        if found and (header is None or 2 * len(found.columns) > len(filled)):
            header, headings = _checked(found, cells, problems), texts
            continue
        if not (header and filled):
            continue
        row = _row(header, cells)
        if len({cell.text for cell in filled}) == 1 and (
            filled[0].column == 1 or header.table not in PARTS
        ):
            # A line across the table is a note, or the city of the rows below it.
            city = replace(filled[0], text=filled[0].text.strip())
            problems.append(city.problem(_NOTE.format(text=quote(city.text)), "warning"))
            continue
        for cell in filled:
            if cell.column - 1 in header.columns:
                fault = sheet.faults.get((number, cell.column))
                problems += [cell.problem(fault)] if fault else []
            elif not "".join(headings[cell.column - 1 : cell.column]).strip():
                problems.append(cell.problem(_NO_HEADING, "warning"))
        if header.table in PARTS:
            # Merged cells, once saved as CSV, name the city on its first row only.
            city = row.cells[CITY] if CITY in row.cells and row.cells[CITY].text else city
            is_from_name = city.row == 0
            row.cells[CITY] = replace(row.start, text=city.text) if is_from_name else city
        yield row
    if header is None and any(text.strip() for texts in sheet.rows for text in texts):
        problems.append(Cell(sheet.file, sheet.name, 1, 1).problem(_NO_TABLE, "warning"))


def _row(header: Header, cells: list[Cell]) -> Row:
    row: dict[Column, Cell] = {}
    for at, column in header.columns.items():
        cell = cells[at] if at < len(cells) else replace(cells[0], column=at + 1, text="")
        if column is not OTHER:
            row.setdefault(column, replace(cell, text=cell.text.strip()))
        elif column in row:
            row[column] = replace(row[column], text=row[column].text + cell.text)
        else:
            row[column] = cell
    return Row(header.table, row)


def _checked(header: Header, cells: list[Cell], problems: list[Problem]) -> Header:
    known = known_headings(header.table.key)
    first: dict[Column, Cell] = {}
    for at, cell in enumerate(cells):
        if column := header.columns.get(at):
            if first.setdefault(column, cell) is not cell and column is not OTHER:
                problems.append(cell.problem(_TWICE.format(other=first[column].address)))
        elif cell.text.strip():
            likely = likely_word(heading_key(cell.text), known)
            message = _MISSPELT if likely else _UNKNOWN
            words = message.format(
                heading=quote(cell.text), likely=likely and known[likely].heading
            )
            problems.append(cell.problem(words, "warning"))
    return header
