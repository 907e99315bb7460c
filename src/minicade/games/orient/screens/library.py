"""The organiser's courses, and the player's own."""

from minicade.core.checks import BadLevel
from minicade.core.json_text import loads
from minicade.core.rules import Json
from minicade.core.saves import Saves
from minicade.core.scene import Node
from minicade.core.share import MAX_LENGTH, encode_share
from minicade.core.text import Text, Words, listing
from minicade.kit.controls import Control
from minicade.kit.drafts import Drafts

from ..rules.level import NOT_A_COURSE, id_of_level, read_level
from .base import chosen_mode, go
from .list_page import ListPage
from .wording import COURSES, LOCKED

_NEW = Text("New course", "新建路线")
_OPEN = Text("Open a file", "打开文件")
_OBJECTS = Text("{count} objects", "{count} 个对象")
_NOT_A_LEVEL = Text(
    "This is no level file. For IOF XML, KML, GPX or GeoJSON courses, "
    "use minicade play orient --content FOLDER.",
    "这不是关卡文件。IOF XML、KML、GPX 或 GeoJSON 路线请用 minicade play orient --content 文件夹。",
)


class OwnCourses(Drafts):
    """A course's name is part of its level, so that links and files carry it."""

    def __init__(self, saves: Saves) -> None:
        super().__init__(saves, "course")
        self.saves = saves

    def name(self, record: str) -> Words:
        return self.saves.get(record).get("name") or super().name(record)

    def rename(self, record: str, name: str) -> None:
        self.saves.put(record, self.saves.get(record) | {"name": name.strip()[:60]})

    def keep(self, level: Json, now: int) -> str:
        """The record of this course, which is added unless it is there already."""
        return self.record_of(level) or self.add(level, now)

    def record_of(self, level: Json) -> str | None:
        """The record that holds this course, if one does."""
        wanted = (id_of_level(level), level.get("name"))
        for record in self.records():
            own = self.saves.get(record)
            if own.get("name") == wanted[1] and id_of_level(own) == wanted[0]:
                return record
        return None


class Library(ListPage):
    empty = Text(
        "No courses yet. Set one in the editor, or open a level file or a friend's link.",
        "还没有路线。可以用编辑器设计一条，或者打开关卡文件、朋友分享的链接。",
    )

    def title(self) -> Words:
        return COURSES

    def lines(self) -> list[Node]:
        app, own = self.app, reversed(OwnCourses(self.app.saves).records())
        event = [app.content["courses"][name] for name in app.content["order"]]
        lines = [self._line(f"course-{at}", level, None) for at, level in enumerate(event)]
        lines += [self._line(f"own-{at}", app.saves.get(name), name) for at, name in enumerate(own)]
        return lines

    def controls(self) -> list[Control]:
        app, mode = self.app, chosen_mode(self.app)
        return [
            Control("open-file", "folder", _OPEN, lambda: app.pick_file(self._read, _NOT_A_LEVEL)),
            Control("new", "pencil", _NEW, lambda: go(app, "locating", "new", mode), primary=True),
        ]

    def _line(self, key: str, level: Json, record: str | None) -> Node:
        mode = self.game.mode(level["mode"])
        count = _OBJECTS.format(count=len(level["objects"]))
        note = listing(mode.title, count, LOCKED if level.get("locked") else None)
        delete = None if record is None else lambda: OwnCourses(self.app.saves).delete(record)
        line = self.about_course(level.get("name", ""), level["mode"], note)
        return self.line(key, line, lambda: self._open(level, record), delete)

    def _open(self, level: Json, record: str | None) -> None:
        try:
            go(self.app, "briefing", level)
        except BadLevel as error:
            if record is None:
                self.app.notify(error.reason)
            else:
                go(self.app, "editor", record)

    def _read(self, file: Json) -> None:
        app = self.app
        try:
            level = loads(file["text"])
            course = read_level(level)
        except BadLevel as error:
            app.notify(_NOT_A_LEVEL if error.reason is NOT_A_COURSE else error.reason)
        except ValueError:
            app.notify(_NOT_A_LEVEL)
        else:
            self._keep(level, course.locked)

    def _keep(self, level: Json, locked: bool) -> None:
        app, code = self.app, encode_share(self.game.id, level) if locked else ""
        if not locked:
            self._open(level, OwnCourses(app.saves).keep(level, app.now))
        elif len(code) <= MAX_LENGTH:
            # As the player's own it could be unlocked, so it is listed with the received levels.
            app.open_code(code)
        else:
            self._open(level, None)
