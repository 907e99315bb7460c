"""What the screens share."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from minicade.core.app import App
from minicade.core.scene import Node, group, path, rect
from minicade.core.screen import Screen
from minicade.core.stage import CENTRE

from ..presentation.symbols import FOREST, ORANGE, SYMBOLS

if TYPE_CHECKING:
    from ..game import Orienteer

WHITE = "#ffffff"
PALE = "#c6dccd"
BAR = 68

LOCATE = "M0-11V-7M0 7V11M-11 0H-7M7 0H11M7 0a7 7 0 1 0-14 0 7 7 0 1 0 14 0M0 0V.1"
DESK = "M-10-8H10V5H-10ZM-5 9H5M0 5V9"
LIST = "M-9-7H-8M-3-7H9M-9 0H-8M-3 0H9M-9 7H-8M-3 7H9"


class OrientScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.game = cast("Orienteer", app.game)
        self.ui = app.ui

    def go_home(self) -> None:
        self.app.go(self.game.home(self.app))

    def band(self, top: float, bottom: float, fill: str) -> Node:
        """A strip across the whole window."""
        width = self.app.stage.full_width + 4
        return rect(width, bottom - top, x=CENTRE, y=(top + bottom) / 2, fill=fill)

    def header(self, height: float = BAR) -> Node:
        bottom = self.app.stage.top + height
        return group([self.band(0, bottom, FOREST), self.band(bottom - 3, bottom, ORANGE)])

    def footer(self, height: float) -> Node:
        stage = self.app.stage
        top = stage.bottom - height
        line = self.band(top, top + 1, "#1d2f2630")
        return group([self.band(top, stage.height + 2, self.ui.theme.panel), line])


def symbol(name: str, x: float, y: float, scale: float = 1) -> Node:
    """A map symbol on the stage."""
    return group(SYMBOLS[name], x=x, y=y, scale=scale)


def flag(x: float, y: float, size: float) -> Node:
    """The orange and white flag that marks a control."""
    cloth = [
        rect(20, 20, fill=WHITE),
        path("M10-10V10H-10Z", fill=ORANGE),
        rect(20, 20, stroke="#14281e", line_width=0.8),
    ]
    return group(cloth, x=x, y=y, scale=size / 20)
