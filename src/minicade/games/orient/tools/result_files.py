"""Results as IOF XML 3.0 and CSV, and the folder that holds them with the page."""

import re
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from pathlib import Path

from lxml import etree

from minicade.core.text import Language, say
from minicade.support.csv_files import write_csv
from minicade.support.names import readable
from minicade.support.outputs import protect_sources, write_output
from minicade.support.xml_files import Element

from ..rules.results import splits, whole
from ..screens.results.result_table import result_table
from .maps import Sheet
from .result_page import results_page
from .results import Entry, Results, Standings

_IOF = "http://www.orienteering.org/datastandard/3.0"
_NOT_IN_XML = re.compile("[^\t\n\r\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")


def write_results(
    results: Results,
    folder: Path,
    course_file: Path,
    language: Language = "en",
    sheets: Sequence[Sheet] = (),
) -> list[Path]:
    """Write `results.xml`, `results.csv` and `results.html`, and give their paths.

    `sheets` are the pictures of the organiser's map, which the page draws under its replay.
    """
    event = readable(course_file.resolve().stem)
    texts = {
        "results.xml": results_xml(results, event),
        "results.html": results_page(results, event, language, sheets),
    }
    paths = [folder / f"results.{ending}" for ending in ("xml", "csv", "html")]
    protect_sources(paths, _sources(results, course_file))
    for name, text in texts.items():
        write_output(folder / name, text.encode(errors="replace"))
    write_results_csv(results, folder / "results.csv", course_file, language)
    return paths


def _sources(results: Results, course_file: Path) -> list[Path]:
    return [course_file, *(result.track for result in results.results)]


def results_xml(results: Results, event: str) -> str:
    root = etree.Element(f"{{{_IOF}}}ResultList", nsmap={None: _IOF})  # type: ignore[dict-item]
    root.attrib.update({"iofVersion": "3.0", "creator": "Minicade", "status": "Complete"})
    _add(_add(root, "Event"), "Name", event)
    for standings in results.standings():
        group = _add(root, "ClassResult")
        _add(_add(group, "Class"), "Name", say(standings.title, "en"))
        for place, entry in standings.places:
            person = _add(group, "PersonResult")
            name = _add(_add(person, "Person"), "Name")
            _add(name, "Family", entry.name)
            _add(name, "Given", "")
            race = _add(person, "Result")
            _add_outcome(race, entry, place, standings)
            _add_splits(race, entry, standings.by_time)
    body = etree.tostring(root, encoding="unicode", pretty_print=True)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{body}'


def _add_outcome(race: Element, entry: Entry, place: int | None, standings: Standings) -> None:
    if entry.started is not None:
        _add(race, "StartTime", _moment(whole(entry.started)))
        if entry.time is not None:
            _add(race, "FinishTime", _moment(whole(entry.started) + entry.time))
            _add(race, "Time", entry.time)
    if place is not None:
        if standings.by_time:
            _add(race, "TimeBehind", (entry.time or 0) - (standings.places[0][1].time or 0))
        _add(race, "Position", place)
    _add(race, "Status", entry.status)
    if not standings.by_time:
        _add(race, "Score", entry.tally.score).set("type", "Score")
        _add(race, "Score", entry.tally.penalty).set("type", "Penalty")


def _add_splits(race: Element, entry: Entry, by_time: bool) -> None:
    """In the standard, a split with no time that is not `Missing` was punched by other means."""
    credited = [miss.code for miss in entry.credited]
    for code, seconds in splits(entry, by_time):
        split = _add(race, "SplitTime")
        _add(split, "ControlCode", code)
        if seconds is not None:
            _add(split, "Time", seconds)
        elif code in credited:
            credited.remove(code)
        else:
            split.set("status", "Missing")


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
    """One row a runner, with a code and a time for each split."""
    entries = [
        (standings.level["name"], standings.by_time, place, entry)
        for standings in results.standings()
        for place, entry in standings.places
    ]
    write_csv(path, *result_table(entries), language, _sources(results, course_file))
