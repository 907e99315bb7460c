"""The results page: standings, splits and a mass-start replay, in one file."""

from pathlib import Path

from minicade.core.rules import Json
from minicade.core.text import Language, Text, say
from minicade.support.pages import render_page

from ..level import read_level
from ..wording import STATUS, clock_text, metres_text
from .scoring import Result, Results
from .splits import splits

_WORDS = {
    "results": Text("Results", "成绩"),
    "place": Text("Place", "名次"),
    "name": Text("Name", "姓名"),
    "status": Text("Status", "状态"),
    "time": Text("Time", "用时"),
    "score": Text("Score", "得分"),
    "finish": Text("Finish", "终点"),
    "replay": Text("Mass-start replay", "同时出发回放"),
    "play": Text("Play", "播放"),
    "pause": Text("Pause", "暂停"),
    "speed": Text("Speed", "速度"),
    "show": Text("Show on the map", "在地图上显示"),
    "legend": Text(
        "Each split gives the time since the start, and the leg below it. ★ marks the fastest leg.",
        "每格上方是累计时间，下方是分段时间；★ 表示该段最快。",
    ),
}
_MISSED = Text("missed {code} (closest {metres})", "漏点 {code}（最近 {metres}）")
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#b8860b", "#222222", "#3aa0d8", "#b0306a", "#6b4fbb")
_SHOWN_AT_FIRST = 12
_MISSES_LISTED = 5


def results_page(results: Results, event: str, language: Language = "en") -> str:
    courses = [_course(results, index, language) for index in results.courses_run()]
    template = Path(__file__).parent / "templates" / "results.html"
    return render_page(template, language, event=event, words=_WORDS, courses=courses)


def _course(results: Results, index: int, language: Language) -> Json:
    level, ranked = results.levels[index], results.ranked(index)
    course, classic = read_level(level), level["mode"] == "classic"
    rows = [_row(level, place, result, language) for place, result in ranked]
    for count, row in enumerate(rows):
        row |= {"colour": _COLOURS[count % len(_COLOURS)], "shown": count < _SHOWN_AT_FIRST}
    for column in zip(*(row["splits"] for row in rows)) if classic else ():
        best = min((cell["seconds"] for cell in column if cell["leg"]), default=None)
        for cell in column:
            cell["best"] = len(rows) > 1 and bool(cell["leg"]) and cell["seconds"] == best
    headings = [f"{count} ({code})" for count, code in enumerate(course.order, 1)]
    longest = max(len(row["splits"]) for row in rows)
    return {
        "name": level["name"],
        "classic": classic,
        "headings": headings if classic else list(range(1, longest + 1)),
        "rows": rows,
        "map": {
            "things": [
                {"kind": thing.kind, "at": thing.at, "radius": thing.radius}
                | {"outline": thing.outline, "label": _label(thing.id, course.order, classic)}
                for thing in course.things
            ],
            "line": [stop.at for stop in course.route()] if classic else [],
            "runners": [
                {"name": result.name, "colour": row["colour"], "route": result.route}
                for row, (_, result) in zip(rows, ranked)
            ],
        },
    }


def _label(code: str, order: list[str], classic: bool) -> str:
    numbers = [str(count) for count, other in enumerate(order, 1) if other == code]
    return "/".join(numbers) if classic else code


def _row(level: Json, place: int | None, result: Result, language: Language) -> Json:
    classic = level["mode"] == "classic"
    cells = []
    before: int | None = 0
    for code, total in splits(level, result) + ([("", result.time)] if classic else []):
        leg = None if total is None or before is None else total - before
        cells.append(
            {
                "total": "–" if total is None else clock_text(total),
                "leg": "" if leg is None or not classic else clock_text(leg),
                "code": "" if classic else code,
                "seconds": leg,
                "best": False,
            }
        )
        before = total
    notes = [say(problem.message, language) for problem in result.problems]
    for miss in result.tally.missed[:_MISSES_LISTED] if classic else ():
        missed = _MISSED.format(code=miss.code, metres=metres_text(miss.closest))
        notes.append(say(missed, language))
    return {
        "place": place or "",
        "name": result.name,
        "status": say(STATUS[result.status], language),
        "ok": result.status == "OK",
        "time": "" if result.time is None else clock_text(result.time),
        "score": result.tally.score,
        "splits": cells,
        "notes": notes,
    }
