"""`minicade cats table export` and `import`."""

from pathlib import Path
from typing import Annotated

import typer

from minicade.core.text import Text
from minicade.studio.command.groups import command_group
from minicade.studio.command.options import JsonOption, LangOption
from minicade.studio.command.output import (
    language,
    print_json,
    print_problems,
    print_text,
    print_written,
    problems_json,
)

from . import cats

_IMPORTED = Text(
    "Cities written: {changed}. Unchanged: {unchanged}.",
    "写入了 {changed} 座城市，{unchanged} 座没有变化。",
)

table = command_group(
    "Cities as a spreadsheet.\n\nExample: minicade cats table export my-content -o cities.xlsx"
)
cats.add_typer(table, name="table")


@table.command("export")
def export_cities(
    folder: Annotated[
        Path | None,
        typer.Argument(metavar="[DIR]", help="The content folder. The default is built in."),
    ] = None,
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FILE", help="The workbook to write.")
    ] = Path("cities.xlsx"),
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """Write cities, elements, levels and continents as a workbook.

    Example: minicade cats table export my-content -o cities.xlsx
    """
    from ..table import export_table

    done = export_table(folder, output, language())
    if as_json:
        problems = problems_json(done.warnings)
        print_json(
            {"ok": True, "cities": done.cities, "files": [str(output)], "problems": problems}
        )
        return
    print_problems(done.warnings)
    print_written([done.file])


@table.command("import")
def import_cities(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Workbooks or CSV files.")],
    content: Annotated[
        Path, typer.Option("--content", metavar="DIR", help="The content folder; it may be new.")
    ] = Path(),
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """Write a spreadsheet's cities as packs. After any error, nothing is changed.

    Example: minicade cats table import cities.xlsx --content my-content
    """
    from ..table import import_table

    done = import_table(files, content)
    if as_json:
        print_json(
            {
                "ok": True,
                "changed": done.changed,
                "unchanged": done.unchanged,
                "files": [str(file) for file in done.files],
                "problems": problems_json(done.warnings),
            }
        )
        return
    print_problems(done.warnings)
    print_written(done.files)
    print_text(_IMPORTED.format(changed=len(done.changed), unchanged=len(done.unchanged)))
