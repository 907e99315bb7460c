"""The results page: standings, splits and a mass-start replay, in one file."""

import base64
import mimetypes
from collections.abc import Sequence
from pathlib import Path

from minicade.core.rules import Json
from minicade.core.text import Language, Text, Words, say
from minicade.support.names import readable
from minicade.support.pages import render_page

from ..rules.course import Course
from ..rules.level import read_level
from ..rules.plane import reaches
from ..rules.results import splits
from ..screens.results.result_table import remarks
from ..screens.wording import STATUS, clock_text, metres_text
from .maps import Sheet
from .results import Entry, Results, Standings

_WORDS = {
    "results": Text("Results", "成绩"),
    "place": Text("Place", "名次"),
    "name": Text("Name", "姓名"),
    "time": Text("Time", "用时"),
    "score": Text("Score", "得分"),
    "finish": Text("Finish", "终点"),
    "splits": Text("Splits", "分段成绩"),
    "best": Text("Best leg", "分段最快"),
    "lost": Text("Time lost", "损失时间"),
    "replay": Text("Mass-start replay", "同时出发回放"),
    "play": Text("Play", "播放"),
    "pause": Text("Pause", "暂停"),
    "speed": Text("Speed", "速度"),
    "show": Text("Show on the map", "在地图上显示"),
    "skipped": Text("Files that were not ranked", "未计入排名的文件"),
    "legend": Text(
        "Each split gives the time since the start, the leg, and the loss to the best leg (★).",
        "每格依次是累计时间、分段时间，以及比该段最快（★）慢了多少。",
    ),
}
_MISSED = Text("missed {code} (closest {metres})", "漏点 {code}（最近 {metres}）")
_CREDITED = Text("credited", "补卡")
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#b8860b", "#222222", "#3aa0d8", "#b0306a", "#6b4fbb")
_SHOWN_AT_FIRST = 12
_MISSES_LISTED = 5


def results_page(
    results: Results, event: str, language: Language = "en", sheets: Sequence[Sheet] = ()
) -> str:
    lists = [_list(standings, sheets, language) for standings in results.standings()]
    shown = {sheet["picture"] for one in lists for sheet in one["map"]["sheets"]}
    return render_page(
        Path(__file__).parent / "templates" / "results.html",
        language,
        event=event,
        words=_WORDS,
        courses=lists,
        pictures={at: _address_of(sheets[at]) for at in sorted(shown)},
        skipped=[(readable(one.file.name), one.reason) for one in results.skipped if one.is_error],
    )


def _address_of(sheet: Sheet) -> str:
    kind = mimetypes.types_map[sheet.suffix]
    return f"data:{kind};base64,{base64.b64encode(sheet.image).decode()}"


def _list(standings: Standings, sheets: Sequence[Sheet], language: Language) -> Json:
    course, by_time = read_level(standings.level), standings.by_time
    rows = [_row(course, by_time, place, entry, language) for place, entry in standings.places]
    for count, row in enumerate(rows):
        row |= {"colour": _COLOURS[count % len(_COLOURS)], "shown": count < _SHOWN_AT_FIRST}
    timed = [row for row in rows if row["splits"]]
    headings: list[Words] = [f"{count} ({code})" for count, code in enumerate(course.order, 1)]
    longest = max(len(row["splits"]) for row in rows)
    return {
        "name": say(standings.title, language),
        "classic": by_time,
        "headings": [*headings, _WORDS["finish"]] if by_time else list(range(1, longest + 1)),
        "best": _compare_legs(timed) if by_time else [],
        "rows": rows,
        "timed": timed,
        "map": _map(course, by_time, sheets, [row for row in rows if row["route"]]),
    }


def _compare_legs(rows: list[Json]) -> list[str]:
    """Give each leg and each runner the time lost to the best legs, and give those."""
    bests = []
    for column in zip(*(row["splits"] for row in rows)):
        legs = [cell for cell in column if cell["seconds"] is not None]
        best = min((cell["seconds"] for cell in legs), default=None)
        bests.append("–" if best is None else clock_text(best))
        for cell in legs:
            cell["lost"] = cell["seconds"] - best
            cell["behind"] = f"+{clock_text(cell['lost'])}" if cell["lost"] else "★"
    for row in rows:
        # A sum over only some of the legs would flatter a runner who gave up.
        losses = [cell.get("lost") for cell in row["splits"]]
        row["lost"] = "–" if None in losses else "+" + clock_text(sum(losses))
    return bests


def _map(course: Course, by_time: bool, sheets: Sequence[Sheet], rows: list[Json]) -> Json:
    def label(code: str) -> str:
        numbers = [str(count) for count, other in enumerate(course.order, 1) if other == code]
        return "/".join(numbers) if by_time else code

    return {
        "things": [
            {"kind": thing.kind, "at": thing.at, "radius": thing.radius}
            | {"outline": thing.outline, "label": label(thing.id)}
            for thing in course.things
        ],
        "line": [stop.at for stop in course.route()] if by_time else [],
        "sheets": [
            {"picture": at, "corners": [course.plane.metres(*corner) for corner in sheet.corners]}
            for at, sheet in enumerate(sheets)
            if any(reaches(sheet.corners, (thing.lat, thing.lon)) for thing in course.things)
        ],
        "runners": [{key: row[key] for key in ("name", "colour", "route")} for row in rows],
    }


def _row(
    course: Course, by_time: bool, place: int | None, entry: Entry, language: Language
) -> Json:
    notes = remarks(entry, course.locked)
    notes += [problem.message for problem in entry.problems + entry.warnings]
    # A runner who never came to the start has missed all the rest for that reason.
    most = 1 if entry.started is None else _MISSES_LISTED
    for miss in entry.tally.missed[:most] if by_time else ():
        notes.append(_MISSED.format(code=miss.code, metres=metres_text(miss.closest)))
    return {
        "place": place or "",
        "name": entry.name,
        "status": "" if entry.status == "OK" else say(STATUS[entry.status], language),
        "time": "" if entry.time is None else clock_text(entry.time),
        "score": entry.tally.score,
        "splits": [] if entry.started is None else _cells(entry, by_time, language),
        "notes": [say(note, language) for note in notes],
        "route": entry.route,
    }


def _cells(entry: Entry, by_time: bool, language: Language) -> list[Json]:
    cells, credited = [], {miss.code for miss in entry.credited}
    before: int | None = 0
    for code, total in splits(entry, by_time) + [("", entry.time)] * by_time:
        leg = None if total is None or before is None or not by_time else total - before
        untimed = say(_CREDITED, language) if code in credited else "–"
        cells.append(
            {
                "total": untimed if total is None else clock_text(total),
                "leg": "" if leg is None else clock_text(leg),
                "code": "" if by_time else code,
                "seconds": leg,
                "behind": "",
            }
        )
        before = total
    return cells
