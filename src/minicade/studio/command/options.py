"""Options that many commands take."""

from collections.abc import Callable
from datetime import date
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from minicade.studio.command.output import choose_language


class Lang(StrEnum):
    en = "en"
    zh = "zh"


def _use_language(lang: Lang | None) -> Lang | None:
    if lang is not None:
        choose_language("zh" if lang == Lang.zh else "en")
    return lang


def calendar_date(text: str) -> str:
    """A parser for dates. It gives `YYYY-MM-DD`."""
    try:
        return date.fromisoformat(text).isoformat()
    except ValueError:
        raise typer.BadParameter(f"{text} is not a date such as 2027-01-31") from None


def ending_in(*suffixes: str) -> Callable[[Path | None], Path | None]:
    """A check of an output's name, which keeps a slip of the hand from replacing a source file."""

    def check(path: Path | None) -> Path | None:
        if path is not None and path.suffix.lower() not in suffixes:
            raise typer.BadParameter(f"{path} does not end in {suffixes[0]}")
        return path

    return check


LangOption = Annotated[
    Lang | None,
    typer.Option(
        "--lang",
        help="Language of messages and reports. The default follows the locale.",
        callback=_use_language,
        case_sensitive=False,
        is_eager=True,
    ),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print only JSON on standard output.")]
ContentOption = Annotated[
    Path | None,
    typer.Option("--content", metavar="DIR", help="Use this folder's content, not the built-in."),
]
GameArgument = Annotated[
    str, typer.Argument(metavar="GAME", help="A built-in game's id, or the folder of your own.")
]
FolderOption = Annotated[
    Path, typer.Option("--output", "-o", metavar="DIR", help="The folder to write in.")
]
ReportOption = Annotated[
    Path | None,
    typer.Option(
        metavar="FILE.html", help="Write an offline page.", callback=ending_in(".html", ".htm")
    ),
]
