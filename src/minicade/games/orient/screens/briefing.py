"""A course before the run: its map, and the choice of real, simulated or replayed position."""

from minicade.core.app import App
from minicade.core.labels import SHARE
from minicade.core.rules import Json
from minicade.core.run import Run
from minicade.core.scene import Node, group, text
from minicade.core.stage import CENTRE
from minicade.core.text import Text, Words, join

from ..mode import Mode
from ..presentation.course_layer import CourseLayer, extent
from ..presentation.wording import clock_text, metres_text
from ..rules.geometry import path_length
from ..rules.recordings import Recording
from .base import BAR, DESK, LOCATE, WHITE, OrientScreen, symbol
from .map_panel import MapPanel
from .practice import is_in_park
from .running import Running
from .sensors import Gps, Replayed, Sensor, Simulated
from .track_picker import pick_track

_RUN = Text("Run with GPS", "用 GPS 开跑")
_SIMULATE = Text("Simulate", "模拟")
_PRACTISE = Text("Start practice", "开始练习")
_REPLAY = Text("Replay a file", "回放文件")
_EDIT = Text("Edit", "编辑")
_CONTROLS = Text("{count} controls", "{count} 个检查点")
_ITEMS = Text("{count} to collect", "{count} 个收集物")
_LIMIT = Text("limit {time}", "限时 {time}")
_TOO_BIG = Text(
    "This course is too big for a link. Save it as a file in the editor.",
    "这条路线太大，无法用链接分享。请在编辑器里保存为文件。",
)
_CARE = Text(
    "Placed at random: check for roads, water and private land.",
    "点位是随机生成的：请留意道路、水域和私人区域。",
)
_SIZES = (140, 280, 560)
_SIZE_NAMES = (Text("Small", "小"), Text("Medium", "中"), Text("Large", "大"))
_ANOTHER = Text("Another course", "换一条")


def share_level(app: App, title: Words, level: Json) -> None:
    app.share(title, level, _TOO_BIG)


class Briefing(OrientScreen):
    """Raises `BadLevel` if the level cannot be played."""

    footer_height = 204

    def __init__(self, app: App, level: Json, record: str | None = None) -> None:
        super().__init__(app)
        self._record = record
        self.load(level)
        self.panel = MapPanel(app, extent(self.state.course))

    def load(self, level: Json) -> None:
        self.state = self.game.rules.start(level)
        self.level, self.mode = level, self.game.mode(level["mode"])
        self._layer = CourseLayer(self.state.course)

    def view(self) -> list[Node | None]:
        ui, stage, look, plugin = self.ui, self.app.stage, self.mode.look, self.state.plugin
        top, bottom = stage.top + BAR, stage.bottom - self.footer_height
        shapes = [
            group(look.shapes(plugin)),
            self._layer.shapes(look.marks(plugin), self.state.around),
        ]
        ink, soft = ui.theme.ink, ui.theme.soft_ink
        about = [
            symbol(self.mode.symbol, 38, 38, 1.3),
            text(
                self._facts(),
                16,
                key="facts",
                x=70,
                y=27,
                align="left",
                width=300,
                bold=True,
                fill=ink,
            ),
            text(self.mode.about, 14, x=70, y=51, align="left", width=300, fill=soft),
        ]
        return [
            self.panel.view(shapes, top, bottom),
            self.panel.buttons(top),
            self.header(),
            ui.top_bar(self.game.title_of(self.level), self.go_home, WHITE),
            self.footer(self.footer_height),
            group(about, y=bottom),
            group(self._actions(), y=stage.bottom),
        ]

    def _facts(self) -> Text:
        course = self.state.course
        facts: list[Words] = [self.mode.title]
        for kind, words in (("control", _CONTROLS), ("collectible", _ITEMS)):
            if course.of(kind):
                facts.append(words.format(count=len(course.of(kind))))
        if self.mode.look.ranks_by_time:
            facts.append(metres_text(path_length([stop.at for stop in course.route()])))
        elif self.state.plugin.deadline():
            facts.append(_LIMIT.format(time=clock_text(self.state.plugin.deadline() or 0)))
        return join(" · ", facts)

    def _actions(self) -> list[Node | None]:
        app, ui, first = self.app, self.ui, self.state.course.things[0]
        title = self.game.title_of(self.level)
        if is_in_park(first.lat, first.lon):
            main = [
                ui.button(
                    "simulate", _PRACTISE, CENTRE, -100, self._simulate, 350, 54, True, "play"
                )
            ]
        else:
            main = [
                ui.button("run", _RUN, 126, -100, self._run, 212, 54, True, LOCATE),
                ui.button("simulate", _SIMULATE, 305, -100, self._simulate, 130, 54, symbol=DESK),
            ]
        return [
            group(main),
            ui.button("replay", _REPLAY, 85, -39, lambda: pick_track(app, self._replay), 130, 46),
            ui.button("edit", _EDIT, 210, -39, self._edit, 100, 46, symbol="pencil"),
            ui.button(
                "share",
                SHARE,
                320,
                -39,
                lambda: share_level(app, title, self.level),
                100,
                46,
                symbol="share",
            ),
        ]

    def _begin(self, sensor: Sensor) -> None:
        run = self.app.start_run(self.level, {"sensor": sensor.name})
        self.app.go(Running(self.app, run, sensor))

    def _run(self) -> None:
        self._begin(Gps(self.app))

    def _simulate(self) -> None:
        course = self.state.course
        at = (course.start or course.things[0]).at
        self._begin(Simulated(self.app, course.plane, at, self.app.now // 1000))

    def _replay(self, recording: Recording) -> None:
        # A replay is not saved: its file is the record, and the player's last run stays.
        run = Run(
            self.game.rules,
            self.level,
            {"sensor": Replayed.name},
            self.game.rules.start(self.level),
        )
        self.app.go(Running(self.app, run, Replayed(self.app, recording)))

    def _edit(self) -> None:
        self.app.go(self.game.editor(self.app, self.level, self._record))


class QuickBriefing(Briefing):
    """A course made around the player, who can ask for another size or another draw."""

    footer_height = 280

    def __init__(self, app: App, mode: Mode, lat: float, lon: float) -> None:
        self._place, self._size, self._seed = (lat, lon), 0, app.now
        super().__init__(app, mode.quick_level(lat, lon, _SIZES[0], self._seed))

    def view(self) -> list[Node | None]:
        ui = self.ui
        row = [
            text(_CARE, 13, x=CENTRE, y=-202, width=350, fill=ui.theme.accent),
            ui.choices("size", _SIZE_NAMES, self._size, 168, -162, self._draw, 296),
            ui.icon_button(
                "another", "shuffle", _ANOTHER, 348, -162, lambda: self._draw(self._size)
            ),
        ]
        return super().view() + [group(row, y=self.app.stage.bottom)]

    def _draw(self, size: int) -> None:
        self._size, self._seed = size, self._seed + 1
        self.load(self.mode.quick_level(self._place[0], self._place[1], _SIZES[size], self._seed))
        self.panel.camera.fit(extent(self.state.course))
