"""The run itself."""

from minicade.core.app import App
from minicade.core.geo_scene import Place
from minicade.core.labels import PAUSE, SETTINGS
from minicade.core.rules import Move
from minicade.core.run import Run
from minicade.core.scene import Node, group, motion, text
from minicade.core.stage import CENTRE
from minicade.core.text import Text, Words

from ..presentation import feedback
from ..presentation.look import Hint
from ..rules.events import RunEvent
from ..rules.geometry import ahead, bearing
from ..rules.race import Race
from ..rules.telemetry import LONGEST_GAP_S
from . import hud, signal
from .base import OrientScreen
from .result import Result
from .run_map import RunMap
from .sensors import Paced, Replayed, Sensor, Simulated

_FINISH = Text("Finish", "完赛")
_ABANDON = Text("Abandon", "放弃")
_ASK_ABANDON = Text(
    "Abandon this run? It will count as not finished.", "要放弃吗？本次将记为未完赛。"
)
_TO_START = Text("Go to the start triangle", "前往三角形起点")
_AT_START = Text("The clock starts when you leave the start", "离开起点后开始计时")
_STEER = Text(
    "Tap the map to run there, or steer with the arrow keys", "点地图跑过去，或用方向键控制"
)
_SOURCES = {"simulated": Text("Simulated", "模拟"), "replayed": Text("Replay", "回放")}
_SLOWER, _FASTER = Text("Slower", "减速"), Text("Faster", "加速")
_FOOTER = 124
_STEERING = {"ArrowUp": (0, 1), "ArrowDown": (0, -1), "ArrowLeft": (-1, 0), "ArrowRight": (1, 0)}
_STEERING.update({"w": (0, 1), "s": (0, -1), "a": (-1, 0), "d": (1, 0)})


