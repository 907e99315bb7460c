"""Cells as the places of a pack's values, so that the pack's own checks name sheet and cell."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, TypeAlias

from openpyxl.utils import get_column_letter

from minicade.core.rules import Json
from minicade.core.text import Text, Words
from minicade.support.problems import Problem

from ..packs.js.values import Place, Value

FieldPath: TypeAlias = tuple[str | int, ...]

_AT = Text("{cell}: {message}", "{cell}：{message}")


@dataclass(frozen=True)
class Cell:
    file: Path
    sheet: str | None  # a CSV file has none
    row: int
    column: int
    text: str = ""

    @property
    def address(self) -> str:
        cell = f"{get_column_letter(self.column)}{self.row}"
        return f"{self.sheet}!{cell}" if self.sheet else cell

    def problem(self, message: Words, severity: Literal["error", "warning"] = "error") -> Problem:
        return Problem(
            self.file, self.row, _AT.format(cell=self.address, message=message), severity
        )


@dataclass(frozen=True)
class CellPlace(Place):
    cell: Cell

    def problem(self, message: Text, severity: Literal["error", "warning"] = "error") -> Problem:
        return self.cell.problem(message, severity)


def as_value(
    data: Json, place: Place, cells: Mapping[FieldPath, Cell] | None = None, path: FieldPath = ()
) -> Value:
    """Each part is at its own cell, or else at the place of what holds it."""
    if cell := (cells or {}).get(path):
        place = CellPlace(cell.file, cell.row, cell)
    if isinstance(data, list):
        items = [as_value(item, place, cells, (*path, at)) for at, item in enumerate(data)]
        return Value(items, place)
    if not isinstance(data, dict):
        return Value(float(data) if type(data) is int else data, place)
    # A blank cell is an absent field, which is then reported at that cell.
    blanks = {str(each[-1]): None for each in cells or () if each and each[:-1] == path}
    value = Value({}, place)
    for key, item in (blanks | data).items():
        entry = as_value(item, place, cells, (*path, key))
        if key in data:
            value.entries[key] = entry
        value.key_places[key] = entry.place
    return value
