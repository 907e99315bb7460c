"""`minicade export`."""

from pathlib import Path
from typing import Annotated

import typer

from minicade.cli.groups import export
from minicade.core.text import Text
from minicade.export.result import Exported, kilobytes
from minicade.studio.command.options import (
    ContentOption,
    FolderOption,
    GameArgument,
    JsonOption,
    LangOption,
)
from minicade.studio.command.output import (
    language,
    print_json,
    print_problems,
    print_table,
    print_text,
)
from minicade.studio.command.runner import BAKING, JobsOption, sweep_runner

_HEADINGS = (Text("Part", "部分"), Text("Size", "大小"))
_CHECKLIST = Text("Before you upload, read {path}.", "上传之前请先阅读 {path}。")
_MAIN_SIZE = Text(
    "The main package takes {size:.2f} MB of {budget:g} MB. Import the folder in WeChat DevTools.",
    "主包占用 {size:.2f} MB，上限 {budget:g} MB。请在微信开发者工具中导入这个文件夹。",
)
_WROTE = Text("Wrote {path} ({size})", "已写入 {path}（{size}）")


@export.command()
def html(
    game: GameArgument,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="The HTML file.")],
    content: ContentOption = None,
    jobs: JobsOption = None,
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """Write one HTML file that runs on a double click, with no network.

    Example: minicade export html cats --content my-cities -o cats.html
    """
    from minicade.export.html import export_html

    with sweep_runner(BAKING, jobs) as runner:
        exported = export_html(game, output, content, runner)
    _report(exported, as_json)


@export.command()
def site(
    output: FolderOption,
    games: Annotated[
        list[str] | None, typer.Argument(metavar="[GAME]...", help="The default is all five.")
    ] = None,
    content: ContentOption = None,
    jobs: JobsOption = None,
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """Write a static site that installs to the home screen and works offline.

    Example: minicade export site cats pipes -o site
    """
    from minicade.export.site import export_site

    with sweep_runner(BAKING, jobs) as runner:
        exported = export_site(games or [], output, content, runner)
    _report(exported, as_json)


def _megabytes(value: float) -> float:
    if not 0 < value <= 30:
        raise typer.BadParameter("it must be above 0 and at most 30")
    return value


@export.command()
def wechat(
    game: GameArgument,
    output: FolderOption,
    appid: Annotated[
        str | None,
        typer.Option("--appid", metavar="ID", help="Your mini-game's AppID, needed to upload."),
    ] = None,
    content: ContentOption = None,
    subpackage_mb: Annotated[
        float, typer.Option(metavar="MB", callback=_megabytes, help="Each subpackage's budget.")
    ] = 2,
    jobs: JobsOption = None,
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """Write a project for WeChat DevTools, within WeChat's limits on size.

    Example: minicade export wechat cats -o cats-wechat --appid wx0123456789abcdef
    """
    from minicade.export.wechat import Budgets, export_wechat
    from minicade.export.wechat.budgets import MEGABYTE
    from minicade.export.wechat.checklist import CHECKLIST

    budgets = Budgets(subpackage=round(subpackage_mb * MEGABYTE))
    with sweep_runner(BAKING, jobs) as runner:
        exported = export_wechat(
            game, output, content, runner, appid=appid, budgets=budgets, language=language()
        )
    _report(exported, as_json)
    if not as_json:
        main = exported.packages[0]
        print_text(_MAIN_SIZE.format(size=main.size / MEGABYTE, budget=main.budget / MEGABYTE))
        print_text(_CHECKLIST.format(path=output / CHECKLIST))


def _report(exported: Exported, as_json: bool) -> None:
    print_problems(exported.warnings)
    if as_json:
        print_json(exported.to_json(language()))
        return
    print_table(_HEADINGS, [(name, kilobytes(size)) for name, size in exported.sizes.items()])
    print_text(_WROTE.format(path=exported.path, size=kilobytes(exported.total)))
