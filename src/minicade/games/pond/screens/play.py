"""The pond itself."""

from minicade.core.labels import PAUSE, SHARE
from minicade.core.layout import column, fit, grid, row, sized
from minicade.core.rules import Event, Move
from minicade.core.run import Run
from minicade.core.scene import Node, group
from minicade.core.text import Text, Words, listing
from minicade.kit.controls import Control, tool_button
from minicade.kit.lessons import pointer
from minicade.kit.level import Level

from ..routes import PondRoutes
from ..rules.acts import NUDGES, cost
from ..rules.grid import CELL_NAMES
from ..rules.history import entries
from ..rules.state import Pond
from ..wording import names
from ..wording.progress import date_text, entry_text
from . import inspector, status
from .board_input import BoardInput
from .days import Days
from .dialogs import BriefDialog, WeatherDialog
from .drawing import glyphs
from .drawing.board import LARGEST, Board
from .drawing.look import STIRS_FOR_ALL
from .drawing.overlays import overlay
from .drawing.shapes import BOARD_HEIGHT, BOARD_WIDTH
from .drawing.sky import drifting, shore
from .result import PondResult

_NEXT_DAY = Text("Next day", "下一天")
_RUN = Text("Run", "自动")
_SPEED = Text("Speed {speed}×", "{speed} 倍速")
# The label and the spoken one, for Run with no stops and with them.
_STOPS = [
    (Text("Nonstop", "不停顿"), Text("Stop on events: off", "遇事暂停：关")),
    (Text("Stops", "遇事停"), Text("Stop on events: on", "遇事暂停：开")),
]
_TALL = 780  # a stage with room for a fourth line of the note


