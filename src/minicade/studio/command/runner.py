"""The options of every command that runs a sweep, and the runner that they describe."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from minicade.core.text import Text, Words, say
from minicade.studio.command.options import ending_in
from minicade.studio.command.output import language, progress_bar

if TYPE_CHECKING:
    from minicade.studio.sweep import Runner


BAKING = Text("Preparing levels", "正在准备关卡")
_INTERRUPTED = Text(
    "Interrupted. Run the same command again to resume.", "已中断。再次运行同一命令即可继续。"
)
_RESUMED = Text(
    "Resumed with {count} results from an interrupted run.",
    "已沿用上次中断前的 {count} 个结果。",
)


JobsOption = Annotated[
    int | None, typer.Option("--jobs", min=1, help="Processes to use. The default is all cores.")
]
SchedulerOption = Annotated[
    str | None,
    typer.Option(
        "--scheduler",
        metavar="ADDRESS",
        help="Run on this Dask cluster, such as tcp://HOST:8786, in place of --jobs.",
    ),
]
CsvOption = Annotated[
    Path | None,
    typer.Option(
        "--csv", metavar="FILE.csv", help="Write the rows as CSV.", callback=ending_in(".csv")
    ),
]


@contextmanager
def sweep_runner(title: Words, jobs: int | None, scheduler: str | None = None) -> Iterator[Runner]:
    """A command's runner, with its progress bar. Do all of the sweep inside the block.

    If the block is interrupted, running the same command again resumes it.
    """
    from minicade.studio.sweep import open_runner

    try:
        with progress_bar(title) as progress, open_runner(jobs, progress, scheduler) as runner:
            yield runner
    except KeyboardInterrupt:
        _note(_INTERRUPTED)
        raise
    if runner.resumed:
        _note(_RESUMED.format(count=runner.resumed))


def _note(words: Words) -> None:
    print(say(words, language()), file=sys.stderr)
