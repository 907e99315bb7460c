"""The first screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from minicade.core.labels import CONTINUE
from minicade.core.scene import Node, text
from minicade.core.screen import Screen
from minicade.core.stage import CENTRE
from minicade.core.text import Text

from ..rules.day import begin
from ..rules.level import LEVEL_VERSION, read_level
from ..sitting import SANDBOX, level_text
from ..wording import names as words
from .drawing.board import Board
from .drawing.ground import BOARD_HEIGHT
from .drawing.look import CARD, INK
from .drawing.paper import paper
from .drawing.parts import shrunk
from .levels import LEVELS

if TYPE_CHECKING:
    from ..places import Places

_PLAY = Text("Play: {name}", "开始：{name}")

_COVER = {
    "version": LEVEL_VERSION,
    "seed": 0,
    "map": [
        "GGGGGG..",
        "GGGMWWG.",
        "GMWWWWGG",
        "GWWWWWMG",
        "GWWWWWMG",
        ".GWWWMGG",
        "S.GWGGGG",
        "..GGGG.S",
    ],
    "creatures": [
        {"kind": "plant", "at": ["B2", "C2", "G3"]},
        {"kind": "plant", "at": "E7", "traits": ["cold_hardy"]},
        {"kind": "alga", "at": ["D4", "E3"]},
        {"kind": "alga", "at": "C5", "traits": ["drifting"]},
        {"kind": "fungus", "at": ["G5", "F6"]},
        {"kind": "animal", "at": "B6"},
        {"kind": "animal", "at": "G2", "traits": ["nocturnal"]},
    ],
}


class HomeScreen(Screen):
    def __init__(self, places: Places) -> None:
        super().__init__(places.app)
        self._places = places
        self._cover = Board().draw(begin(read_level(_COVER)).picture(), "spring")

    def view(self) -> list[Node | None]:
        ui, stage, places = self.app.ui, self.app.stage, self._places
        top, bottom = stage.top + 140, stage.bottom - 156
        scale = min(0.95, (bottom - top) / BOARD_HEIGHT)
        row = stage.bottom - 48
        return [
            paper(self.app),
            ui.top_bar("", None),
            text(words.TITLE, 48, x=CENTRE, y=stage.top + 62, bold=True, fill=CARD),
            text(words.BLURB, 15, x=CENTRE, y=stage.top + 114, width=340, lines=2, fill=INK),
            shrunk(self._cover, CENTRE, (top + bottom) / 2, scale),
            self._main_button(row - 66),
            ui.button("levels", LEVELS, CENTRE - 118, row, places.level_list, 110),
            ui.button("sandbox", SANDBOX, CENTRE, row, places.sandbox, 110),
            ui.button(
                "codex", words.CODEX, CENTRE + 118, row, lambda: places.codex(places.home), 110
            ),
        ]

    def _main_button(self, y: float) -> Node:
        places = self._places
        run, level = places.unfinished(), places.first_unwon()

        def play() -> None:
            if run is not None:
                self.app.go(places.resumed(run))
            elif level is not None:
                places.start(level)
            else:
                places.sandbox()

        name = SANDBOX if level is None else level_text(level, "name")
        label = _PLAY.format(name=name) if run is None else CONTINUE
        return self.app.ui.button("play", label, CENTRE, y, play, 346, 56, True, "play")
