"""The list of levels."""

from __future__ import annotations

from typing import TYPE_CHECKING

from minicade.core.icons import icon
from minicade.core.rules import Json
from minicade.core.scene import Node, circle, scroller, text
from minicade.core.screen import Screen
from minicade.core.text import Text

from ..records import has_won
from ..sitting import level_text
from .drawing.look import CARD, GOLD, INK, SAGE
from .drawing.paper import paper
from .drawing.parts import LEFT, card, heading, prose

if TYPE_CHECKING:
    from ..places import Places

LEVELS = Text("Levels", "关卡")
_WON = Text("{name}, won", "{name}，已过关")
_ROW = 94


class LevelsScreen(Screen):
    """Every level is open: a player who is stuck on one lesson can go on to the next."""

    def __init__(self, places: Places) -> None:
        super().__init__(places.app)
        self._places = places

    def view(self) -> list[Node | None]:
        app, levels = self.app, self._places.levels
        rows = [self._row(index, level) for index, level in enumerate(levels)]
        return [
            paper(app),
            scroller(rows, app.stage.top + 64, app.stage.bottom, len(rows) * _ROW + 12),
            app.ui.top_bar(LEVELS, self._places.home, INK),
        ]

    def _row(self, index: int, level: Json) -> Node:
        name, won = level_text(level, "name"), has_won(self.app.saves, level["id"])
        x = LEFT + 17
        content = [
            circle(18, x=x, y=43, fill=GOLD if won else "#ffffff18"),
            icon("check", CARD, x, 43, 20)
            if won
            else text(str(index + 1), 17, x=x, y=43, bold=True, fill=SAGE),
            heading(name, 19, x + 30, 280),
            prose(level_text(level, "brief"), 55, x + 30, 292, 3, 11.5),
        ]

        def start() -> None:
            self.app.effects.sound("tap")
            self._places.start(level)

        row = card(86, content, 4 + index * _ROW, "level-" + level["id"])
        return row.on(_WON.format(name=name) if won else name, tap=start)
