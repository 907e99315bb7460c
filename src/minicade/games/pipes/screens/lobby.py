"""The screens before levels that are made or solved on the device: a day's, and a friend's."""

from minicade.core.labels import PLAY, SHARE
from minicade.core.layout import column, fit
from minicade.core.rules import Json
from minicade.core.scene import Node, text
from minicade.core.text import Text, Words
from minicade.kit.challenges import TO_BEAT, challenge_of
from minicade.kit.controls import Control, primary_control, text_button
from minicade.kit.daily import DailyScreen
from minicade.kit.level import Level
from minicade.kit.routed_page import RoutedPage

from ..progress import records
from ..progress.campaign import CANNOT_PLAY, chosen_mode, level_in_mode
from ..rules.daily import DIFFICULTY
from .drawing import hud
from .drawing.logo import logo
from .drawing.mode_slider import mode_slider
from .routes import PipesRoutes

_WIDTH = 320
_PREPARING = Text("Laying the pipes…", "正在铺设管道……")
_INVITATION = Text("Can you get the water through?", "你能把水接通吗？")
_FACTS = Text("{width}×{height} · fewest turns {turns}", "{width}×{height} · 最少 {turns} 步")
_ONE_FOR_ALL = Text("Everyone has this level today, on Normal.", "今天人人都玩这一关，普通难度。")


class Daily(DailyScreen):
    routes: PipesRoutes
    _best: Json = None

    def on_show(self) -> None:
        routes = self.routes
        today = routes.campaign.daily(self.app.today)

        def show(prepared: tuple[Json, Text | None]) -> None:
            self._best = records.best(self.app.saves, prepared[0], DIFFICULTY)
            # The first release kept a day's records, but not its stars.
            routes.campaign.record_win(today, records.best_stars(self.app.saves, prepared[0]))

        self.app.start_work(routes.prepare(today), show)

    def banner(self) -> Node:
        theme = self.app.ui.theme
        note = text(_ONE_FOR_ALL, 14, width=_WIDTH, fill=theme.soft_ink)
        return column(note, hud.records_panel(self.app.ui, self._best, 340))


class Lobby(RoutedPage):
    """A daily starts as soon as it is made. A friend's level waits until the player is ready."""

    routes: PipesRoutes

    def __init__(self, routes: PipesRoutes, level: Level) -> None:
        super().__init__(routes)
        self._level = level
        self._solved: Json = None
        self._challenge = challenge_of(routes.app, level)
        self._mode = records.mode_of(self._challenge) if self._challenge else chosen_mode(self.app)

    def on_show(self) -> None:
        self.app.start_work(self.routes.prepare(self._level), self._receive)

    def _receive(self, prepared: tuple[Json, Text | None]) -> None:
        self._solved, fault = prepared
        if fault is not None:
            self.go_back()
            self.app.notify(CANNOT_PLAY.format(cause=fault))
        elif self._level.kind == "daily":
            self.routes.play(Level(self._level.id, self._solved, "daily"))

    def title(self) -> Words:
        return self.routes.campaign.title(self._level)

    def body(self, width: float, height: float) -> Node:
        waiting = [text(_PREPARING, 17, fill=self.app.ui.theme.soft_ink)]
        details = waiting if self._solved is None else self._details()
        return fit(column(logo(self.routes.skin), *details, gap=18), width, height, 1.1)

    def _details(self) -> list[Node]:
        ui, routes, solved = self.app.ui, self.routes, self._solved
        level, grid = level_in_mode(self._level.id, solved, "shared", self._mode), solved["grid"]
        facts = _FACTS.format(width=len(grid[0]), height=len(grid), turns=solved["minRotations"])
        to_beat = self._challenge and TO_BEAT.format(result=records.result_words(self._challenge))
        heading = column(
            text(level.title or _INVITATION, 26, width=_WIDTH, bold=True, fill=ui.theme.ink),
            text(facts, 16, width=_WIDTH, fill=ui.theme.soft_ink),
            text(to_beat, 16, width=_WIDTH, fill=routes.skin.highlight) if to_beat else None,
            gap=4,
        )
        play = primary_control("play", PLAY, lambda: routes.play(level))
        share = Control("share", "share", SHARE, lambda: routes.share(level, solved, _INVITATION))
        return [
            heading,
            hud.records_panel(ui, records.best(self.app.saves, solved, self._mode), _WIDTH),
            mode_slider(ui, _WIDTH, self._mode, self._choose),
            text_button(ui, play, _WIDTH, 60),
            text_button(ui, share, _WIDTH, 48),
        ]

    def _choose(self, mode: str) -> None:
        self._mode = mode
        self.routes.choose_mode(mode)
