"""The spreadsheet of all the cities, out and in."""

from pydantic import Base64Bytes

from minicade.core.rules import Json
from minicade.studio.panels import OUTPUTS, Call

from ..table import export_table, import_table


def export(call: Call) -> str:
    exported = export_table(call.folder, call.inside(OUTPUTS) / "cities.xlsx", call.language)
    call.warnings += exported.warnings
    return call.name_of(exported.file)


def take_in(call: Call, name: str, data: Base64Bytes) -> Json:
    with call.uploaded(name, data) as file:
        imported = import_table(file, call.folder)
        call.warnings += imported.warnings
    return imported.changed
