"""Results as IOF XML 3.0 and CSV, and the folder that holds them with the page."""

import re
from datetime import UTC, datetime, timedelta
from pathlib import Path

from lxml import etree

from minicade.core.text import Language, Text, say
from minicade.support.csv_files import Row, write_csv
from minicade.support.outputs import protect_sources, write_atomically
from minicade.support.xml_files import Element

from .result_page import results_page
from .scoring import Result, Results, whole
from .splits import splits

_IOF = "http://www.orienteering.org/datastandard/3.0"
_NOT_IN_XML = re.compile("[^\t\n\r\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")
_SPLIT_HEADINGS = (Text("control_", "检查点"), Text("split_s_", "累计秒数"))
_HEADINGS = (
    Text("course", "路线"),
    Text("place", "名次"),
    Text("name", "姓名"),
    Text("status", "状态"),
    Text("time_s", "用时（秒）"),
    Text("score", "得分"),
    Text("missed", "漏点"),
)


def write_results(
    results: Results, folder: Path, course_file: Path, language: Language = "en"
) -> list[Path]:
    """Write `results.xml`, `results.csv` and `results.html`, and give their paths."""
    texts = {
        "results.xml": results_xml(results, course_file.stem),
        "results.html": results_page(results, course_file.stem, language),
    }
    paths = [folder / f"results.{ending}" for ending in ("xml", "csv", "html")]
    protect_sources(paths, _sources(results, course_file))
    for name, text in texts.items():
        write_atomically(folder / name, text.encode(errors="replace"))
    write_results_csv(results, folder / "results.csv", course_file, language)
    return paths


def _sources(results: Results, course_file: Path) -> list[Path]:
    return [course_file, *(result.track for result in results.results)]


def results_xml(results: Results, event: str) -> str:
    root = etree.Element(f"{{{_IOF}}}ResultList", nsmap={None: _IOF})  # type: ignore[dict-item]
    root.attrib.update({"iofVersion": "3.0", "creator": "Minicade", "status": "Complete"})
    _add(_add(root, "Event"), "Name", event)
    for course in results.courses_run():
        level, ranked = results.levels[course], results.ranked(course)
        group = _add(root, "ClassResult")
        _add(_add(group, "Class"), "Name", level["name"])
        for place, result in ranked:
            person = _add(group, "PersonResult")
            name = _add(_add(person, "Person"), "Name")
            _add(name, "Family", result.name)
            _add(name, "Given", "")
            race = _add(person, "Result")
            _add_outcome(race, result, place, ranked[0][1], level["mode"] == "classic")
            for code, seconds in splits(level, result):
                split = _add(race, "SplitTime")
                _add(split, "ControlCode", code)
                if seconds is None:
                    split.set("status", "Missing")
                else:
                    _add(split, "Time", seconds)
    body = etree.tostring(root, encoding="unicode", pretty_print=True)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{body}'


def _add_outcome(
    race: Element, result: Result, place: int | None, winner: Result, by_time: bool
) -> None:
    if result.started is not None:
        _add(race, "StartTime", _moment(whole(result.started)))
        if result.time is not None:
            _add(race, "FinishTime", _moment(whole(result.started) + result.time))
            _add(race, "Time", result.time)
    if place is not None:
        if by_time:
            _add(race, "TimeBehind", (result.time or 0) - (winner.time or 0))
        _add(race, "Position", place)
    _add(race, "Status", result.status)
    if not by_time:
        _add(race, "Score", result.tally.score).set("type", "Score")
        _add(race, "Score", result.tally.penalty).set("type", "Penalty")


def _add(parent: Element, name: str, value: object = None) -> Element:
    element = etree.SubElement(parent, f"{{{_IOF}}}{name}")
    if value is not None:
        element.text = _NOT_IN_XML.sub("\ufffd", str(value))
    return element


def _moment(seconds: int) -> str:
    return (datetime.fromtimestamp(0, UTC) + timedelta(seconds=seconds)).isoformat()


def write_results_csv(
    results: Results, path: Path, course_file: Path, language: Language = "en"
) -> None:
    """One row a runner, ending in a code and a time for each split."""
    rows: list[Row] = []
    for course in results.courses_run():
        level = results.levels[course]
        for place, result in results.ranked(course):
            missed = " ".join(miss.code for miss in result.tally.missed)
            row = [level["name"], place, result.name, result.status, result.time]
            row += [result.tally.score, missed]
            rows.append(row + [cell for split in splits(level, result) for cell in split])
    headings = [say(heading, language) for heading in _HEADINGS]
    for count in range(1, (max(map(len, rows), default=0) - len(headings)) // 2 + 1):
        headings += [f"{say(heading, language)}{count}" for heading in _SPLIT_HEADINGS]
    write_csv(path, headings, rows, language, _sources(results, course_file))