class PondScreen(PondResult):
    def __init__(self, routes: PondRoutes, level: Level, run: Run[Pond]) -> None:
        super().__init__(routes, level, run)
        self.input = BoardInput(self.app, self.session, self.play)
        self.days = Days(self.app, self.session, self.play, lambda: self.input.pick(""))
        self._board = Board()
        self._chronicle = self.app.ui.icon_button(
            "chronicle", glyphs.SCROLL, names.CHRONICLE, tap=self._open_chronicle, keys=["l"]
        )
        hint = self.level.data.get("hint", {}).get("en", "")
        self._hinted_cells = [cell for cell, name in enumerate(CELL_NAMES) if name in hint]

    def on_show(self) -> None:
        self._choose_music()
        if self.has_result():
            self.on_finish()
        if not self.run.notes.get("briefed"):
            self.session.note("briefed", True)
            self._open_brief()

    def apply(self, move: Move) -> list[Event]:
        events = super().apply(move)
        self.session.moved()
        self.input.moved()
        self.days.moved()
        self._choose_music()
        return events

    def wake_at(self) -> int | None:
        times = self.days.wake_times() + [super().wake_at() if self.has_result() else None]
        return min([time for time in times if time is not None], default=None)

    def on_wake(self) -> None:
        self.days.wake()
        if self.has_result():
            super().on_wake()

    def on_pause(self, paused: bool) -> None:
        """All of the pond stirs when it comes back into view."""
        self.days.stirs += 0 if paused else STIRS_FOR_ALL

    def _open_brief(self) -> None:
        self.app.open_dialog(BriefDialog(self.routes, self.session, self._start_over))

    def _start_over(self, guided: bool) -> None:
        self.play_again()
        self.app.close_dialog()
        if guided and self.app.run is not None:
            self.app.run.notes.update(guided=True, hints=int(not self.run.level.get("guided")))

    def _next_overlay(self) -> None:
        self.session.overlay = status.OVERLAYS[self.session.overlay][2]
        self.input.inspected = None  # the note is needed to say what the overlay shows

    def _choose_music(self) -> None:
        self.music = "winter" if self.run.state.season == "winter" else "green"

    def subtitle(self) -> Words:
        return listing(date_text(self.run.state), super().subtitle() if self.challenge else None)

    def backdrop(self) -> Node:
        return shore(self.app, self.days.land.season)

    def above(self, width: float) -> list[Node | None]:
        app, session, pond, wide = self.app, self.session, self.run.state, self.app.stage.wide

        def cards() -> Node:
            sky = width if wide else status.FORECAST_WIDTH
            return (column if wide else row)(
                status.goals_card(app, pond, width if wide else width - sky - 6, self._open_brief),
                status.forecast_card(app, pond, session.overlay, sky, self._next_overlay),
                gap=6,
                key="status",
            )

        guided = session.is_guided and pond.outcome == "playing"
        return [
            self.memo.get("status", (session.picture, session.overlay, width), cards),
            status.guide_card(inspector.guidance(session.guide()), width) if guided else None,
            self._note(width) if wide else None,
        ]

    def body(self, width: float, height: float) -> Node:
        session, land, stirs = self.session, self.days.land, self.days.stirs
        picture, shown = session.picture, session.overlay

        def draw() -> Node:
            wash, figures = overlay(session.pond, shown) if shown else (None, None)
            pond = self._board.draw(picture, land, wash, stirs)
            return group([pond, figures or drifting(land.season, stirs)], key="scene")

        named = self._hinted_cells if self.run.notes.get("hint_read") else []
        scene = self.memo.get("scene", (picture, shown, land, stirs), draw)
        marks = self.input.marks(session.guide(), named)
        layers = [scene, self.days.sky, self.input.cells(), marks]
        return fit(sized(layers, BOARD_WIDTH, BOARD_HEIGHT, "board"), width, height, LARGEST)

    def below(self, width: float) -> list[Node | None]:
        pond, guide, wide = self.run.state, self.session.guide(), self.app.stage.wide
        tools = [tool for tool in pond.level.tools if tool not in NUDGES]
        tools += ["weather"] if len(tools) < len(pond.level.tools) else []
        wanted = guide and ("weather" if guide[0] in NUDGES else guide[0])

        def build() -> Node:
            columns = 3 if wide else 6
            each = (width + 8) / max(3 if wide else 4, min(columns, len(tools))) - 8
            buttons = [self._tool(tool, at, each, tool == wanted) for at, tool in enumerate(tools)]
            return grid(buttons, columns, 8, "tools")

        affords = [cost(pond, tool) <= pond.points for tool in tools]
        looks = (self.input.tool, affords, pond.free_spores, pond.outcome, wanted, width)
        return [None if wide else self._note(width), self.memo.get("tools", looks, build)]

    def _tool(self, tool: str, place: int, width: float, wanted: bool) -> Node:
        pond, chosen, price = self.run.state, self.input.tool == tool, cost(self.run.state, tool)

        def pick() -> None:
            self.input.pick("" if tool == "weather" else tool)
            if tool == "weather":
                self.app.open_dialog(WeatherDialog(self.app, pond, self.input.use))

        tap = pick if price <= pond.points and pond.outcome == "playing" else None
        glyph, name, keys = glyphs.TOOL_GLYPHS[tool], names.TOOL_NAMES[tool], [str(place + 1)]
        badge = str(price or "")
        control = Control("tool-" + tool, glyph, name, tap, keys, badge=badge, checked=chosen)
        button = tool_button(self.app.ui, control, width)
        return group([button, pointer(width / 4, -8) if wanted and not chosen else None])

    def _note(self, width: float) -> Node:
        app, session, lines = self.app, self.session, self.input.lines()
        if not lines and session.overlay:
            lines = [inspector.OVERLAY_HELP[session.overlay]] + self.days.news
        elif not lines:
            lines = self.days.news + [entry_text(one) for one in entries(session.picture)[:4]]
        rows = 8 if app.stage.wide else 4 if app.stage.bottom - app.stage.top > _TALL else 3
        return status.note_card(lines or [inspector.IDLE], width, rows, self._chronicle)

    def _open_chronicle(self) -> None:
        self.open_page("chronicle", self.input.inspected)

    def controls(self) -> list[Control]:
        days, pond = self.days, self.run.state
        rewind = (lambda: self.open_page("rewind")) if self.run.log else None
        what_if = (lambda: self.open_page("what-if")) if pond.acts else None
        controls = [
            Control("rewind", "undo", names.REWIND, rewind, ["z"]),
            Control("what-if", glyphs.FORK, names.WHAT_IF, what_if, ["w"]),
            Control("codex", "book", names.CODEX, lambda: self.open_page("codex"), ["c"]),
        ]
        if days.running:
            (stops, spoken), speed = _STOPS[days.stops], _SPEED.format(speed=days.speed)
            return controls + [
                Control("stops", glyphs.FLAG, stops, days.toggle_stops, spoken=spoken),
                Control("run", "pause", PAUSE, days.toggle_running, ["r"], primary=True),
                Control("speed", "fast-forward", speed, days.change_speed, ["s"]),
            ]
        playing = pond.outcome == "playing"
        run = days.toggle_running if playing and not days.guide_waits() else None
        main = Control("day", "play", _NEXT_DAY, days.next_day, ["n"], primary=True)
        if not playing:
            main = Control("report", glyphs.CHART, names.REPORT, lambda: self.open_page("report"))
            main.primary = True
        share = Control("share", "share", SHARE, self.share)
        return controls + [share, Control("run", "fast-forward", _RUN, run, ["r"]), main]
