"""`minicade orient score` and `simulate`."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from minicade.core.text import Text, Words, join
from minicade.studio.command.options import JsonOption, LangOption
from minicade.studio.command.output import (
    language,
    print_json,
    print_problems,
    print_table,
    print_text,
    print_written,
)
from minicade.studio.command.runner import CsvOption, JobsOption, SchedulerOption, sweep_runner
from minicade.support.problems import has_errors

from . import orient
from .files import CourseArgument, CrsOption

if TYPE_CHECKING:
    from ..results import Results

Mode = StrEnum("Mode", ["classic", "score", "snake", "coins"])
Points = StrEnum("Points", ["file", "flat", "down", "up"])


def _finite(value: float | list[float] | None) -> float | list[float] | None:
    if any(number != number for number in (value if isinstance(value, list) else [value])):
        raise typer.BadParameter("nan is not a number")
    return value


def _number(summary: str, low: float, high: float) -> object:
    return typer.Option(help=summary, min=low, max=high, callback=_finite)


NameOption = Annotated[
    str | None, typer.Option("--course", metavar="NAME", help="One course of the file.")
]

_MISS = Text("{code} ({near})", "{code}（{near}）")
_FEW_TRACKS = 8  # starting processes costs more than scoring these

_RESULT_HEADINGS = (
    Text("Place", "名次"),
    Text("Name", "姓名"),
    Text("Status", "状态"),
    Text("Time", "用时"),
    Text("Score", "得分"),
    Text("Missed (closest)", "漏点（最近距离）"),
)
_SIMULATION_HEADINGS = (
    Text("Radius (m)", "半径（米）"),
    Text("Visits", "到点次数"),
    Text("Missed punches", "漏打"),
    Text("False punches", "误打"),
)
_SIMULATED = Text(
    "{course}: {runners} simulated runners, GPS error {error:g} m",
    "{course}：{runners} 名模拟跑者，GPS 误差 {error:g} 米",
)
_TOO_CLOSE = Text("Too close: {a} and {b}, {metres:g} m", "距离过近：{a} 与 {b}，{metres:g} 米")
_NONE_CLOSE = Text("No controls lie too close together.", "没有距离过近的检查点。")


@orient.command()
def score(
    file: Annotated[
        Path, typer.Argument(metavar="COURSE", help="A course file or content folder.")
    ],
    tracks: Annotated[
        list[Path], typer.Argument(metavar="TRACK...", help="Files, folders or result links.")
    ],
    name: NameOption = None,
    mode: Annotated[Mode | None, typer.Option(case_sensitive=False, help="The rules.")] = None,
    radius: Annotated[float | None, _number("Punching radius in metres: 15.", 1, 1000)] = None,
    time_limit: Annotated[float | None, _number("Minutes: 60 in score mode.", 0.01, 10000)] = None,
    penalty: Annotated[float | None, _number("Points per started minute late: 10.", 0, 1e6)] = None,
    points: Annotated[
        Points | None,
        typer.Option(help="From the file, flat, or the code rounded down or up to tens."),
    ] = None,
    crs: CrsOption = None,
    corrections: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A CSV of the punches to credit.")
    ] = None,
    map_file: Annotated[
        Path | None, typer.Option("--map", metavar="FILE", help="The map under the page's replay.")
    ] = None,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="DIR", help="Write IOF XML, CSV and a page here."),
    ] = None,
    jobs: JobsOption = None,
    scheduler: SchedulerOption = None,
    csv: CsvOption = None,
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """Score recorded tracks. Without --course, each gets the course that it fits best.

    Example: minicade orient score park.xml runs/*.gpx --course Blue -o results
    """
    from ..corrections import apply_corrections
    from ..courses import Options
    from ..event_courses import read_event_courses
    from ..maps import read_map
    from ..result_files import write_results, write_results_csv
    from ..scoring import count_files, score_tracks

    options = Options(mode and mode.value, radius, time_limit, penalty, points and points.value)
    event = read_event_courses(file, name, crs, options)
    own_map = read_map(map_file, crs) if map_file else None
    if jobs is None and count_files(tracks) <= _FEW_TRACKS:
        jobs = 1
    with sweep_runner(Text("Scoring", "正在计分"), jobs, scheduler) as runner:
        results = score_tracks(event.levels, tracks, runner)
        if corrections:
            results = apply_corrections(results, corrections)
        if csv:
            write_results_csv(results, csv, file, language())
    problems = event.warnings + (own_map.warnings if own_map else []) + results.problems()
    print_problems(problems)
    sheets = (own_map or event).sheets
    written = write_results(results, output, file, language(), sheets) if output else []
    if as_json:
        print_json(results.to_json(language()))
    else:
        _print_results(results)
        print_written([*written, csv])
    if has_errors(problems) or not results.results:
        raise typer.Exit(1)


@orient.command()
def simulate(
    file: CourseArgument,
    name: NameOption = None,
    radius: Annotated[
        list[float] | None, _number("A radius to try; repeat it. Default: 5 to 25.", 1, 1000)
    ] = None,
    runners: Annotated[int, typer.Option(min=1, help="Simulated runners.")] = 200,
    error: Annotated[float, _number("GPS error: metres on each axis (1 sigma).", 0, 100)] = 5,
    seed: Annotated[int, typer.Option(help="The same seed gives the same runners.")] = 1,
    crs: CrsOption = None,
    jobs: JobsOption = None,
    scheduler: SchedulerOption = None,
    csv: CsvOption = None,
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """Count missed and false punches under drifting GPS error, on the first or named course.

    Example: minicade orient simulate park.xml --course Blue --error 8
    """
    from minicade.support.csv_files import open_csv

    from .. import simulation
    from ..courses import read_levels

    levels, warnings = read_levels(file, name, crs)
    print_problems(warnings)
    with (
        open_csv(csv, simulation.COLUMNS, language(), [file]) as write_row,
        sweep_runner(Text("Simulating", "正在模拟"), jobs, scheduler) as runner,
    ):
        radii = radius or simulation.RADII
        found = simulation.simulate(levels[0], radii, runners, error, seed, runner, write_row)
    if as_json:
        print_json(found.to_json())
        return
    print_text(_SIMULATED.format(course=found.course, runners=runners, error=error))
    rows = [
        [f"{row['radiusM']:g}", str(row["visits"])]
        + [f"{row[kind]} ({row[kind + 'Rate']:.2%})" for kind in ("missed", "false")]
        for row in found.to_json()["radii"]
    ]
    print_table(_SIMULATION_HEADINGS, rows)
    for a, b, metres in found.too_close:
        print_text(_TOO_CLOSE.format(a=a, b=b, metres=metres))
    if not found.too_close:
        print_text(_NONE_CLOSE)


def _print_results(results: "Results") -> None:
    from ...screens.results.result_table import remarks
    from ...screens.wording import STATUS, clock_text, metres_text

    for standings in results.standings():
        rows: list[list[Words]] = []
        for place, entry in standings.places:
            time = "" if entry.time is None else clock_text(entry.time)
            misses: list[Words] = [
                _MISS.format(code=miss.code, near=metres_text(miss.closest))
                for miss in entry.tally.missed
            ]
            notes = remarks(entry, standings.level.get("locked", False))
            outcome: list[Words] = [join(" · ", [STATUS[entry.status], *notes]), time]
            rows.append(
                [str(place or ""), entry.name, *outcome, str(entry.tally.score), join(" ", misses)]
            )
        print_text(standings.title)
        print_table(_RESULT_HEADINGS, rows)
