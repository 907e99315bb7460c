"""The two rows of buttons under the pond: tools, then time and views."""

from __future__ import annotations

from typing import TYPE_CHECKING

from minicade.core.labels import PAUSE
from minicade.core.rules import Move
from minicade.core.scene import Memo, Node, group, motion, rect
from minicade.core.stage import CENTRE
from minicade.core.text import Text

from ..rules.acts import NUDGES, cost
from ..wording import names as words
from .dialogs import WeatherDialog
from .drawing import glyphs
from .drawing.parts import tile

if TYPE_CHECKING:
    from .play import PlayScreen

_NEXT_DAY = Text("Next day", "下一天")
_RUN = Text("Run", "自动")
# For each overlay: its button's drawing and caption, and the overlay that comes next.
_OVERLAYS = {
    "": ("layers", Text("Overlay", "图层"), "noon"),
    "noon": (glyphs.THERMOMETER, Text("Noon", "昼温"), "night"),
    "night": (glyphs.MOON, Text("Night", "夜温"), "humidity"),
    "humidity": (glyphs.HUMIDITY, Text("Humidity", "湿度"), ""),
}
_TOOL_STEP = 62
_NEXT_DAY_X = 142
_BECKON = motion(1000, "in_out", alpha=[1, 0.25, 1])


class Controls:
    def __init__(self, screen: PlayScreen) -> None:
        self._screen = screen
        self._app = screen.app
        self._sitting = screen.sitting
        self._memo = Memo()
        allowed = screen.sitting.pond.level.tools
        self._tools = [tool for tool in allowed if tool not in NUDGES]
        if len(self._tools) < len(allowed):
            self._tools.append("weather")

    def view(self, top: float, guide: Move | None) -> Node:
        pond, screen = self._sitting.pond, self._screen
        purse = (screen.hand.tool, pond.points, pond.free_spores, pond.outcome)
        mode = (
            screen.running,
            self._sitting.overlay,
            pond.outcome,
            bool(self._sitting.run.log),
            bool(pond.acts),
        )
        rows = [
            self._memo.get("tools", purse, self._tool_row),
            self._memo.get("time", mode, self._time_row),
            self._beckon(guide),
        ]
        return group(rows, key="controls", x=CENTRE, y=top + 33)

    def _tool_x(self, tool: str) -> float:
        return (self._tools.index(tool) - (len(self._tools) - 1) / 2) * _TOOL_STEP

    def _beckon(self, guide: Move | None) -> Node | None:
        if guide is None or guide[0] == self._screen.hand.tool or self._screen.running:
            return None
        tool = "weather" if guide[0] in NUDGES else guide[0]
        if tool == "day":
            x, y, width = float(_NEXT_DAY_X), 56, 88
        elif tool in self._tools:
            x, y, width = self._tool_x(tool), 0, 62
        else:
            return None
        return rect(
            width,
            56,
            key="beckon",
            x=x,
            y=y,
            radius=14,
            stroke="#d9541e",
            line_width=3,
            loop=_BECKON,
        )

    def _tool_row(self) -> Node:
        return group([self._tool(tool) for tool in self._tools], key="tools")

    def _tool(self, tool: str) -> Node:
        pond, hand = self._sitting.pond, self._screen.hand

        def pick() -> None:
            hand.pick("" if tool == "weather" else tool)
            if tool == "weather":
                self._app.open_dialog(WeatherDialog(self._sitting, hand))

        price = cost(pond, tool)
        node = tile(
            self._app,
            "tool-" + tool,
            glyphs.TOOL_GLYPHS.get(tool, glyphs.CLOUD),
            words.TOOL_NAMES.get(tool, words.WEATHER),
            self._tool_x(tool),
            pick if price <= pond.points and pond.outcome == "playing" else None,
            lit=hand.tool == tool,
            shortcut=str(self._tools.index(tool) + 1),
            price=None if pond.level.unlimited else price,
        )
        node.props["checked"] = hand.tool == tool
        return node

    def _next_overlay(self) -> None:
        self._sitting.overlay = _OVERLAYS[self._sitting.overlay][2]
        # The card under the pond is needed to say what the overlay shows.
        self._screen.hand.inspected = None

    def _time_row(self) -> Node:
        app, screen, sitting, places = self._app, self._screen, self._sitting, self._screen.places
        playing = sitting.pond.outcome == "playing"
        rewind = (lambda: places.rewind(sitting)) if sitting.run.log else None
        what_if = (lambda: places.what_if(sitting)) if sitting.pond.acts else None
        run = screen.toggle_running if playing else None
        layer, layer_name, _ = _OVERLAYS[sitting.overlay]

        def codex() -> None:
            places.codex(lambda: places.play(sitting), sitting.pond)

        small = [
            ("rewind", "undo", words.REWIND, rewind, False, "z"),
            ("what-if", glyphs.FORK, words.WHAT_IF, what_if, False, "w"),
            ("codex", "book", words.CODEX, codex, False, "c"),
            ("overlay", layer, layer_name, self._next_overlay, bool(sitting.overlay), "o"),
            (
                "run",
                "pause" if screen.running else "fast-forward",
                PAUSE if screen.running else _RUN,
                run,
                screen.running,
                "r",
            ),
        ]
        buttons = [
            tile(app, key, glyph, caption, 57 * place - 157, tap, lit, 52, shortcut)
            for place, (key, glyph, caption, tap, lit, shortcut) in enumerate(small)
        ]
        if playing:
            last = tile(app, "day", "play", _NEXT_DAY, _NEXT_DAY_X, screen.next_day, True, 82, "n")
        else:
            last = tile(
                app,
                "report",
                glyphs.CHART,
                words.REPORT,
                _NEXT_DAY_X,
                lambda: places.report(sitting),
                True,
                82,
            )
        return group(buttons + [last], key="time", y=56)
