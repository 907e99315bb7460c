"""The ways from one screen to another."""

from minicade.core.app import App
from minicade.core.rules import Json
from minicade.core.run import Run
from minicade.core.scene import Handler
from minicade.core.screen import Screen
from minicade.core.text import Text

from .records import has_won
from .rules.grid import map_rows
from .rules.level import LEVEL_VERSION, RULE_FIELDS
from .rules.state import Pond
from .screens.codex import CodexScreen
from .screens.home import HomeScreen
from .screens.levels import LevelsScreen
from .screens.play import PlayScreen
from .screens.report import ReportScreen
from .screens.rewind import RewindScreen
from .screens.sandbox import SandboxScreen
from .screens.what_if import WhatIfScreen
from .sitting import Sitting

_ABANDON = Text(
    "Leave the pond that you are playing, and start this one?", "放弃正在玩的池塘，开始这一个吗？"
)
_START = Text("Start", "开始")
_INVITATION = Text("What will you make of this pond?", "这片池塘，你会养成什么样？")


class Places:
    def __init__(self, app: App) -> None:
        self.app = app
        self.levels: list[Json] = app.content["levels"]

    def new_pond(self, level: Json, guided: bool = False, shared: bool = False) -> Screen:
        guided = guided or level.get("guided", False)
        notes = {"guided": guided, "shared": shared, "away": False, "briefed": False}
        return self.resumed(self.app.start_run(level, notes))

    def resumed(self, run: Run[Pond]) -> Screen:
        return PlayScreen(self, Sitting(self.app, run))

    def start(self, level: Json) -> None:
        def go() -> None:
            self.app.go(self.new_pond(level))

        if self.unfinished() is None:
            go()
        else:
            self.app.confirm(_ABANDON, _START, go)

    def restart(self, sitting: Sitting, guided: bool = False) -> None:
        sitting.run.notes["guided"] = guided or sitting.run.level.get("guided", False)
        sitting.run.rewind(0)
        self.app.go(self.resumed(sitting.run))

    def unfinished(self) -> Run[Pond] | None:
        run = self.app.run
        return run if run is not None and run.log and run.outcome == "playing" else None

    def first_unwon(self) -> Json:
        """The first level that is not yet won, or None."""
        ahead = [level for level in self.levels if not has_won(self.app.saves, level["id"])]
        return ahead[0] if ahead else None

    def following(self, sitting: Sitting) -> Json:
        """The level after the one that has just been won, or None."""
        ahead = [b for a, b in zip(self.levels, self.levels[1:]) if a["id"] == sitting.level_id]
        return ahead[0] if ahead and sitting.pond.outcome == "won" else None

    def share(self, sitting: Sitting) -> None:
        """The code holds the map itself, so that it outlives the generator."""
        level = sitting.run.level
        payload = {name: level[name] for name in RULE_FIELDS if name in level}
        payload["map"] = map_rows(sitting.pond.level.terrain)
        self.app.share(_INVITATION, payload)

    def sandbox_level(self, seed: int, unlimited: bool = False) -> Json:
        return {"version": LEVEL_VERSION, "seed": seed, "unlimited": unlimited}

    def home(self) -> None:
        self.app.go(HomeScreen(self))

    def level_list(self) -> None:
        self.app.go(LevelsScreen(self))

    def sandbox(self) -> None:
        self.app.go(SandboxScreen(self))

    def codex(self, back: Handler, pond: Pond | None = None) -> None:
        self.app.go(CodexScreen(self.app, back, pond))

    def play(self, sitting: Sitting) -> None:
        self.app.go(PlayScreen(self, sitting))

    def leave(self, sitting: Sitting) -> None:
        sitting.note("away", True)
        self.home()

    def rewind(self, sitting: Sitting) -> None:
        self.app.go(RewindScreen(sitting, lambda: self.play(sitting)))

    def what_if(self, sitting: Sitting) -> None:
        self.app.go(WhatIfScreen(sitting, lambda: self.play(sitting)))

    def report(self, sitting: Sitting) -> None:
        self.app.go(ReportScreen(self, sitting))
