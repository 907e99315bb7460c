"""The spreadsheet of all the cities, out and in."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import Base64Bytes

from minicade.core.rules import Json
from minicade.studio.panels import OUTPUTS, Call
from minicade.support.problems import InputError, Problem

from ..table import export_table, import_table


def export(call: Call) -> str:
    exported = export_table(call.folder, call.inside(OUTPUTS) / "cities.xlsx", call.language)
    call.warnings += exported.warnings
    return call.name_of(exported.file)


def take_in(call: Call, name: str, data: Base64Bytes) -> Json:
    with TemporaryDirectory() as folder:
        file = Path(folder, "table")
        file.write_bytes(data)

        def named(problems: list[Problem]) -> list[Problem]:
            return [replace(each, file=name) if each.file == file else each for each in problems]

        try:
            imported = import_table(file, call.folder)
        except InputError as error:
            raise InputError(named(error.problems)) from None
    call.warnings += named(imported.warnings)
    return imported.changed
