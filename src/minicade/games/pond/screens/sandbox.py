"""Choose a random pond."""

from minicade.core.dates import daily_seed
from minicade.core.labels import CONTINUE
from minicade.core.layout import fit
from minicade.core.rng import stable_hash
from minicade.core.scene import Node
from minicade.core.text import Text, Words
from minicade.kit.controls import Control, button_row, primary_control

from ..campaign import SANDBOX, sandbox
from ..routes import PondRoutes
from ..rules.level import MAX_SEED
from ..wording.names import UNLIMITED
from .drawing.board import LARGEST, starting_pond
from .pages import PondPage

_TODAY = Text("Today's", "今日种子")
_ANOTHER = Text("Another", "换一个")
_BY_SEED = Text("Seed…", "输入种子")
_ASK_SEED = Text("A number or a word for the pond", "输入一个数字或词语来生成池塘")
_SEED = Text("Seed {seed} · 100 days", "种子 {seed} · 100 天")
_BEGIN = Text("Begin", "开始")
_SHORT_SEEDS = 100_000


class SandboxScreen(PondPage):
    def __init__(self, routes: PondRoutes) -> None:
        super().__init__(routes)
        self._seed, self._unlimited = daily_seed(self.app.today), False

    def _choose(self, seed: int) -> None:
        self._seed = seed

    def _choose_typed(self, typed: str) -> None:
        typed = typed.strip()
        is_number = 0 < len(typed) <= 10 and not typed.strip("0123456789")
        if typed:
            self._choose(int(typed) if is_number and int(typed) <= MAX_SEED else stable_hash(typed))

    def _switch(self) -> None:
        self._unlimited = not self._unlimited

    def title(self) -> Words:
        return SANDBOX

    def subtitle(self) -> Words:
        return _SEED.format(seed=self._seed)

    def body(self, width: float, height: float) -> Node:
        pond = self.memo.get("pond", self._seed, lambda: starting_pond(sandbox(self._seed).data))
        return fit(pond, width, height, LARGEST)

    def below(self, width: float) -> list[Node | None]:
        app, level = self.app, sandbox(self._seed, self._unlimited)
        another = stable_hash(self._seed, app.now) % _SHORT_SEEDS
        seeds = [
            Control("today", "", _TODAY, lambda: self._choose(daily_seed(app.today))),
            Control("another", "", _ANOTHER, lambda: self._choose(another)),
            Control("seed", "", _BY_SEED, lambda: app.ask_text(_ASK_SEED, self._choose_typed)),
        ]
        starts = [primary_control("begin", _BEGIN, lambda: self.routes.begin(level))]
        if level.slot in app.runs.slots():
            starts.insert(0, Control("continue", "", CONTINUE, lambda: self.routes.play(level)))
        unlimited = app.ui.switch("unlimited", UNLIMITED, on=self._unlimited, tap=self._switch)
        return [button_row(app.ui, seeds, width), unlimited, button_row(app.ui, starts, width, 52)]
