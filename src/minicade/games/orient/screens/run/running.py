"""The run itself."""

from minicade.core.app import App
from minicade.core.labels import LEAVE, PAUSE
from minicade.core.layout import column, fit, placed
from minicade.core.level_events import level_ended
from minicade.core.rules import Move
from minicade.core.run import Run
from minicade.core.scene import Node, group, motion
from minicade.core.text import Text, Words, listing
from minicade.kit.controls import Control, text_button

from ...rules.plugin import RunEvent
from ...rules.race import Race
from ..base import OrientPage, card, go, paragraph
from ..gps import RETRY, Gps
from ..modes.feedback import cue_for
from ..modes.look import Hint
from ..wording import NOT_OUTDOORS
from . import hud
from .news import News
from .run_map import RunMap
from .sensors import STEERING, Paced, Replayed, Sensor, Simulated

_FINISH = Text("Finish", "完赛")
_ABANDON = Text("Abandon", "放弃")
_ASK_ABANDON = Text(
    "Abandon this run? It will count as not finished.", "要放弃吗？本次将记为未完赛。"
)
_ASK_LEAVE = Text(
    "The clock runs on, and nothing is punched until you resume. Leave?",
    "计时不会停止，回来继续之前也不会打卡。要离开吗？",
)
_TO_START = Text("Go to the start triangle", "前往三角形起点")
_AT_START = Text("The clock starts when you leave the start", "离开起点后开始计时")
_STEER = Text(
    "Tap the map to run there, or steer with the arrow keys", "点地图跑过去，或用方向键控制"
)
_SLOWER, _FASTER = Text("Slower", "减速"), Text("Faster", "加速")
_MAY_SLEEP = Text(
    "The browser will not keep the screen on, and GPS stops when it is off. Turn off auto-lock.",
    "浏览器不允许保持亮屏，而熄屏后定位会停止。请关闭自动锁屏。",
)


