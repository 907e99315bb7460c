"""The `minicade` command.

Every worker process of a sweep imports this module again, so it imports the rest only when run.
"""

import importlib
import io
import pkgutil
import sys
from collections.abc import Sequence
from functools import cache
from types import ModuleType
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import typer

_INTERRUPTED = 130  # as shells report Ctrl+C


@cache
def application() -> "typer.Typer":
    from minicade.cli import commands
    from minicade.cli.groups import GROUPS, root
    from minicade.studio.built_in import command_packages
    from minicade.studio.command.options import LangOption

    @root.callback()
    def root_options(lang: LangOption = None) -> None:
        pass

    _import_modules(commands)
    groups = dict(GROUPS)
    for package in command_packages():
        _import_modules(package)
        for name, group in package.GROUPS.items():
            if groups.setdefault(name, group) is not group:
                groups[name].add_typer(group)
    for name, group in groups.items():
        root.add_typer(group, name=name)
    return root


def _import_modules(package: ModuleType) -> None:
    """Each module adds its commands to a group as it is imported."""
    for module in pkgutil.iter_modules(package.__path__):
        importlib.import_module(f"{package.__name__}.{module.name}")


def main(arguments: Sequence[str] | None = None) -> None:
    """Run a command, and exit with 0 (success), 1 (bad input or a failed check) or 2 (usage)."""
    for stream in (sys.stdout, sys.stderr):
        # A pipe on Windows defaults to a code page that cannot hold Chinese.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        _run(list(sys.argv[1:] if arguments is None else arguments))
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)


def _run(arguments: list[str]) -> None:
    from minicade.studio.command.output import (
        choose_language,
        print_json,
        print_problems,
        problems_json,
    )
    from minicade.support.file_watch import watching_files
    from minicade.support.problems import InputError

    choose_language(None)
    try:
        with watching_files(lambda backup: print_problems([backup])):
            application()(list(arguments), prog_name="minicade")
    except InputError as error:
        print_problems(error.problems)
        if "--json" in arguments:
            print_json({"ok": False, "problems": problems_json(error.problems)})
        sys.exit(1)
