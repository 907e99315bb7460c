"""Read a workbook or a CSV file as rows of text."""

import csv
import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import openpyxl
from openpyxl.utils import range_boundaries
from openpyxl.worksheet.worksheet import Worksheet

from minicade.core.text import Text
from minicade.support.files import MEGABYTE, decode_text, read_bytes
from minicade.support.problems import InputError, refuse

from .headings import find_header

MAX_BYTES = 20 * MEGABYTE  # also once unzipped, apart from pictures
MAX_CELLS = 300_000

_DAMAGED = Text(
    "this workbook cannot be opened; save it again as .xlsx or CSV, with no password",
    "打不开这个工作簿；请另存为不带密码的 .xlsx 或 CSV",
)
_TOO_LARGE = Text(
    f"the tables are over the limit of {MAX_CELLS:,} cells or {MAX_BYTES // MEGABYTE} MB",
    f"表格超过了 {MAX_CELLS:,} 个单元格或 {MAX_BYTES // MEGABYTE} MB 的上限",
)
_NOT_CSV = Text("not valid CSV: {cause}", "不是合法的 CSV：{cause}")
_DATE = Text(
    "the spreadsheet made a date of this; format the cell as text and type it again",
    "表格软件把它变成了日期；请把单元格设为文本格式后重新输入",
)
_FAILED_FORMULA = Text("this cell's formula gives an error", "这个单元格的公式出错了")
_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # the second is .xls, or has a password


@dataclass
class Sheet:
    file: Path
    name: str | None
    rows: list[list[str]]
    faults: dict[tuple[int, int], Text] = field(default_factory=dict)  # by row and column


def read_sheets(file: Path) -> list[Sheet]:
    data = read_bytes(file, MAX_BYTES)
    if not data.startswith(_WORKBOOK_STARTS):
        return [Sheet(file, None, _csv_rows(decode_text(data, file), file))]
    try:
        _refuse_large(data, file)
        with warnings.catch_warnings(action="ignore"):  # of styles and such that openpyxl drops
            values, formulas = (
                openpyxl.load_workbook(io.BytesIO(data), data_only=saved) for saved in (True, False)
            )
    except InputError:
        raise
    except Exception:  # openpyxl passes on whatever its parts raise
        raise refuse(_DAMAGED, file) from None
    if sum(sheet.max_row * sheet.max_column for sheet in values.worksheets) > MAX_CELLS:
        raise refuse(_TOO_LARGE, file)
    return [_sheet(file, *pair) for pair in zip(values.worksheets, formulas.worksheets)]


def _refuse_large(data: bytes, file: Path) -> None:
    """Before openpyxl, which makes an object for every cell of a range."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = [part for part in archive.infolist() if "/media/" not in part.filename]
        if sum(part.file_size for part in parts) > MAX_BYTES:
            raise refuse(_TOO_LARGE, file)
        xml = b"".join(map(archive.read, parts))
    ranges = re.findall(rb"(?:mergeCell|hyperlink) [^<>]{0,200}?\bref=[\"']([\w:$]+)", xml)
    cells = xml.count(b"<c ")
    for written in ranges:
        left, top, right, bottom = (end or 0 for end in range_boundaries(written.decode()))
        cells += (right - left + 1) * (bottom - top + 1)
    if cells > MAX_CELLS:
        raise refuse(_TOO_LARGE, file)


def _sheet(file: Path, values: Worksheet, formulas: Worksheet) -> Sheet:
    sheet = Sheet(file, values.title, [])
    for number, row in enumerate(values.iter_rows(), start=1):
        sheet.rows.append([])
        for column, cell in enumerate(row, start=1):
            value = cell.value
            # A formula that nothing has calculated is text that happens to start with `=`.
            if value is None and cell.data_type == "n":
                value = formulas.cell(number, column).value
            if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
                sheet.faults[number, column] = _DATE
            elif cell.data_type == "e":
                sheet.faults[number, column] = _FAILED_FORMULA
            elif isinstance(value, float):
                value = f"{value:.15g}"
            sheet.rows[-1].append("" if value is None else str(value))
    for merged in values.merged_cells.ranges:
        for number, column in merged.cells:
            sheet.rows[number - 1][column - 1] = sheet.rows[merged.min_row - 1][merged.min_col - 1]
    return sheet


def _csv_rows(text: str, file: Path) -> list[list[str]]:
    """With the separator that gives headings."""
    for separator in ",;\t|，":
        if text.count(separator) + text.count("\n") > MAX_CELLS:
            raise refuse(_TOO_LARGE, file)
        if any(find_header(line, file.stem) for line in _first_lines(text, separator)):
            break
    reader = csv.reader(
        io.StringIO(text.rstrip("\x1a")), delimiter=separator, skipinitialspace=True
    )
    try:
        # An apostrophe is how a CSV file keeps text from being run as a formula.
        return [[re.sub(r"^'(?=[=+\-@])", "", cell) for cell in row] for row in reader]
    except csv.Error as error:
        raise refuse(_NOT_CSV.format(cause=error), file, reader.line_num) from None


def _first_lines(text: str, separator: str) -> Iterator[list[str]]:
    return (line.split(separator) for line in text.split("\n", 100)[:100])
