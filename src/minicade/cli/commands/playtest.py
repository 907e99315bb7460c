"""`minicade playtest`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from minicade.cli.groups import root
from minicade.core.text import Text, Words, join
from minicade.studio.command.options import (
    ContentOption,
    GameArgument,
    JsonOption,
    LangOption,
    ReportOption,
)
from minicade.studio.command.output import (
    language,
    print_json,
    print_problems,
    print_table,
    print_text,
    print_written,
)
from minicade.studio.command.runner import CsvOption, JobsOption, SchedulerOption, sweep_runner

if TYPE_CHECKING:
    from minicade.studio.playtest.results import LevelResult, Results

_PLAYING = Text("Playtesting", "正在模拟试玩")
_LEVEL, _BAND = Text("Level", "关卡"), Text("Band", "目标区间")
_METHOD = Text(
    "Pass rates in {runs} runs for each player, with seed {seed}.",
    "每名玩家每关 {runs} 局的通关率，种子 {seed}。",
)
_ALL_WELL = Text(
    "No spikes, and no level outside a band.", "没有难度陡增，也没有关卡超出目标区间。"
)


@root.command()
def playtest(
    game: GameArgument,
    content: ContentOption = None,
    runs: Annotated[
        int | None,
        typer.Option(
            min=1, max=1_000_000, help="For each player on each level. Each game has a default."
        ),
    ] = None,
    seed: Annotated[int, typer.Option(help="The same seed gives the same results.")] = 0,
    video_rate: Annotated[
        float | None,
        typer.Option(
            min=0,
            max=1,
            help="The share of offered videos that players take (0.5 in a project with videos).",
        ),
    ] = None,
    report: ReportOption = None,
    csv: CsvOption = None,
    check: Annotated[
        bool, typer.Option("--check", help="Exit with 1 if a level is outside its band.")
    ] = False,
    jobs: JobsOption = None,
    scheduler: SchedulerOption = None,
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """Have simulated players play every level, and tell how hard each is.

    Example: minicade playtest pipes --report pipes.html
    """
    from minicade.studio.playtest.outputs import write_report, write_rows
    from minicade.studio.playtest.session import playtest as play

    with sweep_runner(_PLAYING, jobs, scheduler) as runner:
        results = play(game, content, runs, seed, runner, video_rate)
        if csv:
            write_rows(results, csv, language())
        warnings = write_report(results, report, language()) if report else []
    print_problems(results.content.warnings + warnings)
    if as_json:
        print_json(results.to_json(language()))
    else:
        _print_results(results)
        print_written([report, csv])
    raise typer.Exit(1 if check and not results.ok else 0)


def _print_results(results: Results) -> None:
    from minicade.studio.playtest.results import SIMULATED

    print_text(SIMULATED)
    print_text(_METHOD.format(runs=results.runs, seed=results.seed))
    headings = [_LEVEL, *(player.title for player in results.players), _BAND]
    print_table(headings, [_row(results, level) for level in results.levels])
    for words in [fault for _, fault in results.faults()] or [_ALL_WELL]:
        print_text(words)
    for finding in results.findings:
        print_text(join("\n", ["", finding.question, finding.answer]))
        if finding.table:
            print_table(finding.table[0], finding.table[1:])


def _row(results: Results, level: LevelResult) -> list[Words]:
    band, wanted = level.trial.band, Text("–", "–")
    if band is not None:
        limits = f" {band.low:.0%}–{band.high:.0%}" + ("" if level.in_band else " ✗")
        wanted = join("", [results.player(band.player).title, limits])
    return [level.trial.id, *(f"{tally.rate:.0%}" for tally in level.tallies.values()), wanted]
