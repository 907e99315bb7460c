"""After the run: the verdict, splits, the route by pace, a replay, and handing in."""

from collections.abc import Generator

from minicade.core.app import App
from minicade.core.geo_scene import geo_mark
from minicade.core.labels import SHARE
from minicade.core.layout import column, placed, row, scrolling, size_of
from minicade.core.scene import Node, circle, group, rect, text
from minicade.core.text import Text, Words
from minicade.kit.controls import Control

from ...rules.gpx import iso_time, write_gpx
from ..base import PALE, WHITE, OrientPage, go, notice
from ..map.course_layer import CourseLayer, extent
from ..map.panel import MapPanel
from ..map.route import Track, pace_legend, pace_lines
from ..map.symbols import ORANGE, PURPLE, QR, RUNNER
from ..sharing import challenge_from, friends_result, share_course
from ..wording import clock_text
from .hand_in import HAND_IN, hand_in
from .past_runs import FinishedRun
from .result_sheet import split_rows, summary

_AGAIN = Text("Run again", "再跑一次")
_CHALLENGE = Text("Challenge", "发起挑战")
_GPX = Text("Save GPX", "保存 GPX")
_REPLAY = Text("Replay", "回放")
_TIMELINE = Text("Replay position", "回放进度")
_REPLAY_MS = 20_000
_FRAME_MS = 100
_NOT_IN_FILE_NAMES = '/\\:*?"<>|. '


class ResultPage(OrientPage):
    def __init__(self, app: App, run: FinishedRun, back: str, fresh: bool = False) -> None:
        super().__init__(app)
        self._run, self._fresh, self._back = run, fresh, back
        race, look = run.race, self.game.mode(run.race.course.mode).look
        self._by_time = look.ranks_by_time
        self._challenge = challenge_from(run.result, self._by_time)
        self._friends = friends_result(app, run.result.course_id, self._challenge)
        self._panel = MapPanel(app, extent(race.course))
        objects = CourseLayer(race.course).shapes(look.result_marks(race.plugin), race.around)
        self._course = group([group(look.shapes(race.plugin)), objects], key="course")
        self._track = Track(race.course.plane)
        self._pace: Node | None = None
        self._share: float | None = None  # how far the replay has got
        self._woken: int | None = None  # while it plays

    def on_show(self) -> None:
        self.app.start_work(self._trace(), self._draw_pace)
        if self._fresh and self._run.result.status == "OK":
            effects, (x, y) = self.app.effects, self.to_stage(0, -60)
            effects.sound("fanfare", 250)
            effects.vibrate(600)
            colours = (ORANGE, WHITE, PURPLE, "#ffc531")
            effects.particles(x, y, colours, 70, 420, 7, ms=1500, shape="confetti")

    def on_leave(self) -> None:
        latest = self.app.run
        if latest is not None and latest.state is self._run.race:
            latest.end()

    def wake_at(self) -> int | None:
        return None if self._woken is None else self._woken + _FRAME_MS

    def on_wake(self) -> None:
        if self._woken is not None:
            whole = min(_REPLAY_MS, max(3000, self._run.result.clock * 50))
            self._share = min(1.0, (self._share or 0) + (self.app.clock - self._woken) / whole)
            self._woken = self.app.clock if self._share < 1 else None

    def title(self) -> Words:
        return self.game.title_of(self._run.level)

    def subtitle(self) -> Words:
        return self._run.result.name

    def go_back(self) -> None:
        go(self.app, self._back)

    def above(self, width: float) -> list[Node | None]:
        verdict = self.memo.get("summary", width, lambda: summary(self._run, self._by_time, width))
        friends = notice(self.app, self._friends, width, PURPLE) if self._friends else None
        return [verdict, friends, self._replay_row(width) if self.app.stage.wide else None]

    def body(self, width: float, height: float) -> Node:
        drawn = self._panel.view([self._pace, self._course, self._runner()], width, height)
        return group([drawn, placed(pace_legend(), 72 - width / 2, 20 - height / 2)])

    def below(self, width: float) -> list[Node | None]:
        stage = self.app.stage
        height = (stage.bottom - stage.top) / stage.zoom
        height = height - 290 if stage.wide else 0.46 * height - 170

        def build() -> Node:
            rows = column(*split_rows(self._run, self._by_time, width), gap=2)
            return scrolling(rows, width, min(height, size_of(rows)[1]), key="splits")

        splits = self.memo.get("splits", (width, height), build)
        return [None if stage.wide else self._replay_row(width), splits]

    def controls(self) -> list[Control]:
        app, run, track, locked = self.app, self._run, self._track, self._run.result.locked

        def share() -> None:
            share_course(app, run.level, self._challenge, track.route())

        return [
            Control("hand-in", QR, HAND_IN, lambda: hand_in(app, run, track), primary=locked),
            Control("share", "share", _CHALLENGE if self._challenge else SHARE, share),
            Control("gpx", "download", _GPX, self._save_gpx if self._pace else None),
            Control("again", "restart", _AGAIN, self._run_again, primary=not locked),
        ]

    def _run_again(self) -> None:
        go(self.app, "briefing", self._run.level)

    def _replay_row(self, width: float) -> Node:
        share, length = self._share or 0, width - 132

        def seek(x: float, _y: float) -> None:
            self._share, self._woken = max(0.0, min(1.0, x / length + 0.5)), None

        face = "play" if self._woken is None else "pause"
        toggle = self._toggle_replay if self._track.points else None
        knob = circle(9, x=(share - 0.5) * length, fill=ORANGE)
        bar = group([rect(length, 5, radius=2.5, fill=PALE), knob], key="timeline")
        bar.props["hit"] = (length + 24, 44)
        clock = clock_text(share * self._run.result.clock)
        return row(
            self.ui.icon_button("play", face, _REPLAY, tap=toggle, size=40),
            bar.on(_TIMELINE, drag=seek),
            text(clock, 14, key="replay-clock", width=54, fill=PALE),
            gap=6,
        )

    def _runner(self) -> Node | None:
        result = self._run.result
        if self._share is None or not self._track.points:
            return None
        place = self._track.place_at((result.started or 0) + self._share * result.clock)
        return geo_mark(place, RUNNER, key="ghost", above=True)

    def _trace(self) -> Generator[None, None, None]:
        started = self._run.result.started or 0
        for count, move in enumerate(self._run.moves()):
            if move[0] == "fix" and move[1] >= started - 5:
                self._track.add(move)
            if count % 200 == 199:
                yield

    def _draw_pace(self, _: None) -> None:
        self._pace = pace_lines(self._track)

    def _toggle_replay(self) -> None:
        self._woken = self.app.clock if self._woken is None else None
        if self._share == 1:
            self._share = 0

    def _save_gpx(self) -> None:
        app, run, result = self.app, self._run, self._run.result
        stamp = iso_time(result.started or run.race.timing.now)
        who = "".join(["-" if letter in _NOT_IN_FILE_NAMES else letter for letter in result.name])
        parts = [who or "orienteer", stamp[:10], stamp[11:13] + stamp[14:16]]
        name = "-".join(parts if result.is_outdoors() else parts + [result.source]) + ".gpx"
        work = write_gpx(app.say(self.title()), run.moves(), result, run.level)
        app.start_work(work, lambda gpx: app.device.download(name, gpx))