class Running(OrientPage):
    holds_run = True

    def __init__(self, app: App, run: Run[Race], sensor: Sensor | None = None) -> None:
        super().__init__(app)
        self._run, self._race = run, run.state
        self._sensor = sensor or _sensor_for(app, run)
        self._mode = self.game.mode(self._race.course.mode)
        self._map = RunMap(app, self._race, self._mode, self._sensor, run.log)
        self._news = News(app, self._sensor)
        self._woken = app.clock
        self._may_sleep = False
        if isinstance(self._sensor, Simulated):
            self.keys = tuple(sorted(STEERING))

    def on_show(self) -> None:
        self._keep_awake()
        self._sensor.start(self._play)

    def on_leave(self) -> None:
        self.app.device.keep_awake(False)
        self._sensor.stop()

    def on_pause(self, paused: bool) -> None:
        if not paused:
            self._keep_awake()

    def wake_at(self) -> int | None:
        sensor = self._sensor
        if not isinstance(sensor, Paced):
            return self._woken + 1000
        return sensor.wake_at() if sensor.is_moving() or self._race.is_running() else None

    def on_wake(self) -> None:
        self._woken = self.app.clock
        if isinstance(self._sensor, Paced):
            self._sensor.catch_up()
        # Time alone is logged only when the mode is waiting for it. A file has its own ticks.
        now, race = self._sensor.now(), self._race
        deadline = race.plugin.deadline() if race.is_running() else None
        is_due = deadline is not None and race.clock(now) >= deadline
        if is_due and not isinstance(self._sensor, Replayed):
            self._play(["tick", now])

    def on_key(self, key: str, down: bool) -> None:
        if isinstance(self._sensor, Simulated):
            self._sensor.steer(key, down, self._map.panel.camera.bearing)

    def title(self) -> Words:
        return self.game.title_of(self._run.level)

    def subtitle(self) -> Words:
        sensor = self._sensor
        if isinstance(sensor, Paced):
            return listing(NOT_OUTDOORS[sensor.name], f"{sensor.speed}×")
        return str(self._run.notes.get("runner", ""))

    def go_back(self) -> None:
        if isinstance(self._sensor, Gps) and self._race.is_running():
            self.app.confirm(_ASK_LEAVE, LEAVE, self._leave)
        else:
            self._leave()

    def above(self, width: float) -> list[Node | None]:
        race, real = self._race, isinstance(self._sensor, Gps)
        gauges = self._mode.look.gauges(race.plugin, race.clock(self._sensor.now()))
        return [hud.readings(gauges, race.telemetry, real, width)]

    def body(self, width: float, height: float) -> Node:
        drawn = self._map.view(width, height, self._hint().target)
        finish = None if self.app.stage.wide else self._finish_button(240)
        over = [finish and placed(finish, 0, height / 2 - 60), self._news.view(width, height)]
        return group([drawn] + over + [self._blocked(width, height)])

    def below(self, width: float) -> list[Node | None]:
        hint, sensor = self._hint(), self._sensor
        warning = sensor.warning(self._race.telemetry) if isinstance(sensor, Gps) else None
        way = None if warning else self._map.way_to(hint.target)
        may_sleep = paragraph(self.app, _MAY_SLEEP, 13, width, hud.ALARM, key="may-sleep")
        return [
            may_sleep if self._may_sleep else None,
            hud.guidance(warning or hint.words, way, warning is not None, width),
            self._finish_button(width) if self.app.stage.wide else None,
        ]

    def controls(self) -> list[Control]:
        sensor, abandon = self._sensor, Control("abandon", "close", _ABANDON, self._ask_abandon)
        if not isinstance(sensor, Paced):
            return [abandon]
        face = "play" if sensor.paused else "pause"
        return [
            abandon,
            Control("pause", face, PAUSE, sensor.toggle_pause, ["p"], primary=sensor.paused),
            Control("slower", "minus", _SLOWER, lambda: sensor.change_speed(-1), ["["]),
            Control("faster", "plus", _FASTER, lambda: sensor.change_speed(1), ["]"]),
        ]

    def overlay(self) -> Node | None:
        return self._news.flash

    def _hint(self) -> Hint:
        race = self._race
        hint = self._mode.look.hint(race.plugin)
        if race.timing.started is not None:
            return hint
        if isinstance(self._sensor, Simulated):
            return Hint(_STEER, hint.target)
        at_start = race.timing.at_start
        return Hint(_AT_START, hint.target) if at_start else Hint(_TO_START, race.course.start)

    def _finish_button(self, width: float) -> Node | None:
        race, replayed = self._race, isinstance(self._sensor, Replayed)
        if replayed or not race.is_running() or race.plugin.finish_clock() is None:
            return None
        finish = Control("finish", "check", _FINISH, lambda: self._play(["finish"]), primary=True)
        button = text_button(self.ui, finish, width, 60)
        button.props["enter"] = motion(260, "back", scale=[0.6, None])
        return button

    def _blocked(self, width: float, height: float) -> Node | None:
        words = self._sensor.blocked()
        if words is None:
            return None
        retry = self.ui.button("retry", RETRY, tap=self.on_show, primary=True)
        content = column(paragraph(self.app, words, 15, 244, key="why"), retry)
        return group([fit(card(content, 276, padding=16), width, height)], key="blocked", x=-14)

    def _keep_awake(self) -> None:
        def answered(refused: bool) -> None:
            self._may_sleep = refused and isinstance(self._sensor, Gps)

        request = self.app.device.request
        request("keep_awake", {"awake": True}, lambda _: answered(False), lambda _: answered(True))

    def _leave(self) -> None:
        """A run that has started is kept."""
        if self._race.timing.started is None:
            self._run.end()
        go(self.app, "briefing", self._run.level)

    def _ask_abandon(self) -> None:
        def abandon() -> None:
            self._play(["tick", self._sensor.now()])
            self._play(["abandon"])

        if self._race.timing.started is None:
            self._leave()
        else:
            self.app.confirm(_ASK_ABANDON, _ABANDON, abandon)

    def _play(self, move: Move) -> None:
        if self._race.is_over():
            return
        if isinstance(self._sensor, Gps) and self._sensor.set_back:
            self._run.notes["clockSetBack"] = self._sensor.set_back
        self._map.track.add(move)
        for event in self._run.play(move):
            if isinstance(event, RunEvent):
                self._answer(event)
        if self._race.is_over():
            timing = self._race.timing
            outcome = "quit" if timing.reason == "abandoned" else self._run.outcome
            if not isinstance(self._sensor, Replayed):
                level_ended(self.app, self._mode.name, outcome, seconds=int(timing.final_clock))
            go(self.app, "result", self._run, True)

    def _answer(self, event: RunEvent) -> None:
        cue = cue_for(event, self._mode.cues)
        if cue is not None:
            self._news.tell(event, cue, self.to_stage(0, -100))
            if cue.ripple and event.thing is not None:
                self._map.ripple(event.thing)


def _sensor_for(app: App, run: Run[Race]) -> Sensor:
    """One that goes on from where the run is."""
    race, course = run.state, run.state.course
    if run.notes["sensor"] != Simulated.name:
        return Gps(app, race.timing.now, run.notes.get("clockSetBack", 0))
    if run.log:
        return Simulated(app, course.plane, race.telemetry.at, race.timing.now)
    return Simulated(app, course.plane, (course.start or course.things[0]).at, app.now // 1000)
