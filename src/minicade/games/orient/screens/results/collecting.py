"""Take links and files into a course's list, and say what became of each."""

from collections.abc import Generator

from minicade.core.app import App
from minicade.core.checks import BadLevel
from minicade.core.rules import Json
from minicade.core.share import BadShare, decode_share
from minicade.core.text import Text, Words

from ...rules.level import id_of_level
from ...rules.recordings import judge
from ...rules.result_format import codes_in, course_of, dump_result, is_result, load_result
from ..base import game_of
from ..library import OwnCourses
from ..track_files import about_file, recording_of
from .result_lists import ResultList

_ADDED = Text("Added: {name}", "已加入：{name}")
_ALREADY = Text("{name} is on the list already, with this very run", "{name} 的这次跑步已在榜上")
_ELSEWHERE = Text(
    "{name} ran another course or other settings, and is in the list for “{course}”",
    "{name} 跑的是另一条路线或另一套设置，已记入「{course}」的成绩榜",
)
_NO_LINK = Text("There is no result link in that text.", "这段文字里没有成绩链接。")
_A_COURSE = Text("That link is a course, not a result.", "这个链接是路线，不是成绩。")
_NO_COURSE = Text(
    "this phone does not have the course; open the course's link, then tap Results",
    "这部手机上没有这条路线；请先打开路线链接，再点「成绩榜」",
)


def find_level(app: App, wanted: str) -> Json:
    """The course with this id, if this phone has it."""
    own = [app.saves.get(record) for record in OwnCourses(app.saves).records()]
    levels = list(app.content["courses"].values()) + own
    found = [level for level in levels if id_of_level(level) == wanted]
    return found[0] if found else ResultList(app.saves, wanted).level()


class Collector:
    """`notes` gets a line for each link and file, and whether the organiser should look at it."""

    def __init__(self, app: App, results: ResultList, level: Json) -> None:
        self.level = level or find_level(app, results.course_id)
        self.notes: list[tuple[Words, bool]] = []
        self._app, self._results = app, results

    def add_result(self, data: Json) -> None:
        """Raises `BadShare`."""
        app, result = self._app, load_result(data)
        if result.course_id == self._results.course_id:
            is_new = self._results.add(data, self.level)
            words = _ADDED if is_new else _ALREADY
            self.notes.append((words.format(name=result.name), not is_new))
        else:
            ResultList(app.saves, result.course_id).add(data, find_level(app, result.course_id))
            title = course_of(data)[0] or game_of(app).mode(course_of(data)[1]).title
            self.notes.append((_ELSEWHERE.format(name=result.name, course=title), True))

    def add_links(self, text: str) -> None:
        for code in codes_in(text):
            try:
                payload = decode_share(self._app.game.id, code)
                if not is_result(payload):
                    raise BadShare(_A_COURSE)
                self.add_result(payload)
            except BadShare as error:
                self.notes.append((error.reason, True))
        if not codes_in(text):
            self.notes.append((_NO_LINK, True))

    def add_files(self, files: list[Json]) -> Generator[object, None, None]:
        """Long work."""
        for file in files:
            try:
                if codes_in(file.get("text", "")):
                    self.add_links(file["text"])
                else:
                    yield from self._add_track(file)
            except (BadLevel, BadShare) as error:
                self._warn(file, error.reason)
            yield True

    def _add_track(self, file: Json) -> Generator[None, None, None]:
        recording = recording_of(file)
        carried = recording.details and recording.details.level
        if not self.level and carried and id_of_level(carried) == self._results.course_id:
            self.level = carried
        if not self.level:
            raise BadLevel(_NO_COURSE)
        judged = yield from judge(game_of(self._app).rules, [self.level], recording)
        self.add_result(dump_result(judged.result(file["name"]), judged.race.course))
        self._warn(file, judged.warning)

    def _warn(self, file: Json, cause: Text | None) -> None:
        self.notes += [(words, True) for words in about_file(file, cause)]
