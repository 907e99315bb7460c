"""The brief, the weather and the ending."""

from __future__ import annotations

from typing import TYPE_CHECKING

from minicade.core.dialogs import sheet
from minicade.core.labels import CLOSE, HINT, NEXT_LEVEL, RESTART, SHARE
from minicade.core.scene import Node, group, text
from minicade.core.screen import Screen
from minicade.core.text import Text

from ..rules.acts import NUDGES, cost, obstacle
from ..rules.state import Pond
from ..sitting import Sitting, level_text
from ..wording.lore import filled
from ..wording.names import REPORT, REWIND, TOOL_NAMES, WEATHER
from .drawing.glyphs import TOOL_GLYPHS
from .drawing.look import CREAM, GOLD, SAGE
from .drawing.parts import tile
from .hand import Hand
from .status import goals_text

if TYPE_CHECKING:
    from ..places import Places

_OPEN_BRIEF = Text(
    "Drop your spores, shape the land, and see what comes of it. You can never command a creature.",
    "撒下孢子，改变地形，看看会发生什么。你永远无法命令任何生物。",
)
_OPEN_HINT = Text(
    "Different kinds make a livelier pond. Before winter, make mud beside those you would keep.",
    "种类越多，池塘越热闹。入冬之前，在想保住的生物旁边造泥。",
)
_TO_THE_POND = Text("To the pond", "去池塘")
_SHOW_ME = Text("Restart with a guide", "重来并带我走一遍")
_START_OVER = Text("Start this pond again from its first day?", "从第一天重新开始这片池塘吗？")
_NUDGE = Text(
    "For the coming day, shift the temperature by {nudge_degrees}° "
    "or the humidity by {nudge_humidity}.",
    "只影响即将到来的一天：温度升降 {nudge_degrees}°，或湿度增减 {nudge_humidity}。",
)
_VERDICTS = {
    "won": Text("The pond did it", "池塘做到了"),
    "lost": Text("Not this time", "这次没成功"),
    "alive": Text("The pond lives on", "池塘生生不息"),
    "dead": Text("The pond fell silent", "池塘归于沉寂"),
    "playing": Text("The story so far", "到目前为止"),
}


def verdict(pond: Pond) -> Text:
    if pond.level.goals or pond.outcome == "playing":
        return _VERDICTS[pond.outcome]
    return _VERDICTS["alive" if pond.outcome == "won" else "dead"]


class _PondDialog(Screen):
    def __init__(self, places: Places, sitting: Sitting) -> None:
        super().__init__(places.app)
        self.places = places
        self.sitting = sitting


class BriefDialog(_PondDialog):
    _hinted = False

    def _hint(self) -> None:
        self._hinted = True

    def _restart(self, guided: bool) -> None:
        def restart() -> None:
            self.places.restart(self.sitting, guided)

        if self.sitting.run.log:
            self.app.confirm(_START_OVER, RESTART, restart)
        else:
            restart()

    def view(self) -> list[Node | None]:
        ui, sitting, level = self.app.ui, self.sitting, self.sitting.run.level
        brief, hint = _OPEN_BRIEF, _OPEN_HINT
        if sitting.level_id is not None:
            brief, hint = level_text(level, "brief"), level_text(level, "hint")
        if not self._hinted:
            help_button = ui.button("hint", HINT, 0, 232, self._hint, 290, 44, symbol="bulb")
        elif level.get("solution"):
            help_button = ui.button("guide", _SHOW_ME, 0, 232, lambda: self._restart(True), 290, 44)
        else:
            help_button = None
        report = (lambda: self.places.report(sitting)) if sitting.pond.days_played else None
        body = hint if self._hinted and hint.en else brief
        content = [
            text(sitting.title, 22, y=36, width=290, bold=True, fill=CREAM),
            text(body, 15, y=112, width=290, lines=5, fill=CREAM),
            text(goals_text(sitting.pond), 15, y=184, width=296, lines=2, bold=True, fill=GOLD),
            help_button,
            ui.button("restart", RESTART, -99, 284, lambda: self._restart(False), 92, 44),
            ui.button("share", SHARE, 0, 284, lambda: self.places.share(sitting), 92, 44),
            ui.button("so-far", REPORT, 99, 284, report, 92, 44),
            ui.button(
                "close",
                _TO_THE_POND,
                0,
                342,
                self.app.close_dialog,
                290,
                primary=True,
                keys=["Escape"],
            ),
        ]
        return [sheet(self.app, 388, content)]


class WeatherDialog(Screen):
    def __init__(self, sitting: Sitting, hand: Hand) -> None:
        super().__init__(sitting.app)
        self._pond = sitting.pond
        self._hand = hand

    def _choice(self, place: int, tool: str) -> Node:
        def nudge() -> None:
            self.app.close_dialog()
            self._hand.use(tool, [])

        tap = nudge if obstacle(self._pond, tool, []) is None else None
        x = 75 * place - 112.5
        price = None if self._pond.level.unlimited else cost(self._pond, tool)
        return tile(
            self.app, tool, TOOL_GLYPHS[tool], TOOL_NAMES[tool], x, tap, width=68, price=price
        )

    def view(self) -> list[Node | None]:
        content = [
            text(WEATHER, 22, y=36, bold=True, fill=CREAM),
            text(filled(_NUDGE, self._pond.laws), 14, y=80, width=290, lines=3, fill=SAGE),
            group([self._choice(place, tool) for place, tool in enumerate(NUDGES)], y=146),
            self.app.ui.button(
                "close", CLOSE, 0, 212, self.app.close_dialog, 290, 44, keys=["Escape"]
            ),
        ]
        return [sheet(self.app, 254, content)]


class EndingDialog(_PondDialog):
    def view(self) -> list[Node | None]:
        ui, sitting, places = self.app.ui, self.sitting, self.places
        won = sitting.pond.outcome == "won"
        following = places.following(sitting)
        if following is not None:
            onward = ui.button(
                "next", NEXT_LEVEL, 0, 196, lambda: places.start(following), 290, primary=True
            )
        else:
            onward = ui.button(
                "back-in-time", REWIND, 0, 196, lambda: places.rewind(sitting), 290, symbol="undo"
            )
        report = ui.button(
            "open-report",
            REPORT,
            0,
            136,
            lambda: places.report(sitting),
            290,
            primary=following is None,
        )
        content = [
            text(
                verdict(sitting.pond), 24, y=42, width=290, bold=True, fill=GOLD if won else CREAM
            ),
            text(goals_text(sitting.pond), 15, y=82, width=296, lines=2, fill=CREAM),
            report,
            onward,
            ui.button(
                "close", _TO_THE_POND, 0, 252, self.app.close_dialog, 290, 44, keys=["Escape"]
            ),
        ]
        return [sheet(self.app, 294, content, "ending")]
