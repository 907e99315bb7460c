"""Choose a random pond."""

from minicade.core.dates import daily_seed
from minicade.core.labels import CONTINUE
from minicade.core.layout import fit, row
from minicade.core.rng import stable_hash
from minicade.core.scene import Node
from minicade.core.text import Text, Words
from minicade.kit.controls import Control, text_button
from minicade.kit.page import Page

from ..campaign import SANDBOX, sandbox
from ..routes import PondRoutes
from ..rules.level import MAX_SEED
from ..wording.names import UNLIMITED
from .drawing.sky import shore
from .menus import starting_pond
from .pages import LARGEST

_TODAY = Text("Today's", "今日种子")
_ANOTHER = Text("Another", "换一个")
_BY_SEED = Text("Seed…", "输入种子")
_ASK_SEED = Text("A number or a word for the pond", "输入一个数字或词语来生成池塘")
_SEED = Text("Seed {seed} · 100 days", "种子 {seed} · 100 天")
_BEGIN = Text("Begin", "开始")
_SHORT_SEEDS = 100_000


class SandboxScreen(Page):
    def __init__(self, routes: PondRoutes) -> None:
        super().__init__(routes.app)
        self._routes = routes
        self._seed, self._unlimited = daily_seed(self.app.today), False

    def _choose(self, seed: int) -> None:
        self._seed = seed

    def _choose_typed(self, typed: str) -> None:
        typed = typed.strip()
        is_number = 0 < len(typed) <= 10 and not typed.strip("0123456789")
        if typed:
            self._choose(int(typed) if is_number and int(typed) <= MAX_SEED else stable_hash(typed))

    def _switch_budget(self) -> None:
        self._unlimited = not self._unlimited

    def _begin(self) -> None:
        level = sandbox(self._seed, self._unlimited)
        self._routes.replacing(level, lambda: self._routes.restart(level))

    def title(self) -> Words:
        return SANDBOX

    def subtitle(self) -> Words:
        return _SEED.format(seed=self._seed)

    def backdrop(self) -> Node:
        return shore(self.app)

    def body(self, width: float, height: float) -> Node:
        pond = self.memo.get("pond", self._seed, lambda: starting_pond(sandbox(self._seed).data))
        return fit(pond, width, height, LARGEST)

    def below(self, width: float) -> list[Node | None]:
        app, level = self.app, sandbox(self._seed)
        another = stable_hash(self._seed, app.now) % _SHORT_SEEDS
        seeds = [
            Control("today", "", _TODAY, lambda: self._choose(daily_seed(app.today))),
            Control("another", "", _ANOTHER, lambda: self._choose(another)),
            Control("seed", "", _BY_SEED, lambda: app.ask_text(_ASK_SEED, self._choose_typed)),
        ]
        starts = [Control("begin", "", _BEGIN, self._begin, ["Enter"], True)]
        if level.slot in app.runs.slots():
            starts.insert(0, Control("continue", "", CONTINUE, lambda: self._routes.play(level)))
        return [
            row(*[text_button(app.ui, one, width / 3 - 6, 46) for one in seeds], gap=9),
            app.ui.switch("unlimited", UNLIMITED, on=self._unlimited, tap=self._switch_budget),
            row(
                *[text_button(app.ui, one, (width + 9) / len(starts) - 9) for one in starts], gap=9
            ),
        ]
