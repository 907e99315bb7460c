"""A playtest's files: its report and its rows."""

from collections.abc import Iterator
from pathlib import Path

from minicade.core.text import Language, Text
from minicade.studio.playtest.results import Results
from minicade.studio.playtest.session import Playtest
from minicade.support.csv_files import Row, write_csv
from minicade.support.outputs import write_output
from minicade.support.problems import Problem

_HEADINGS = (
    Text("level", "关卡"),
    Text("title", "名称"),
    Text("series", "系列"),
    Text("simulated_player", "模拟玩家"),
    Text("runs", "局数"),
    Text("pass_rate", "通关率"),
    Text("low", "区间下限"),
    Text("high", "区间上限"),
    Text("avg_moves", "平均步数"),
    Text("median_seconds", "用时中位数（秒）"),
    Text("avg_stars", "平均星级"),
    Text("band_low", "目标下限"),
    Text("band_high", "目标上限"),
    Text("in_band", "在目标区间内"),
    Text("commonest_loss", "最常见败因"),
)


def write_report(results: Playtest, file: Path, language: Language = "en") -> list[Problem]:
    """Write the page, and give a warning for each fault in the game that cost it a picture."""
    from minicade.studio.playtest.report.page import report_page  # loads Matplotlib

    page, warnings = report_page(results, language)
    write_output(file, page)
    return warnings


def write_rows(results: Results, file: Path, language: Language = "en") -> None:
    """Write a CSV row for each player on each level."""
    write_csv(file, _HEADINGS, _rows(results), language)


def _rows(results: Results) -> Iterator[Row]:
    for level in results.levels:
        trial, band = level.trial, level.trial.band
        for name, tally in level.tallies.items():
            figures, reasons = tally.to_json(), tally.reasons()
            yield [
                *(trial.id, trial.title, trial.series, name, tally.runs),
                *(figures["passRate"], *figures["interval"], figures["avgMoves"]),
                *(tally.seconds, tally.stars),
                *(
                    (band.low, band.high, level.in_band)
                    if band and band.player == name
                    else [None] * 3
                ),
                reasons[0][0] if reasons else None,
            ]
