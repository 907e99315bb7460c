"""The ways between screens, with the series, the mode and the skin that they share."""

from collections.abc import Generator
from dataclasses import replace
from typing import Any

from minicade.core.app import App
from minicade.core.rules import Json
from minicade.core.run import Run
from minicade.core.scene import Memo, Node
from minicade.core.screen import Screen
from minicade.core.text import Text
from minicade.kit.campaign import Campaign
from minicade.kit.level import Level
from minicade.kit.routes import Routes, Screens

from ..progress.campaign import PipesCampaign
from ..rules import daily
from ..rules.level_file import make_playable
from .drawing.skin import Skin, backdrop

RESTART_RUN = Text("Restart run", "从头再来")
_ASK_RESTART_RUN = Text(
    "Go back to the first level? This run's {score} points will be lost.",
    "回到第一关重新开始吗？本轮的 {score} 分会清零。",
)


class PipesRoutes(Routes):
    campaign: PipesCampaign

    def __init__(self, app: App, campaign: Campaign, screens: Screens) -> None:
        super().__init__(app, campaign, screens)
        self._dailies: dict[str, Json] = {}
        self._memo = Memo()
        self.apply_skin()

    def backdrop(self) -> Node:
        stage, skin = self.app.stage, self.skin
        return self._memo.get("backdrop", (stage, skin), lambda: backdrop(stage, skin))

    def apply_skin(self, step: int = 0) -> None:
        """Take the player's skin, or choose one that follows it."""
        skins, chosen = self.app.content["skins"], self.app.saves.get("skin")
        place = max([at for at, skin in enumerate(skins) if skin["id"] == chosen], default=0)
        self.skin = Skin(**skins[(place + step) % len(skins)])
        self.app.ui.theme = replace(self.app.game.theme, **self.skin.theme)
        if step:
            self.app.saves.put("skin", self.skin.id)

    def choose_series(self, in_chapters: bool, mode: str) -> None:
        if (in_chapters, mode) != (self.campaign.in_chapters, self.campaign.mode):
            self.campaign = PipesCampaign(self.app, in_chapters, mode)

    def choose_mode(self, mode: str) -> None:
        self.app.saves.put("mode", mode)
        self.choose_series(self.campaign.in_chapters, mode)

    def prepare(self, level: Level) -> Generator[None, None, tuple[Json, Text | None]]:
        """A day's or a friend's level with its solution, and why it is no puzzle if it is not."""
        if level.kind != "daily":
            return (yield from make_playable(dict(level.data)))
        if level.id not in self._dailies:
            made = yield from daily.daily_level(level.id)
            self._dailies[level.id] = made | {"mode": daily.DIFFICULTY}
        return self._dailies[level.id], None

    def level_screen(self, level: Level, afresh: bool = False) -> Screen:
        if level.data is None or "solution" not in level.data:
            return self.screen("lobby", level)
        return super().level_screen(level, afresh)

    def run_screen(self, level: Level, run: Run[Any]) -> Screen:
        if level.kind == "level":
            self.choose_series("chapter" in level.data, level.data["mode"])
        return super().run_screen(level, run)

    def unfinished(self) -> Level | None:
        """A level of another series or mode waits on its own map."""
        level, campaign = super().unfinished(), self.campaign
        if level is None or level.kind != "level":
            return level
        return level if campaign.number(level) and level.data["mode"] == campaign.mode else None

    def restart_run(self) -> None:
        running, first = self.campaign.running, self.campaign.levels[0]

        def restart() -> None:
            waiting = self.campaign.find(running.waiting_at() or "")
            if waiting:
                self.app.runs.discard(waiting.slot)
            running.wait_at(first.id, 0)
            self.restart(first)

        if running.waiting_at() and running.score():
            self.app.confirm(_ASK_RESTART_RUN.format(score=running.score()), RESTART_RUN, restart)
        else:
            restart()
