"""The brief and the weather."""

from minicade.core.app import App
from minicade.core.dialogs import SHEET_WIDTH, column_sheet
from minicade.core.labels import HINT, RESTART
from minicade.core.layout import row
from minicade.core.scene import Handler, Node, text
from minicade.core.screen import Screen
from minicade.core.text import Text, words_from
from minicade.kit.controls import Control, button_row, text_button, tool_button
from minicade.kit.result import result_note

from ..campaign import name_of
from ..routes import PondRoutes
from ..rules.acts import NUDGES, cost, obstacle
from ..rules.state import Pond
from ..session import PlaySession
from ..wording.lore import filled
from ..wording.names import REPORT, TO_THE_POND, TOOL_NAMES
from ..wording.progress import goals_text
from .drawing.glyphs import CHART, TOOL_GLYPHS
from .drawing.look import CREAM, GOLD

_OPEN_BRIEF = Text(
    "Drop your spores, shape the land, and see what comes of it. You can never command a creature.",
    "撒下孢子，改变地形，看看会发生什么。你永远无法命令任何生物。",
)
_OPEN_HINT = Text(
    "Different kinds make a livelier pond. Before winter, make mud beside those you would keep.",
    "种类越多，池塘越热闹。入冬之前，在想保住的生物旁边造泥。",
)
_PAR = Text("Acts for three stars: {par}", "行动不超过 {par} 次可得三星")
_SHOW_ME = Text("Guide me (two stars at most)", "带我走一遍（最多两星）")
_START_OVER = Text("Start this pond again from its first day?", "从第一天重新开始这片池塘吗？")
_NUDGE = Text(
    "For the coming day, shift the temperature by {nudge_degrees}° "
    "or the humidity by {nudge_humidity}.",
    "只影响即将到来的一天：温度升降 {nudge_degrees}°，或湿度增减 {nudge_humidity}。",
)


class BriefDialog(Screen):
    def __init__(self, routes: PondRoutes, session: PlaySession, restart: Handler) -> None:
        super().__init__(routes.app)
        self._routes, self._session, self._restart = routes, session, restart
        self._hinted = False

    def _hint(self) -> None:
        self._hinted = True
        self._session.note("hint_read", True)

    def _start_over(self, guided: bool) -> None:
        if self._session.run.log:
            self.app.confirm(_START_OVER, RESTART, lambda: self._restart(guided))
        else:
            self._restart(guided)

    def view(self) -> list[Node | None]:
        ui, session, level = self.app.ui, self._session, self._session.level
        words = words_from(level.data.get("hint" if self._hinted else "brief"))
        words = words if self.app.say(words) else _OPEN_HINT if self._hinted else _OPEN_BRIEF
        offer: Control | None = Control("hint", "bulb", HINT, self._hint)
        if self._hinted:
            guide = Control("guide", "", _SHOW_ME, lambda: self._start_over(True))
            offer = guide if session.run.level.get("solution") else None
        report = (lambda: self._routes.go("report", session)) if session.pond.days_played else None
        others = [
            Control("restart", "restart", RESTART, lambda: self._start_over(False)),
            Control("so-far", CHART, REPORT, report),
        ]
        close = Control("close", "", TO_THE_POND, self.app.close_dialog, ["Escape"], primary=True)
        sheet = column_sheet(
            self.app,
            text(name_of(level), 26, width=SHEET_WIDTH, bold=True, fill=CREAM),
            text(words, 15, width=SHEET_WIDTH, lines=6 if self._hinted else 4, fill=CREAM),
            text(goals_text(session.pond), 15, width=SHEET_WIDTH, bold=True, fill=GOLD),
            result_note(self.app, _PAR.format(par=level.par)) if level.par else None,
            text_button(ui, offer, SHEET_WIDTH, 46) if offer else None,
            button_row(ui, others, SHEET_WIDTH),
            text_button(ui, close, SHEET_WIDTH),
            gap=10,
        )
        return [sheet]


class WeatherDialog(Screen):
    def __init__(self, app: App, pond: Pond, use: Handler) -> None:
        super().__init__(app)
        self._pond, self._use = pond, use

    def _choice(self, tool: str) -> Node:
        def nudge() -> None:
            self.app.close_dialog()
            self._use(tool, [])

        tap = nudge if obstacle(self._pond, tool, []) is None else None
        price = str(cost(self._pond, tool) or "")
        control = Control(tool, TOOL_GLYPHS[tool], TOOL_NAMES[tool], tap, badge=price)
        return tool_button(self.app.ui, control, 63)

    def view(self) -> list[Node | None]:
        note = result_note(self.app, filled(_NUDGE, self._pond.laws), 3)
        choices = row(*[self._choice(tool) for tool in NUDGES], gap=10)
        return [column_sheet(self.app, note, choices, title=TOOL_NAMES["weather"])]
