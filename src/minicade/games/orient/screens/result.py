"""After the run: the verdict, splits, the route by pace, a replay and a GPX file."""

from collections.abc import Generator

from minicade.core.app import App
from minicade.core.geo_scene import geo_mark
from minicade.core.run import Run
from minicade.core.scene import Node, circle, group, rect, scroller, text
from minicade.core.stage import CENTRE
from minicade.core.text import Text

from ..presentation.course_layer import CourseLayer, extent
from ..presentation.route import PACE_COLOURS, PACE_WIDTHS, pace_lines
from ..presentation.symbols import ORANGE, RUNNER
from ..presentation.track import Track
from ..presentation.wording import clock_text
from ..rules.gpx import iso_time, write_gpx
from ..rules.race import Race
from ..rules.results import result_of
from .base import BAR, WHITE, OrientScreen
from .map_panel import MapPanel
from .result_sheet import ROW, split_rows, summary

_AGAIN = Text("Run again", "再跑一次")
_GPX = Text("Save GPX", "保存 GPX")
_REPLAY = Text("Replay", "回放")
_TIMELINE = Text("Replay position", "回放进度")
_SLOW, _FAST = Text("slow", "慢"), Text("fast", "快")
_REPLAY_MS = 20_000
_FRAME_MS = 100
_SLIDER = 230
_FOOTER = 72


class Result(OrientScreen):
    def __init__(self, app: App, saved: Run[Race], fresh: bool = False) -> None:
        super().__init__(app)
        self._saved, self._run, self._fresh = saved, saved.state, fresh
        run, look = self._run, self.game.mode(saved.state.course.mode).look
        self._panel = MapPanel(app, extent(run.course))
        marks = look.result_marks(run.plugin)
        self._course = [
            group(look.shapes(run.plugin)),
            CourseLayer(run.course).shapes(marks, run.around),
        ]
        self._summary = summary(run, look.ranks_by_time)
        self._rows = split_rows(app.ui.theme, run, look.ranks_by_time)
        self._track = Track(run.course.plane)
        self._pace: Node | None = None
        self._share: float | None = None  # how far the replay has got
        self._woken: int | None = None  # while it plays

    def on_show(self) -> None:
        self.app.start_work(self._trace(), self._draw_pace)
        if self._fresh and self._run.status() == "OK":
            effects = self.app.effects
            effects.sound("fanfare", 250)
            effects.vibrate(600)
            colours = (ORANGE, WHITE, "#b0189f", "#ffc531")
            effects.particles(
                CENTRE, self.app.stage.middle - 60, colours, 70, 420, 7, ms=1500, shape="confetti"
            )

    def on_leave(self) -> None:
        self._saved.end()

    def wake_at(self) -> int | None:
        return None if self._woken is None else self._woken + _FRAME_MS

    def on_wake(self) -> None:
        if self._woken is not None:
            whole = min(_REPLAY_MS, max(3000, self._run.timing.final_clock * 50))
            self._share = min(1.0, (self._share or 0) + (self.app.clock - self._woken) / whole)
            self._woken = self.app.clock if self._share < 1 else None

    def view(self) -> list[Node | None]:
        ui, stage = self.ui, self.app.stage
        top = stage.top + BAR
        split = top + int((stage.bottom - top) * 0.46)
        rows_top, y = split + 158, stage.bottom - _FOOTER / 2
        shapes = [self._pace, group(self._course, key="course"), self._ghost()]
        return [
            ui.backdrop(),
            self._panel.view(shapes, top, split),
            self._panel.buttons(top),
            group(self._legend(), x=72 - self._panel.overhang(), y=top + 20),
            self.header(),
            ui.top_bar(self.game.title_of(self._saved.level), self.go_home, WHITE),
            group(self._replay_row(), y=split + 28),
            group([self._summary], y=split + 54),
            scroller(self._rows, rows_top, stage.bottom - _FOOTER, ROW * len(self._rows), "splits"),
            self.footer(_FOOTER),
            ui.button(
                "gpx",
                _GPX,
                105,
                y,
                self._save_gpx if self._pace else None,
                170,
                48,
                symbol="download",
            ),
            ui.button("again", _AGAIN, 285, y, self._again, 170, 48, True, "restart"),
        ]

    def _legend(self) -> list[Node | None]:
        ink = self.ui.theme.ink
        bands: list[Node | None] = [
            rect(11, width, x=11 * band - 21, fill=colour)
            for band, (colour, width) in enumerate(zip(PACE_COLOURS, PACE_WIDTHS))
        ]
        ends: list[Node | None] = [
            text(_SLOW, 11, x=-45, fill=ink),
            text(_FAST, 11, x=45, fill=ink),
        ]
        return [rect(128, 22, radius=11, fill="#ffffffe6"), group(bands + ends)]

    def _replay_row(self) -> list[Node | None]:
        ui, share = self.ui, self._share or 0
        face = "play" if self._woken is None else "pause"
        bar = [
            rect(_SLIDER, 5, radius=2.5, fill="#1d2f2630"),
            circle(9, x=(share - 0.5) * _SLIDER, fill=ui.theme.accent),
        ]
        toggle = self._toggle_replay if self._track.points else None
        return [
            ui.icon_button("play", face, _REPLAY, 38, 0, toggle),
            group(bar, key="timeline", x=192, hit=(_SLIDER + 24, 44)).on(
                _TIMELINE, drag=self._seek
            ),
            text(
                clock_text(share * self._run.timing.final_clock),
                14,
                key="replay-clock",
                x=374,
                align="right",
                width=54,
                fill=ui.theme.soft_ink,
            ),
        ]

    def _ghost(self) -> Node | None:
        timing = self._run.timing
        if self._share is None or not self._track.points:
            return None
        place = self._track.place_at((timing.started or 0) + self._share * timing.final_clock)
        return geo_mark(place, RUNNER, key="ghost", above=True)

    def _trace(self) -> Generator[None, None, None]:
        started = self._run.timing.started or 0
        for count, move in enumerate(self._saved.log):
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

    def _seek(self, x: float, _y: float) -> None:
        self._share, self._woken = max(0.0, min(1.0, x / _SLIDER + 0.5)), None

    def _save_gpx(self) -> None:
        app, stamp = self.app, iso_time(self._run.timing.started or self._run.timing.now)
        name = f"orienteer-{stamp[:10]}-{stamp[11:13]}{stamp[14:16]}.gpx"
        level, result = self._saved.level, result_of(self._run, "", self._saved.notes["sensor"])
        work = write_gpx(app.say(self.game.title_of(level)), self._saved.log, result, level)
        app.start_work(work, lambda gpx: app.device.download(name, gpx))

    def _again(self) -> None:
        self.app.go(self.game.briefing(self.app, self._saved.level))
