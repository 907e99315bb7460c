"""`minicade pipes generate`: a new campaign."""

from typing import Annotated

import typer

from minicade.core.text import Text
from minicade.studio.command.options import FolderOption, LangOption
from minicade.studio.command.output import print_written
from minicade.studio.command.runner import JobsOption, sweep_runner

from . import pipes

_GENERATING = Text("Making levels", "正在生成关卡")


@pipes.command()
def generate(
    output: FolderOption,
    seed: Annotated[int, typer.Option(help="Seed 1 gives the built-in chapters.")] = 1,
    count: Annotated[int, typer.Option(min=1, max=60, help="The first so many levels.")] = 60,
    jobs: JobsOption = None,
    lang: LangOption = None,
) -> None:
    """Make level files in six chapters, timed to a falling curve of pass rates.

    Example: minicade pipes generate --seed 2 -o my-pipes/levels
    """
    from ..campaign.tuning import write_campaign

    with sweep_runner(_GENERATING, jobs) as runner:
        write_campaign(output, seed, count, runner)
    print_written([output])
