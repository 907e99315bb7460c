"""A course before the run: its map, and the choice of real, simulated or replayed position."""

from minicade.core.app import App
from minicade.core.labels import SHARE
from minicade.core.layout import column, row
from minicade.core.level_events import level_started
from minicade.core.rules import Json
from minicade.core.scene import Node, group
from minicade.core.text import Text, Words, listing
from minicade.kit.controls import Control, text_button

from ..rules.course import course_id
from ..rules.geometry import path_length
from .base import INK, SOFT_INK, OrientPage, card, go, notice, paragraph, resume, symbol
from .gps import Gps
from .library import OwnCourses
from .map.course_layer import CourseLayer, extent
from .map.panel import MapPanel
from .map.symbols import DESK, LOCATE, PERSON, PURPLE, QR, RED
from .practice import is_in_park
from .run.replay_picker import pick_replay
from .run.sensors import Simulated
from .runner_name import ask_name, runner_name
from .sharing import QR_CODE, QrDialog, friends_result, share_course
from .wording import LOCKED, RESULTS, RESUME, clock_text, metres_text

_RUN = Text("Run with GPS", "用 GPS 开跑")
_SIMULATE = Text("Simulate", "模拟")
_PRACTISE = Text("Start practice", "开始练习")
_GO_BACK = Text("Back to your run", "回到进行中的跑步")
_NAME = Text("Name", "姓名")
_REPLAY = Text("Replay", "回放文件")
_EDIT = Text("Edit", "编辑")
_UNLOCK = Text("Unlock", "解锁")
_ASK_UNLOCK = Text(
    "Unlock your copy to edit it? A changed course gets a result list of its own.",
    "解锁你的这份路线并编辑吗？改动后的路线会有单独的成绩榜。",
)
_CONTROLS = Text("{count} controls", "{count} 个检查点")
_ITEMS = Text("{count} to collect", "{count} 个收集物")
_LIMIT = Text("limit {time}", "限时 {time}")
_BY_THE_MAP = Text("Locked: your position is not shown.", "已锁定：不显示你的位置。")


class Briefing(OrientPage):
    """Raises `BadLevel` if the level cannot be played."""

    def __init__(self, app: App, level: Json) -> None:
        super().__init__(app)
        self.load(level)
        self.panel = MapPanel(app, extent(self.race.course), self.race.course.locked)

    def load(self, level: Json) -> None:
        self.race = race = self.game.rules.start(level)
        self.level, self.mode = level, self.game.mode(level["mode"])
        self._id, look = course_id(race.course), self.mode.look
        objects = CourseLayer(race.course).shapes(look.marks(race.plugin), race.around)
        self._shapes = [group(look.shapes(race.plugin)), objects]
        self._record = OwnCourses(self.app.saves).record_of(level)

    def title(self) -> Words:
        return self.game.title_of(self.level)

    def subtitle(self) -> Words:
        return listing(LOCKED if self.race.course.locked else None, runner_name(self.app))

    def cautions(self) -> list[Words | None]:
        locked = _BY_THE_MAP if self.race.course.locked else None
        return [self.mode.look.caution(self.race.plugin), locked]

    def above(self, width: float) -> list[Node | None]:
        app, room = self.app, width - 66
        cautions = [words for words in self.cautions() if words]
        words = column(
            paragraph(app, self._facts(), 16, room, INK, key="facts", align="left", bold=True),
            paragraph(app, self.mode.about, 13, room, SOFT_INK, align="left"),
            *[paragraph(app, caution, 13, room, RED, align="left") for caution in cautions],
            gap=2,
        )
        about = card(row(symbol(self.mode.symbol, 1.15), words, gap=8), width)
        to_beat = friends_result(app, self._id)
        return [about, notice(app, to_beat, width, PURPLE) if to_beat else None]

    def body(self, width: float, height: float) -> Node:
        return self.panel.view(self._shapes, width, height)

    def below(self, width: float) -> list[Node]:
        ways = self._ways_to_run()
        if len(ways) == 2 and not self.app.stage.wide:
            shares = zip(ways, (0.6, 0.4))
            buttons = [text_button(self.ui, way, (width - 8) * share) for way, share in shares]
            return [row(*buttons, gap=8)]
        return [text_button(self.ui, way, width) for way in ways]

    def controls(self) -> list[Control]:
        app, level = self.app, self.level
        controls = [Control("name", PERSON, _NAME, lambda: ask_name(app))]
        if not self.race.course.locked:
            replay = Control("replay", "fast-forward", _REPLAY, lambda: pick_replay(app, level))
            controls += [replay, Control("edit", "pencil", _EDIT, self._edit)]
        else:
            if self._record:
                controls.append(Control("unlock", "lock", _UNLOCK, self._ask_unlock))
            controls.append(Control("qr", QR, QR_CODE, self._show_code))
        return controls + [
            Control("share", "share", SHARE, lambda: share_course(app, level)),
            Control("results", "podium", RESULTS, lambda: go(app, "list", self._id, level)),
        ]

    def _ways_to_run(self) -> list[Control]:
        app, course, run = self.app, self.race.course, self.app.run

        def way(key: str, face: str, label: Text, sensor: str) -> Control:
            slot = f"{sensor}.{self._id}"
            if slot in app.runs.slots():
                return Control(key, face, RESUME, lambda: resume(app, slot))
            return Control(key, face, label, lambda: self._start(sensor, slot))

        outdoors = way("run", LOCATE, _RUN, Gps.name)
        if course.locked:
            ways = [outdoors]
        elif is_in_park(course.things[0].lat, course.things[0].lon):
            ways = [way("simulate", "play", _PRACTISE, Simulated.name)]
        else:
            ways = [outdoors, way("simulate", DESK, _SIMULATE, Simulated.name)]
        # A link has interrupted a real run, whose clock has not stopped.
        real = run is not None and run.unfinished and run.notes["sensor"] == Gps.name
        if run is not None and real and run.slot != f"{Gps.name}.{self._id}":
            ways.insert(0, Control("last", "", _GO_BACK, lambda: resume(app, run.slot)))
        ways[0].primary = True
        return ways

    def _start(self, sensor: str, slot: str) -> None:
        app = self.app

        def begin(name: str) -> None:
            notes = {"sensor": sensor, "runner": name, "date": app.today}
            level_started(app, self.mode.name)
            go(app, "running", app.start_run(self.level, notes, slot))

        if self.race.course.locked and not runner_name(app):
            ask_name(app, begin)
        else:
            begin(runner_name(app))

    def _facts(self) -> Words:
        course, limit = self.race.course, self.race.plugin.deadline()
        facts: list[Words] = [self.mode.title]
        for kind, words in (("control", _CONTROLS), ("collectible", _ITEMS)):
            if course.of(kind):
                facts.append(words.format(count=len(course.of(kind))))
        if self.mode.look.ranks_by_time:
            facts.append(metres_text(path_length([stop.at for stop in course.route()])))
        elif limit:
            facts.append(_LIMIT.format(time=clock_text(limit)))
        return listing(*facts)

    def _show_code(self) -> None:
        self.app.open_dialog(QrDialog(self.app, self.title(), self.level))

    def _ask_unlock(self) -> None:
        def unlock() -> None:
            self.level = self.level | {"locked": False}
            if self._record:
                self.app.saves.put(self._record, self.level)
            self._edit()

        self.app.confirm(_ASK_UNLOCK, _UNLOCK, unlock)

    def _edit(self) -> None:
        go(self.app, "editor", OwnCourses(self.app.saves).keep(self.level, self.app.now))
