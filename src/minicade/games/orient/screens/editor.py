"""Place and move a course's objects and zones."""

from collections.abc import Callable

from minicade.core.app import App
from minicade.core.checks import BadLevel
from minicade.core.geo_scene import Place, geo_line, geo_mark, with_gestures
from minicade.core.labels import PLAY, SHARE, UNDO
from minicade.core.rules import Json
from minicade.core.scene import Handler, Node, group
from minicade.core.text import Text

from ..presentation import course_layer, symbols
from ..presentation.look import Mark
from ..rules.course import Course, Thing
from ..rules.draft import Draft
from ..rules.geometry import ahead
from ..rules.level import read_level
from ..rules.plane import Plane
from ..rules.race import Race
from .base import BAR, WHITE, OrientScreen
from .briefing import share_level
from .course_dialog import CourseDialog
from .editor_tools import inspector, palette
from .map_panel import MapPanel
from .practice import PARK

RECORDS = "course."

_COURSE = Text("Course", "路线设置")
_EMPTY = Text("Tap the map to place a start first.", "请先点地图放置起点。")
_FOOTER = 212


class Editor(OrientScreen):
    def __init__(self, app: App, level: Json, record: str | None, at: Place = PARK) -> None:
        super().__init__(app)
        self.draft = Draft(level)
        self.selected: str | None = None
        self.linking = False  # picking what the selected trigger reveals
        self.tool = self.game.mode(level["mode"]).kinds[1 if level["objects"] else 0]
        self._record = record or f"{RECORDS}{app.now}"
        plane = Plane(at[0], at[1])
        places: list[Place] = [plane.degrees(*ahead((0, 0), turn, 280)) for turn in (45, 225)]
        self._panel = MapPanel(
            app, course_layer.extent(read_level(level)) if level["objects"] else places
        )
        self._drawn: tuple[Json, Node] | None = None

    def change(self, act: Callable[[], object]) -> None:
        """Make a change to the draft, and save it."""
        try:
            act()
            self.draft.commit()
        except BadLevel as error:
            self.app.toast(error.reason)
        self.app.saves.put(self._record, self.draft.level)
        self._drawn = None
        if self.draft.find(self.selected) is None:
            self.selected, self.linking = None, False

    def look_at(self, lat: float, lon: float) -> None:
        """Take the whole course to another place."""
        self.change(lambda: self.draft.move_all(lat, lon))
        self.app.go(Editor(self.app, self.draft.level, self._record, (lat, lon)))

    def view(self) -> list[Node | None]:
        app, ui, stage, draft = self.app, self.ui, self.app.stage, self.draft
        top, bottom = stage.top + BAR, stage.bottom - _FOOTER
        if self._drawn is None or self._drawn[0] != self.selected:
            self._drawn = (self.selected, group(self._shapes(), key="draft"))
        undo = (lambda: self.change(draft.undo)) if draft.can_undo() else None
        actions = [
            ui.icon_button("undo", "undo", UNDO, 39, 0, undo, 46, keys=["z"]),
            ui.button(
                "course", _COURSE, 122, 0, lambda: app.open_dialog(CourseDialog(self)), 104, 46
            ),
            ui.icon_button("share", "share", SHARE, 205, 0, self._when_playable(self._share), 46),
            ui.button("play", PLAY, 305, 0, self._when_playable(self._play), 138, 46, True, "play"),
        ]
        return [
            self._panel.view([self._drawn[1]], top, bottom, point=self._place),
            self._panel.buttons(top),
            self.header(),
            ui.top_bar(self.game.title_of(draft.level), self.go_home, WHITE),
            self.footer(_FOOTER),
            group([palette(self)], y=bottom + 40),
            group([inspector(self)], y=bottom + 108),
            group(actions, y=stage.bottom - 36),
        ]

    def _shapes(self) -> list[Node]:
        if not self.draft.level["objects"]:
            return []
        course = read_level(self.draft.level)
        mode = self.game.mode(course.mode)
        plugin = Race(course, mode.plugin).plugin
        marks = mode.look.marks(plugin)
        shapes = [group(mode.look.shapes(plugin), key="mode")]
        for count, thing in enumerate(course.things):
            mark = marks.get(thing.id, Mark())
            mark = Mark("due" if thing.id == self.selected else "open", mark.label, mark.symbol)
            parts = [course_layer.ground_shape(course, thing), self._handle(course, thing, mark)]
            shapes.append(group(parts + self._links(course, thing), key=f"thing-{count}"))
        return shapes + self._corners()

    def _handle(self, course: Course, thing: Thing, mark: Mark) -> Node:
        def move(lat: float, lon: float) -> None:
            self.selected = self.selected if self.linking else thing.id
            self.change(lambda: self.draft.move(thing.id, lat, lon))

        node = course_layer.symbol_shape(course, thing, mark)
        node.props["above"] = thing.kind != "zone"
        return with_gestures(node, pick=lambda: self._pick(thing.id), move=move)

    def _links(self, course: Course, trigger: Thing) -> list[Node]:
        ends = [course_layer.place_of(course.by_id[code]) for code in trigger.reveals]
        start = course_layer.place_of(trigger)
        return [
            geo_line([start, end], 14, key=f"link-{count}", stroke="#0f7f86", dash=[2, 6])
            for count, end in enumerate(ends)
        ]

    def _corners(self) -> list[Node]:
        item = self.draft.find(self.selected)
        if item is None or "outline" not in item:
            return []
        middles = self.draft.midpoints(item["id"])
        handles = [self._corner(at, corner, True) for at, corner in enumerate(item["outline"])]
        return handles + [self._corner(at, middle, False) for at, middle in enumerate(middles)]

    def _corner(self, index: int, place: Place, exists: bool) -> Node:
        """Dragging a corner moves it and tapping removes it. A midpoint becomes a new corner."""

        def put(corners: list[Json]) -> None:
            item = self.draft.find(self.selected)
            outline = item["outline"][:index] + corners + item["outline"][index + int(exists) :]
            if len(outline) >= 3:
                self.change(lambda: item.update({"outline": outline}))

        parts = symbols.HANDLE if exists else symbols.SPARE_HANDLE
        node = geo_mark(place, parts, key=f"{'corner' if exists else 'middle'}-{index}", above=True)
        tapped = [] if exists else [list(place)]
        return with_gestures(
            node, pick=lambda: put(tapped), move=lambda lat, lon: put([[lat, lon]])
        )

    def _pick(self, code: str) -> None:
        trigger = self.selected
        if self.linking and trigger is not None:
            self.change(lambda: self.draft.toggle_reveal(trigger, code))
        else:
            self.selected = None if code == self.selected else code

    def _place(self, lat: float, lon: float) -> None:
        def place() -> None:
            self.selected = self.draft.place(self.tool, lat, lon)

        if self.linking:
            self.linking = False
            return
        self.change(place)
        if self.tool == "start":
            self.tool = self.game.mode(self.draft.level["mode"]).kinds[1]

    def _when_playable(self, act: Handler) -> Handler:
        def checked() -> None:
            try:
                self.game.rules.start(self.draft.level)
            except BadLevel as error:
                self.app.toast(error.reason if self.draft.level["objects"] else _EMPTY)
            else:
                act()

        return checked

    def _share(self) -> None:
        share_level(self.app, self.game.title_of(self.draft.level), self.draft.level)

    def _play(self) -> None:
        self.app.go(self.game.briefing(self.app, self.draft.level, self._record))
