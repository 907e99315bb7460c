"""A run through the levels, with its summed score."""

from minicade.core.app import App
from minicade.core.scene import Node, group, text
from minicade.core.stage import CENTRE
from minicade.core.text import Text, Words

from ..timing import MODE_NAMES
from ..views.logo import logo
from ..views.skin import GOLD, backdrop
from .base import PipesScreen, name_of
from .play import PlayScreen, begin

_TITLE = Text("{number} · {name}", "{number} · {name}")
_RESTART_RUN = Text("Restart run", "从头再来")
_FINISHED = Text("The last level is clear!", "最后一关也通啦！")
_RUN_SCORE = Text("This run", "本轮得分")
_BEST_RUN = Text("Best run on {mode}: {score}", "{mode}模式最高分：{score}")
_HOME = Text("Home", "回到主页")


def campaign_level(app: App, index: int, mode: str, score: int = 0) -> "CampaignScreen":
    """A level of a run that has scored `score` so far."""
    notes = {"kind": "campaign", "index": index, "score": score}
    return CampaignScreen(app, begin(app, app.content["levels"][index], mode, notes))


class CampaignScreen(PlayScreen):
    def title(self) -> Words:
        name = name_of(self.run.level["name"])
        return _TITLE.format(number=self.run.notes["index"] + 1, name=name)

    def score(self) -> int:
        return int(self.run.notes["score"]) + self.attempt.score()

    def keep_records(self) -> None:
        super().keep_records()
        self.records.note_run(self.run.level["mode"], self.score())

    def move_on(self) -> None:
        app, following, mode = self.app, self.run.notes["index"] + 1, self.run.level["mode"]
        if following < len(app.content["levels"]):
            app.go(campaign_level(app, following, mode, self.score()))
        else:
            app.go(FinaleScreen(app, mode, self.score()))

    def second_choice(self, y: float) -> Node:
        def restart_run() -> None:
            self.app.go(campaign_level(self.app, 0, self.run.level["mode"]))

        return self.app.ui.button("restart-run", _RESTART_RUN, CENTRE + 92, y, restart_run, 172, 56)


class FinaleScreen(PipesScreen):
    def __init__(self, app: App, mode: str, score: int) -> None:
        super().__init__(app)
        self._mode, self._score = mode, score

    def on_show(self) -> None:
        super().on_show()
        colours, y = [GOLD] + self.skin.water, self.app.stage.middle - 120
        for index, x in enumerate((195, 80, 310)):
            self.app.effects.particles(x, y, colours, 40, 320, shape="confetti", delay=250 * index)

    def view(self) -> list[Node | None]:
        ui, theme = self.app.ui, self.app.ui.theme
        best = _BEST_RUN.format(
            mode=MODE_NAMES[self._mode], score=self.records.best_run(self._mode)
        )
        column = [
            group([logo(self.skin)], y=-190),
            text(_FINISHED, 28, y=-80, width=340, bold=True, fill=theme.ink),
            text(_RUN_SCORE, 15, y=-20, fill=theme.soft_ink),
            text(str(self._score), 64, y=30, bold=True, fill=GOLD),
            text(best, 16, y=90, width=340, fill=theme.soft_ink),
            ui.button("home", _HOME, 0, 180, self.go_home, primary=True, keys=["Escape"]),
        ]
        return [backdrop(self.app, self.skin), group(column, x=CENTRE, y=self.app.stage.middle)]
