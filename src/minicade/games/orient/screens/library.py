"""The organiser's courses, and the player's own."""

from minicade.core.app import App
from minicade.core.checks import BadLevel
from minicade.core.json_text import loads
from minicade.core.labels import DELETE
from minicade.core.rules import Json
from minicade.core.scene import Node, group, rect, scroller, text
from minicade.core.stage import CENTRE
from minicade.core.text import Text

from ..mode import Mode
from ..rules.level import NOT_A_COURSE, new_level, read_level
from .base import BAR, WHITE, OrientScreen, symbol
from .editor import RECORDS, Editor
from .locating import Locating

_TITLE = Text("Courses", "路线")
_NEW = Text("New course", "新建路线")
_OPEN = Text("Open a file", "打开文件")
_EMPTY = Text(
    "No courses yet. Set one in the editor, or open a level file or a friend's link.",
    "还没有路线。可以用编辑器设计一条，或者打开关卡文件、朋友分享的链接。",
)
_SUMMARY = Text("{mode} · {count} objects", "{mode} · {count} 个对象")
_ASK_DELETE = Text('Delete "{name}"?', "删除“{name}”吗？")
_NOT_A_LEVEL = Text(
    "This is no level file. For IOF XML, KML, GPX or GeoJSON courses, "
    "use minicade play orient --content FOLDER.",
    "这不是关卡文件。IOF XML、KML、GPX 或 GeoJSON 路线请用 minicade play orient --content 文件夹。",
)
_ROW = 72
_FOOTER = 84


class Library(OrientScreen):
    def __init__(self, app: App, mode: Mode) -> None:
        super().__init__(app)
        self._mode = mode

    def view(self) -> list[Node | None]:
        app, ui, stage = self.app, self.ui, self.app.stage
        courses = app.content["courses"]
        rows = [
            self._row(f"course-{at}", courses[name], None)
            for at, name in enumerate(app.content["order"])
        ]
        own = list(reversed(app.saves.names(RECORDS)))
        rows += [self._row(f"own-{at}", app.saves.get(name), name) for at, name in enumerate(own)]
        placed = [group([row], y=_ROW * (at + 0.5) + 8) for at, row in enumerate(rows)]
        top, y = stage.top + BAR, stage.bottom - _FOOTER / 2
        empty = text(
            _EMPTY, 16, x=CENTRE, y=stage.middle, width=300, lines=4, fill=ui.theme.soft_ink
        )
        listed = scroller(placed, top, stage.bottom - _FOOTER, _ROW * len(rows) + 16)
        return [
            ui.backdrop(),
            listed if rows else empty,
            self.header(),
            ui.top_bar(_TITLE, self.go_home, WHITE),
            self.footer(_FOOTER),
            ui.button("open-file", _OPEN, 105, y, self._pick, 170, symbol="lift"),
            ui.button("new", _NEW, 285, y, self._new, 170, primary=True, symbol="pencil"),
        ]

    def _row(self, key: str, level: Json, record: str | None) -> Node:
        ui, mode, title = self.ui, self.game.mode(level["mode"]), self.game.title_of(level)
        summary = _SUMMARY.format(mode=mode.title, count=len(level["objects"]))
        face = [
            rect(358, _ROW - 8, radius=12, fill=ui.theme.panel, stroke="#1d2f2622", line_width=1),
            symbol(mode.symbol, -148, 0, 1.15),
            text(title, 17, x=-116, y=-10, align="left", width=230, bold=True, fill=ui.theme.ink),
            text(summary, 13, x=-116, y=13, align="left", width=230, fill=ui.theme.soft_ink),
        ]
        row = [ui.tappable(key, title, CENTRE, 0, lambda: self._open(level, record), face)]
        if record is not None:

            def ask() -> None:
                question = _ASK_DELETE.format(name=title)
                self.app.confirm(question, DELETE, lambda: self.app.saves.delete(record))

            row.append(ui.icon_button(f"delete-{key}", "bin", DELETE, 344, 0, ask))
        return group(row)

    def _open(self, level: Json, record: str | None) -> None:
        try:
            self.app.go(self.game.briefing(self.app, level, record))
        except BadLevel:
            self.app.go(Editor(self.app, level, record))

    def _new(self) -> None:
        app, level = self.app, new_level("", self._mode.name, [], {})
        app.go(Locating(app, lambda lat, lon: Editor(app, level, None, (lat, lon))))

    def _pick(self) -> None:
        self.app.pick_file(self._read, _NOT_A_LEVEL, 1_000_000)

    def _read(self, file: Json) -> None:
        try:
            level = loads(file["text"])
            read_level(level)
        except BadLevel as error:
            self.app.notify(_NOT_A_LEVEL if error.reason is NOT_A_COURSE else error.reason)
        except ValueError:
            self.app.notify(_NOT_A_LEVEL)
        else:
            record = f"{RECORDS}{self.app.now}"
            self.app.saves.put(record, level)
            self._open(level, record)