class Running(OrientScreen):
    def __init__(self, app: App, saved: Run[Race], sensor: Sensor) -> None:
        super().__init__(app)
        self._saved, self._run, self._sensor = saved, saved.state, sensor
        self._mode = self.game.mode(self._run.course.mode)
        self._map = RunMap(app, self._run, self._mode, sensor, saved.log)
        self._held: list[str] = []
        self._news: Words | None = None
        self._news_count = 0
        self._woken = app.clock
        if isinstance(sensor, Simulated):
            self.keys = tuple(sorted(_STEERING))

    def on_show(self) -> None:
        self.app.device.keep_awake(True)
        self._sensor.start(self._play)

    def on_leave(self) -> None:
        self.app.device.keep_awake(False)
        self._sensor.stop()

    def wake_at(self) -> int | None:
        return self._sensor.wake_at() or self._woken + 1000

    def on_wake(self) -> None:
        self._woken = self.app.clock
        self._sensor.on_wake()
        # Time alone is logged only when the mode is waiting for it.
        now, run = self._sensor.now(), self._run
        deadline = run.plugin.deadline() if run.is_running() else None
        if deadline is not None and run.clock(now) >= deadline:
            self._play(["tick", now])

    def on_key(self, key: str, down: bool) -> None:
        self._held = [other for other in self._held if other != key] + ([key] if down else [])
        if isinstance(self._sensor, Simulated):
            push: Place = [sum([_STEERING[held][axis] for held in self._held]) for axis in (0, 1)]
            turned = bearing((0, 0), push) + self._map.panel.camera.bearing
            self._sensor.direction = ahead((0, 0), turned, 1 if any(push) else 0)

    def view(self) -> list[Node | None]:
        stage, run, hint = self.app.stage, self._run, self._hint()
        top, bottom = stage.top + hud.HEIGHT, stage.bottom - _FOOTER
        gauges = self._mode.look.gauges(run.plugin, run.clock(self._sensor.now()))
        source = _SOURCES.get(self._sensor.name)
        layers = self._map.view(top, bottom, hint.target)
        warning = self._warning()
        way = None if warning else self._map.way_to(hint.target)
        advice = hud.guidance(self.ui.theme, warning or hint.words, way, warning is not None)
        return layers + [
            self.header(hud.HEIGHT),
            group([hud.gauge_row(gauges), hud.telemetry_line(run.telemetry, source)], y=stage.top),
            self.footer(_FOOTER),
            group([advice], y=bottom + 32),
            group(self._buttons(), y=stage.bottom - 36),
            self._explanation((top + bottom) / 2),
            hud.banner(self._news, self._news_count, top + 36) if self._news else None,
        ]

    def _hint(self) -> Hint:
        run = self._run
        hint = self._mode.look.hint(run.plugin)
        if run.timing.started is not None:
            return hint
        if isinstance(self._sensor, Simulated):
            return Hint(_STEER, hint.target)
        return (
            Hint(_AT_START, hint.target)
            if run.timing.at_start
            else Hint(_TO_START, run.course.start)
        )

    def _warning(self) -> Words | None:
        telemetry = self._run.telemetry
        if signal.blocked(self._sensor.trouble):
            return signal.NO_POSITION
        if signal.vague(telemetry.accuracy):
            return signal.vague(telemetry.accuracy)
        if telemetry.time is None:
            return signal.SEARCHING
        silent = self._sensor.now() - telemetry.time > LONGEST_GAP_S
        return signal.LOST if silent or self._sensor.trouble else None

    def _explanation(self, y: float) -> Node | None:
        words, ui = signal.blocked(self._sensor.trouble), self.ui
        if words is None:
            return None
        card = [
            ui.panel(280, 250),
            text(words, 15, key="why", y=-36, width=244, lines=8, fill=ui.theme.ink),
            ui.button("retry", signal.RETRY, 0, 82, self.on_show, 220, 48, primary=True),
        ]
        return group(card, key="blocked", x=CENTRE - 8, y=y)

    def _buttons(self) -> list[Node | None]:
        app, ui, sensor, run = self.app, self.ui, self._sensor, self._run
        buttons: list[Node | None] = [
            ui.button("abandon", _ABANDON, 62, 0, self._ask_abandon, 92, 46, keys=["Escape"]),
            ui.icon_button("settings", "settings", SETTINGS, 137, 0, app.open_settings, 46),
        ]
        if (
            run.is_running()
            and run.plugin.finish_clock() is not None
            and not isinstance(sensor, Replayed)
        ):
            finish = ui.button(
                "finish", _FINISH, 271, 0, lambda: self._play(["finish"]), 206, 46, True, "check"
            )
            finish.props["enter"] = motion(260, "back", scale=[0.6, None])
            buttons.append(finish)
        elif isinstance(sensor, Paced):
            face = "play" if sensor.paused else "pause"
            buttons += [
                ui.icon_button(
                    "slower", "minus", _SLOWER, 194, 0, lambda: sensor.change_speed(-1), keys=["["]
                ),
                text(
                    f"{sensor.speed}×",
                    16,
                    key="speed",
                    x=246,
                    width=54,
                    bold=True,
                    fill=ui.theme.ink,
                ),
                ui.icon_button(
                    "faster", "plus", _FASTER, 298, 0, lambda: sensor.change_speed(1), keys=["]"]
                ),
                ui.icon_button(
                    "pause",
                    face,
                    PAUSE,
                    350,
                    0,
                    sensor.toggle_pause,
                    primary=sensor.paused,
                    keys=["p"],
                ),
            ]
        return buttons

    def _ask_abandon(self) -> None:
        if self._run.timing.started is None:
            self._saved.end()
            self.app.go(self.game.briefing(self.app, self._saved.level))
        else:
            self.app.confirm(_ASK_ABANDON, _ABANDON, self._abandon)

    def _abandon(self) -> None:
        self._play(["tick", self._sensor.now()])
        self._play(["abandon"])

    def _play(self, move: Move) -> None:
        if self._run.is_over():
            return
        events = self._saved.play(move)
        self._map.add(move)
        for event in events:
            if isinstance(event, RunEvent):
                self._answer(event)
        if self._run.is_over():
            self.app.go(Result(self.app, self._saved, fresh=True))

    def _answer(self, event: RunEvent) -> None:
        cue = feedback.cue_for(event, self._mode.cues)
        if cue is None:
            return
        feedback.perform(self.app, cue, self.app.stage.top + hud.HEIGHT + 36)
        if cue.ripple and event.thing is not None:
            self._map.ripple(event.thing)
        words = feedback.words_for(event, cue)
        if words:
            self._news, self._news_count = words, self._news_count + 1
            self.app.effects.announce(words)
