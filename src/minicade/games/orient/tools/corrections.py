"""A corrections file: the punches that the organiser credits, as rows of a spreadsheet."""

import csv
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from minicade.core.text import Text
from minicade.support.files import read_text
from minicade.support.problems import InputError, Problem, collecting, refuse

from ..rules.results import with_credit
from ..screens.results.result_table import COURSE, CREDITED, NAME
from .results import Entry, Results

_HEADINGS = (
    (NAME.en, NAME.zh, "runner", "跑者"),
    (CREDITED.en, CREDITED.zh, "control", "code", "检查点"),
    (COURSE.en, COURSE.zh),
)
_NO_HEADINGS = Text(
    'a corrections file is CSV with the columns "name" and "credited"',
    "补卡文件是 CSV，应有“姓名”和“补卡”两列",
)
_NOT_CSV = Text("not valid CSV: {cause}", "不是合法的 CSV：{cause}")
_NOBODY = Text('no runner is called "{name}"', "没有名为“{name}”的跑者")
_SEVERAL = Text(
    '{count} runs of "{name}" missed "{code}"; give the course, or the track\'s file name',
    "“{name}”有 {count} 次跑步漏了“{code}”；请写明路线，或改用轨迹的文件名",
)
_NOT_MISSED = Text(
    '"{name}" did not start, or did not miss "{code}"', "“{name}”没有出发，或没有漏掉“{code}”"
)


def apply_corrections(results: Results, path: Path) -> Results:
    """The results with the file's punches credited. Any row that does not fit refuses it all."""
    entries, problems = list(results.results), list[Problem]()
    for line, name, codes, course in _rows(path):
        named = [
            at
            for at, entry in enumerate(entries)
            if name_key(name) in (name_key(entry.name), name_key(entry.track.name))
            and name_key(course) in ("", name_key(results.levels[entry.course]["name"]))
        ]
        for code in codes:
            with collecting(problems):
                if not named:
                    raise refuse(_NOBODY.format(name=name), path, line)
                credited = {at: one for at in named if (one := _credit(entries[at], code))}
                if len(credited) != 1:
                    reason = _SEVERAL if credited else _NOT_MISSED
                    raise refuse(
                        reason.format(name=name, code=code, count=len(credited)), path, line
                    )
                at, entries[at] = credited.popitem()
    if problems:
        raise InputError(dict.fromkeys(problems))
    return replace(results, results=entries)


def name_key(name: str) -> str:
    """Without case, spaces, or the quote that keeps a spreadsheet from running a name."""
    return "".join(unicodedata.normalize("NFKC", name).casefold().split()).removeprefix("'")


def _credit(entry: Entry, code: str) -> Entry | None:
    codes = [miss.code for miss in entry.tally.missed if name_key(miss.code) == name_key(code)]
    return with_credit(entry, codes[0]) if codes else None


def _rows(path: Path) -> Iterator[tuple[int, str, list[str], str]]:
    """Each row's line, runner, codes and course. Any title above the headings is passed over."""
    lines = read_text(path).splitlines(keepends=True)  # a cell may hold several lines
    try:
        for delimiter in ",;\t，":
            rows = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
            for headings in rows:
                keys = list(map(name_key, headings))
                columns = [[at for at, key in enumerate(keys) if key in one] for one in _HEADINGS]
                if not (columns[0] and columns[1]):
                    continue
                for row in rows:
                    name, codes, course = (
                        "".join(row[at[0] : at[0] + 1]) if at else "" for at in columns
                    )
                    yield rows.line_num, name.strip(), re.findall(r"[^\s,;，、]+", codes), course
                return
    except csv.Error as error:
        raise refuse(_NOT_CSV.format(cause=error), path) from None
    raise refuse(_NO_HEADINGS, path)
