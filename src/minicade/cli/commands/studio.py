"""`minicade studio`."""

import contextlib
import sys
from pathlib import Path
from typing import Annotated

import typer

from minicade.cli.groups import root
from minicade.core.text import Text
from minicade.studio.command.options import LangOption
from minicade.studio.command.output import print_text
from minicade.studio.command.runner import JobsOption

_SERVING = Text("The Studio is at {url} (Ctrl+C stops)", "请打开工作台 {url} （按 Ctrl+C 停止）")


@root.command()
def studio(
    folder: Annotated[
        Path, typer.Argument(metavar="[DIR]", help="A project, or a folder to start one in.")
    ] = Path(),
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="The default is 8642, or the next free.")
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Only serve.")] = False,
    jobs: JobsOption = None,
    lang: LangOption = None,
) -> None:
    """Make, try and ship a project in the browser.

    Example: minicade studio my-project
    """
    import webbrowser

    from minicade.studio_server.app import open_studio

    server, address = open_studio(folder, port, jobs)
    with server, contextlib.suppress(KeyboardInterrupt):
        print_text(_SERVING.format(url=address))
        sys.stdout.flush()
        if not no_browser:
            webbrowser.open(address)
        server.serve_forever()
