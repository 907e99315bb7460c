"""Printing: results on standard output, problems and progress on standard error."""

import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from minicade.core.rules import Json
from minicade.core.text import Language, Text, Words, say
from minicade.support.language import system_language
from minicade.support.names import readable
from minicade.support.problems import Problem
from minicade.support.progress import Progress

_WROTE = Text("Wrote {path}", "已写入 {path}")

_chosen_language: Language | None = None


def choose_language(chosen: Language | None) -> None:
    global _chosen_language
    _chosen_language = chosen


def language() -> Language:
    """The language of `--lang`, else the locale's."""
    return _chosen_language or system_language()


def print_text(words: Words) -> None:
    print(say(words, language()))


def print_json(value: Json) -> None:
    print(json.dumps(value, ensure_ascii=False))


def print_problems(problems: Iterable[Problem]) -> None:
    for problem in problems:
        print(problem.describe(language()), file=sys.stderr)


def problems_json(problems: Iterable[Problem]) -> Json:
    return [problem.to_json(language()) for problem in problems]


def print_written(paths: Iterable[Path | None], as_json: bool = False) -> None:
    """Name the files that a command wrote. None stands for an output that was not asked for."""
    written = [str(path) for path in paths if path]
    if as_json:
        print_json({"files": written})
    else:
        for path in written:
            print_text(_WROTE.format(path=readable(path)))


def print_table(headings: Sequence[Words], rows: Iterable[Sequence[Words]]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table(*(say(heading, language()) for heading in headings), box=box.SIMPLE_HEAD)
    for row in rows:
        table.add_row(*(say(cell, language()) for cell in row))
    Console(markup=False, emoji=False, highlight=False).print(table)


@contextmanager
def progress_bar(title: Words) -> Iterator[Progress]:
    """A bar that appears once there is work to report."""
    from rich.console import Console
    from rich.progress import Progress as Bar

    bar = Bar(console=Console(stderr=True), redirect_stdout=False)
    task = bar.add_task(say(title, language()))

    def report(done: int, total: int) -> None:
        if total:
            bar.update(task, completed=done, total=total)
            bar.start()

    try:
        yield report
    finally:
        if bar.live.is_started:
            bar.stop()
