"""Place and move a course's objects and zones."""

from collections.abc import Generator

from minicade.core.app import App
from minicade.core.checks import BadLevel
from minicade.core.geo_scene import Place
from minicade.core.labels import PLAY
from minicade.core.rules import Json, Move
from minicade.core.run import finish
from minicade.core.scene import Node, group
from minicade.core.text import Text, Words
from minicade.kit.controls import Control
from minicade.kit.editor import EditorPage
from minicade.kit.level import Level
from minicade.kit.review import Review

from ...rules.draft import Draft
from ...rules.geometry import ahead
from ...rules.level import new_level, read_level
from ...rules.plane import Plane
from ..base import WHITE, chosen_mode, go
from ..gps import SEARCHING, Gps
from ..library import OwnCourses
from ..map.course_layer import extent, runner_shapes
from ..map.panel import MapPanel
from ..map.symbols import LOCATE
from ..modes.mode import Mode
from ..practice import PARK, is_in_park
from ..sharing import share_course
from .course_dialog import CourseDialog
from .selection import Selection
from .shapes import course_shapes
from .tools import inspector, palette

_COURSE = Text("Course", "路线设置")
_HERE = Text("Where I am", "我的位置")
_EMPTY = Text("Tap the map to place a start first.", "请先点地图放置起点。")
_HOW = Text(
    "Tap the map to place. Drag an object to move it.", "点地图放置对象，拖动对象可以移动。"
)
_LOCKED_FILE = Text("it is locked; open it under Courses", "路线已锁定，请在「路线」里打开")


class Editor(EditorPage):
    record_prefix = "course"

    def __init__(self, app: App, record: str, at: Place = PARK) -> None:
        super().__init__(app)
        self.drafts = OwnCourses(app.saves)
        self.drafts.open(record)
        self._selection = Selection(app, self.edit)
        self._at, self._shown = at, ""
        self._gps = Gps(app)
        self._here: Move | None = None
        self._go_to_next_fix = False

    def on_leave(self) -> None:
        self._gps.stop()

    def blank(self) -> Json:
        return new_level("", chosen_mode(self.app).name, [], {})

    def on_draft(self) -> None:
        self._selection.follow(self.draft)
        if self._shown != self.drafts.current():
            self._shown = self.drafts.current() or ""
            self._selection.tool = self._selection.mode.kinds[1 if self.draft["objects"] else 0]
            self._look_at_course()

    def judge(self, draft: Json) -> Generator[None, None, Review]:
        yield
        try:
            self.app.game.rules.start(draft)
        except BadLevel as error:
            return Review(error.reason if draft["objects"] else _EMPTY)
        return Review(_HOW, Level("", draft, "draft"), True)

    def test_play(self, level: Level) -> None:
        go(self.app, "briefing", level.data)

    def share(self, level: Level) -> None:
        share_course(self.app, level.data)

    def file_data(self, level: Level) -> Json:
        return level.data

    def draft_from(self, file: Json) -> Json:
        if read_level(file).locked:
            raise BadLevel(_LOCKED_FILE)
        return file

    def title_ink(self) -> str:
        return WHITE

    def go_back(self) -> None:
        go(self.app, "courses")

    def above(self, width: float) -> list[Node | None]:
        return [palette(self._selection, width)] if self.app.stage.wide else []

    def body(self, width: float, height: float) -> Node:
        selection, panel, fix = self._selection, self._panel, self._here
        course = self.memo.get(
            "course", (self.draft, selection.code), lambda: course_shapes(selection)
        )
        here = group(runner_shapes((fix[2], fix[3]), fix[4]), key="here") if fix else None
        locate = panel.button("here", LOCATE, _HERE, self._go_here)
        return panel.view([course, here], width, height, [locate], point=self._place)

    def below(self, width: float) -> list[Node | None]:
        selection, wide = self._selection, self.app.stage.wide
        words: Words = _HOW if self.app.work else self.review.words
        return [None if wide else palette(selection, width), inspector(selection, words, width)]

    def controls(self) -> list[Control]:
        app = self.app
        drafts, undo, _, share = super().controls()

        def play() -> None:
            review = finish(self.judge(self.draft))  # the latest edit may not be judged yet
            if review.level is None:
                app.toast(review.words)
            else:
                self.test_play(review.level)

        def settings() -> None:
            app.open_dialog(CourseDialog(self._selection, self._move_to))

        course = Control("course", "settings", _COURSE, settings)
        return [drafts, undo, course, share, Control("play", "play", PLAY, play, primary=True)]

    def _look_at_course(self) -> None:
        plane = Plane(self._at[0], self._at[1])
        places: list[Place] = [plane.degrees(*ahead((0, 0), turn, 280)) for turn in (45, 225)]
        places = extent(read_level(self.draft)) if self.draft["objects"] else places
        self._at, self._panel = places[0], MapPanel(self.app, places)
        if not is_in_park(places[0][0], places[0][1]):
            self._watch()

    def _move_to(self, lat: float, lon: float) -> None:
        self._selection.change(lambda draft: draft.move_all(lat, lon))
        go(self.app, "editor", self._shown, (lat, lon))

    def _watch(self) -> None:
        if not self._gps.is_on or self._gps.trouble:
            self._gps.start(self._on_fix)

    def _on_fix(self, fix: Move) -> None:
        self._here = fix
        if self._go_to_next_fix:
            self._go_here()

    def _go_here(self) -> None:
        fix, blocked = self._here, self._gps.blocked()
        self._go_to_next_fix = fix is None
        if fix is not None:
            self._panel.camera.fit([(fix[2] + side, fix[3] + side) for side in (-0.0008, 0.0008)])
        elif blocked:
            self.app.notify(blocked)
        else:
            self.app.toast(SEARCHING)
        self._watch()

    def _place(self, lat: float, lon: float) -> None:
        selection = self._selection

        def place(draft: Draft) -> None:
            selection.code = draft.place(selection.tool, lat, lon)

        if selection.linking:
            selection.linking = False
            return
        selection.change(place)
        if selection.tool == "start":
            selection.tool = selection.mode.kinds[1]


def new_course(app: App, mode: Mode, place: Place) -> Editor:
    """An empty course that is already there is used again."""
    own, level = OwnCourses(app.saves), new_level("", mode.name, [], {})
    empty = [record for record in own.records() if app.saves.get(record) == level]
    return Editor(app, empty[0] if empty else own.add(level, app.now), place)
