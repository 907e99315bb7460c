"""The organiser's ranked list for one course."""

from minicade.core.app import App
from minicade.core.layout import sized
from minicade.core.rules import Json
from minicade.core.scene import Node
from minicade.core.text import Text, Words, listing
from minicade.kit.controls import Control

from ...rules.result_format import load_result
from ...rules.results import Result, ranked
from ..base import DARK_RED, DEEP, PALE, go, notice, plain
from ..list_page import ListPage
from ..track_files import pick_tracks
from ..wording import RESULTS, STATUS
from .collecting import Collector
from .entry_dialog import EntryDialog
from .result_lists import ResultList
from .result_table import csv_text, figure_of, remarks, result_table

_WORKING = Text("Scoring…", "正在计分……")
_APART = Text("Simulated or replayed, ranked apart", "模拟或回放的成绩，单独排名")
_FILES = Text("Add files", "添加文件")
_PASTE = Text("Paste links", "粘贴链接")
_CSV = Text("Save CSV", "导出 CSV")
_ASK_LINKS = Text("One result link or many", "一个或多个成绩链接")


class Standings(ListPage):
    empty = Text(
        "No results yet. Scan each runner's QR code with this phone's camera, paste their links, "
        "or add GPX, TCX, FIT or zip files.",
        "还没有成绩。用相机扫描跑者的二维码、粘贴链接，或添加 GPX、TCX、FIT、zip 文件。",
    )

    def __init__(self, app: App, course_id: str, level: Json = None) -> None:
        super().__init__(app)
        self._list, self._from_course = ResultList(app.saves, course_id), level is not None
        self.collector = Collector(app, self._list, level)

    def title(self) -> Words:
        name, mode = self._course()
        return name or self.game.mode(mode).title

    def subtitle(self) -> Words:
        return _WORKING if self.app.work else RESULTS

    def go_back(self) -> None:
        if self._from_course:
            go(self.app, "briefing", self.collector.level)
        else:
            go(self.app, "lists")

    def state(self) -> object:
        return self._list.results(), list(self.collector.notes)

    def lines(self) -> list[Node]:
        notes, width = self.collector.notes, self.line_width
        # With many files, the list itself shows those that went well.
        notes = notes if len(notes) == 1 else [note for note in notes if note[1]]
        lines = [notice(self.app, words, width, DARK_RED if bad else DEEP) for words, bad in notes]
        places, by_time = self._places(), self._by_time()
        for count, (place, result) in enumerate(places):
            if not result.is_outdoors() and (count == 0 or places[count - 1][1].is_outdoors()):
                lines.append(sized([plain(_APART, 14, PALE, y=4, width=width)], width, 30))
            lines.append(self._line(count, place, result, by_time))
        return lines

    def controls(self) -> list[Control]:
        app, idle = self.app, self.app.work is None
        save = self._save if self._list.results() else None

        def pick() -> None:
            pick_tracks(app, self._add_files, multiple=True)

        return [
            Control("add-files", "folder", _FILES, pick if idle else None),
            Control("paste", "inbox", _PASTE, lambda: app.ask_text(_ASK_LINKS, self._add_links)),
            Control("csv", "download", _CSV, save, primary=True),
        ]

    def _course(self) -> tuple[str, str]:
        """Its name and mode."""
        level = self.collector.level
        return (level.get("name", ""), level["mode"]) if level else self._list.course()

    def _by_time(self) -> bool:
        return self.game.mode(self._course()[1]).look.ranks_by_time

    def _places(self) -> list[tuple[int | None, Result]]:
        results = self._list.results()
        real = ranked([one for one in results if one.is_outdoors()], self._by_time())
        return real + ranked([one for one in results if not one.is_outdoors()], self._by_time())

    def _line(self, count: int, place: int | None, result: Result, by_time: bool) -> Node:
        app, level = self.app, self.collector.level
        time = "" if by_time else figure_of(result, True)
        said = remarks(result, bool(level and level.get("locked")))
        note, figure = listing(STATUS[result.status], time, *said), figure_of(result, by_time)
        mark = plain(str(place or "–"), 22, key=f"place-{count}", width=32)
        line, dialog = (mark, result.name, note, figure), EntryDialog(app, self._list, result.id)
        return self.line(f"entry-{count}", line, lambda: app.open_dialog(dialog))

    def _add_files(self, files: list[Json]) -> None:
        self.collector.notes = []
        self.app.start_work(self.collector.add_files(files), lambda _: None)

    def _add_links(self, typed: str) -> None:
        self.collector.notes = []
        self.collector.add_links(typed)

    def _save(self) -> None:
        app, title, by_time = self.app, self.title(), self._by_time()
        table = result_table([(title, by_time, place, one) for place, one in self._places()])
        app.device.download("results.csv", csv_text(table[0], table[1], app.settings.language))


def receive_result(app: App, data: Json, level: Json = None) -> Standings:
    """The list that a handed-in result belongs to, with it added. Raises `BadShare`."""
    standings = Standings(app, load_result(data).course_id, level)
    standings.collector.add_result(data)
    return standings
