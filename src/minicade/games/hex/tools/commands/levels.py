"""`minicade hex`: list, solve and generate Hex Trails levels, and build its atlas."""

from __future__ import annotations

import json
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from minicade.core.text import Text
from minicade.studio.command.options import ContentOption, FolderOption, JsonOption, LangOption
from minicade.studio.command.output import (
    language,
    print_json,
    print_problems,
    print_table,
    print_text,
    print_written,
)
from minicade.studio.command.runner import CsvOption, JobsOption, SchedulerOption, sweep_runner

from . import hex_trails

if TYPE_CHECKING:
    from ..levels import Level

_HEADINGS = [
    Text("Level", "关卡"),
    Text("Cells", "格子"),
    Text("Tiles", "棋子"),
    Text("Par", "最少步数"),
    Text("Difficulty", "难度"),
]
_COLUMNS = [
    Text("level", "关卡"),
    Text("cells", "格子"),
    Text("tiles", "棋子"),
    Text("par", "最少步数"),
    Text("difficulty", "难度"),
    Text("solution", "解法"),
]
_VERDICTS = {
    "solved": Text("Par {par}. Tap tiles {taps}.", "最少 {par} 步。依次点击棋子 {taps}。"),
    "impossible": Text("No order of taps clears this board.", "无论怎么点都清不空这个棋盘。"),
    "undecided": Text(
        "Undecided after {states} positions. Raise --budget.",
        "搜索了 {states} 个局面仍无结论，请调大 --budget。",
    ),
}
_GENERATING = Text("Generating", "正在生成")


class Difficulty(StrEnum):
    easy = "easy"
    medium = "medium"
    hard = "hard"
    expert = "expert"


@hex_trails.command()
def levels(
    content: ContentOption = None,
    daily: Annotated[bool, typer.Option("--daily", help="List the daily pool.")] = False,
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """List the levels, with par and solution. With --content, check and solve a designer's.

    Example: minicade hex levels --json
    """
    from ..folder import shipped_levels
    from ..levels import built_in_levels

    found, warnings = (built_in_levels(daily=True), []) if daily else shipped_levels(content)
    print_problems(warnings)
    _print_levels(found, as_json)


@hex_trails.command()
def solve(
    file: Annotated[Path, typer.Argument(help="JSON with cells and tiles.")],
    level: Annotated[int | None, typer.Option(min=1, help="Which, in a file of several.")] = None,
    budget: Annotated[int, typer.Option(min=1, help="Positions to look at.")] = 200_000,
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """Find the fewest moves, or prove that there is no win. Exits 1 if undecided.

    Example: minicade hex solve level.json --json
    """
    from ..files import solve_file

    answer = solve_file(file, level, budget)
    solved = answer.verdict == "solved"
    if as_json:
        print_json(
            {
                "solvable": None if answer.verdict == "undecided" else solved,
                "par": len(answer.taps) if solved else None,
                "solution": answer.taps if solved else None,
                "states": answer.states,
            }
        )
    else:
        taps = " ".join(map(str, answer.taps))
        verdict = _VERDICTS[answer.verdict]
        print_text(verdict.format(par=len(answer.taps), taps=taps, states=answer.states))
    if answer.verdict == "undecided":
        raise typer.Exit(1)


@hex_trails.command()
def generate(
    seed: Annotated[str, typer.Option(help="The same seed gives the same levels.")] = "0",
    size: Annotated[int, typer.Option(min=3, max=60, help="Tiles in each level.")] = 20,
    difficulty: Annotated[
        Difficulty, typer.Option(case_sensitive=False, help="All but easy have rings.")
    ] = Difficulty.medium,
    count: Annotated[int, typer.Option(min=1, max=500, help="Levels to make.")] = 1,
    output: Annotated[Path | None, typer.Option("--output", "-o", help="A level file.")] = None,
    jobs: JobsOption = None,
    scheduler: SchedulerOption = None,
    csv: CsvOption = None,
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """Make new levels, each with a proved par and a measured difficulty.

    Example: minicade hex generate --seed 7 --size 24 --difficulty hard -o my/levels/hard.json
    """
    from minicade.support.csv_files import open_csv
    from minicade.support.outputs import write_output

    from .. import generator

    with (
        open_csv(csv, _COLUMNS, language()) as write_row,
        sweep_runner(_GENERATING, jobs, scheduler) as runner,
    ):
        made = generator.generate(seed, size, difficulty.value, count, runner)
        for number, level in enumerate(made, 1):
            sizes = len(level.layout.board.cells), len(level.layout.tiles)
            taps = " ".join(map(str, level.solution))
            write_row([number, *sizes, level.par, level.difficulty, taps])
        if output:
            write_output(output, json.dumps([level.to_json() for level in made]) + "\n")
    _print_levels(made, as_json)
    if not as_json:
        print_written([output])


@hex_trails.command()
def atlas(
    output: FolderOption,
    content: ContentOption = None,
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """Write the game's own atlas, for PixiJS and Cocos, and its colour tokens.

    Example: minicade hex atlas --content my -o build/hex-art
    """
    from ..look import write_look

    look = write_look(content, output)
    print_problems(look.warnings)
    print_written((output / name for name in look.files), as_json)


def _print_levels(found: list[Level], as_json: bool) -> None:
    if as_json:
        print_json([level.to_json() for level in found])
        return
    rows = [
        (
            number,
            len(level.layout.board.cells),
            len(level.layout.tiles),
            level.par if level.proved else f"≤ {level.par}",
            "" if level.difficulty is None else level.difficulty,
        )
        for number, level in enumerate(found, 1)
    ]
    print_table(_HEADINGS, [[str(value) for value in row] for row in rows])
