"""Choose a random pond."""

from __future__ import annotations

from typing import TYPE_CHECKING

from minicade.core.dates import daily_seed
from minicade.core.rng import stable_hash
from minicade.core.scene import Node, group, text
from minicade.core.screen import Screen
from minicade.core.stage import CENTRE
from minicade.core.text import Text

from ..rules.day import begin
from ..rules.level import MAX_SEED, read_level
from ..sitting import SANDBOX
from ..wording.names import UNLIMITED
from .drawing.board import Board
from .drawing.ground import BOARD_HEIGHT
from .drawing.look import INK
from .drawing.paper import paper
from .drawing.parts import card, shrunk

if TYPE_CHECKING:
    from ..places import Places

_TODAY = Text("Today's", "今日池塘")
_ANOTHER = Text("Another", "换一个")
_BY_SEED = Text("Seed…", "输入种子")
_ASK_SEED = Text("A number or a word for the pond", "输入一个数字或词语来生成池塘")
_SEED = Text("Seed {seed} · 100 days", "种子 {seed} · 100 天")
_BEGIN = Text("Begin", "开始")
_SHORT_SEEDS = 100_000


class SandboxScreen(Screen):
    def __init__(self, places: Places) -> None:
        super().__init__(places.app)
        self._places = places
        self._board = Board()
        self._unlimited = False
        self._choose_today()

    def _choose(self, seed: int) -> None:
        self._seed = seed
        self._picture = begin(read_level(self._places.sandbox_level(seed))).picture()

    def _choose_today(self) -> None:
        self._choose(daily_seed(self.app.today))

    def _choose_another(self) -> None:
        self._choose(stable_hash(self._seed, self.app.now) % _SHORT_SEEDS)

    def _choose_typed(self, typed: str) -> None:
        typed = typed.strip()
        is_number = 0 < len(typed) <= 10 and not typed.strip("0123456789")
        if typed:
            self._choose(int(typed) if is_number and int(typed) <= MAX_SEED else stable_hash(typed))

    def _switch_budget(self) -> None:
        self._unlimited = not self._unlimited

    def _begin(self) -> None:
        self._places.start(self._places.sandbox_level(self._seed, self._unlimited))

    def view(self) -> list[Node | None]:
        app, ui = self.app, self.app.ui
        top, bottom = app.stage.top + 88, app.stage.bottom - 212
        controls = [
            ui.button("today", _TODAY, -116, 36, self._choose_today, 108, 44),
            ui.button("another", _ANOTHER, 0, 36, self._choose_another, 108, 44),
            ui.button(
                "seed",
                _BY_SEED,
                116,
                36,
                lambda: app.ask_text(_ASK_SEED, self._choose_typed),
                108,
                44,
            ),
            ui.switch("unlimited", UNLIMITED, 0, 90, self._unlimited, self._switch_budget),
            ui.button("begin", _BEGIN, 0, 148, self._begin, 340, primary=True),
        ]
        pond = group([self._board.draw(self._picture, "spring")])
        return [
            paper(app),
            ui.top_bar(SANDBOX, self._places.home, INK),
            text(_SEED.format(seed=self._seed), 14, x=CENTRE, y=top - 16, fill=INK),
            shrunk(pond, CENTRE, (top + bottom) / 2, min(1, (bottom - top) / BOARD_HEIGHT)),
            card(188, controls, bottom + 10),
        ]
