"""`minicade cats check` and `minicade cats new`."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from minicade.core.text import Text
from minicade.studio.command.options import JsonOption, LangOption
from minicade.studio.command.output import (
    language,
    print_json,
    print_problems,
    print_table,
    print_text,
    print_written,
    problems_json,
)

from . import cats

_HEADINGS = (
    Text("City", "城市"),
    Text("Name", "名称"),
    Text("Elements", "元素"),
    Text("Levels", "关卡"),
)
_PASSED = Text("Passed. Warnings: {warnings}.", "检查通过。警告 {warnings} 条。")
_FAILED = Text(
    "Failed. Errors: {errors}. Warnings: {warnings}.",
    "检查未通过。错误 {errors} 条，警告 {warnings} 条。",
)
_NEXT = Text(
    "Edit its texts, then run:\n  minicade cats check {folder} --skip-images\n"
    "  minicade play cats --content {folder}",
    "改好里面的文字，然后运行：\n  minicade cats check {folder} --skip-images\n"
    "  minicade play cats --content {folder}",
)


@cats.command("check")
def check_packs(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="[PATH]...", help="Content folders or single packs. The default is built in."
        ),
    ] = None,
    skip_images: Annotated[
        bool, typer.Option("--skip-images", help="Do not look at the pictures.")
    ] = False,
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """Report every problem in city packs, with its file and line.

    Example: minicade cats check my-content --skip-images
    """
    from ..packs import check

    report = check(paths or (), skip_images)
    if as_json:
        print_json(report.to_json(language()))
    else:
        if report.cities:
            rows = [(c.id, c.name, str(c.elements), str(c.levels)) for c in report.cities]
            print_table(_HEADINGS, rows)
        for problem in report.problems:
            print_text(problem.describe(language()))
        errors = sum(problem.severity == "error" for problem in report.problems)
        verdict = _PASSED if report.ok else _FAILED
        print_text(verdict.format(errors=errors, warnings=len(report.problems) - errors))
    if not report.ok:
        raise typer.Exit(1)


@cats.command("new")
def start_pack(
    city: Annotated[str, typer.Argument(metavar="CITY", help="The city's id, such as lisbon.")],
    content: Annotated[
        Path,
        typer.Option("--content", "--output", "-o", metavar="DIR", help="The content folder."),
    ] = Path(),
    continent: Annotated[str, typer.Option(help="The continent's id, such as europe.")] = "world",
    name: Annotated[str | None, typer.Option(help="The city's Chinese name.")] = None,
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """Start a city pack that already plays, with placeholder tiles.

    Example: minicade cats new lisbon --content my-content --continent europe --name 里斯本
    """
    from ..packs import new_city

    started = new_city(city, content, continent, name)
    if as_json:
        files = [str(file) for file in started.files]
        print_json(
            {
                "ok": True,
                "id": started.id,
                "files": files,
                "problems": problems_json(started.warnings),
            }
        )
        return
    print_written(started.files)
    print_problems(started.warnings)
    print_text(_NEXT.format(folder=shlex.quote(str(content))))
