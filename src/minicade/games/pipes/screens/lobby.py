"""Levels that stand alone: the day's, and those that friends share.

A lobby makes or checks the level, shows its records, and lets the player choose when to begin.
"""

from collections.abc import Generator

from minicade.core.app import App
from minicade.core.labels import PLAY, SHARE, SHARED_LEVEL
from minicade.core.rules import Json
from minicade.core.scene import Node, group, text
from minicade.core.stage import CENTRE
from minicade.core.text import Text, Words

from .. import daily
from ..level_file import make_playable, read_level
from ..records import stars
from ..views import hud
from ..views.logo import logo
from ..views.skin import backdrop
from .base import PipesScreen, mode_choices, name_of, seconds
from .play import PlayScreen, begin

DAILY = Text("Daily", "每日一关")
INVITATION = Text("Can you get the water through?", "你能把水接通吗？")
CANNOT_PLAY = Text("This level cannot be played: {cause}.", "这个关卡不能玩：{cause}。")
_PREPARING = Text("Laying the pipes…", "正在铺设管道……")
_FACTS = Text("{width}×{height} · fewest turns {turns}", "{width}×{height} · 最少 {turns} 步")
_ONE_FOR_ALL = Text("Everyone has this level today, on Normal.", "今天人人都玩这一关，普通难度。")
_NO_RECORD = Text("Not cleared yet", "还没有通关记录")
_BEST_TURNS = Text("BEST TURNS", "最少步数")
_BEST_TIME = Text("FASTEST (s)", "最快（秒）")
_BEST_SCORE = Text("BEST SCORE", "最高分")


def _title(date: str | None) -> Text:
    return DAILY if date else SHARED_LEVEL


class LobbyScreen(PipesScreen):
    """For a `date`'s level or, with no date, for a shared `level`."""

    def __init__(self, app: App, date: str | None, level: Json = None) -> None:
        super().__init__(app)
        self._date, self._level = date, level

    def on_show(self) -> None:
        super().on_show()
        if not self._is_prepared():
            self.app.start_work(self._prepare(), self._receive)

    def _is_prepared(self) -> bool:
        return self._level is not None and "solution" in self._level

    def _prepare(self) -> Generator[None, None, tuple[Json, Text | None]]:
        if self._date:
            return (yield from daily.daily_level(self._date)), None
        return (yield from make_playable(self._level))

    def _receive(self, result: tuple[Json, Text | None]) -> None:
        self._level, fault = result
        if fault is not None:
            self.go_home()
            self.app.notify(CANNOT_PLAY.format(cause=fault))

    def _mode(self) -> str:
        return daily.DIFFICULTY if self._date else self.records.mode()

    def _play(self) -> None:
        notes = {"kind": "single", "date": self._date}
        self.app.go(SingleScreen(self.app, begin(self.app, self._level, self._mode(), notes)))

    def _share(self) -> None:
        self.app.share(INVITATION, read_level(self._level))

    def view(self) -> list[Node | None]:
        app, ink = self.app, self.app.ui.theme.soft_ink
        details = self._details() if self._is_prepared() else [text(_PREPARING, 17, fill=ink)]
        column = [group([logo(self.skin)], y=-195), group(details)]
        return [
            backdrop(app, self.skin),
            app.ui.top_bar(_title(self._date), self.go_home),
            group(column, x=CENTRE, y=app.stage.middle + 10),
        ]

    def _details(self) -> list[Node]:
        app, ui, level = self.app, self.app.ui, self._level
        grid, best = level["grid"], self.records.best(level, self._mode())
        heading = self._date or (name_of(level["name"]) if "name" in level else INVITATION)
        facts = _FACTS.format(width=len(grid[0]), height=len(grid), turns=level["minRotations"])
        details = [
            text(heading, 26, y=-96, width=340, bold=True, fill=ui.theme.ink),
            text(facts, 16, y=-60, fill=ui.theme.soft_ink),
            ui.panel(330, 116, y=30),
            ui.stars(stars(best["turns"], level["minRotations"]) if best else 0, 0, 0, 26),
            ui.button("play", PLAY, 0, 196, self._play, 330, 58, True, "play"),
            ui.button("share", SHARE, 0, 262, self._share, 330, 48, symbol="share"),
        ]
        note = text(_ONE_FOR_ALL, 14, y=128, width=330, fill=ui.theme.soft_ink)
        details.append(note if self._date else mode_choices(app, 0, 128))
        if not best:
            return details + [text(_NO_RECORD, 16, y=52, fill=ui.theme.soft_ink)]
        return details + [
            hud.figure(app, _BEST_TURNS, str(best["turns"]), -106, 52),
            hud.figure(app, _BEST_TIME, seconds(best["ms"]), 0, 52),
            hud.figure(app, _BEST_SCORE, str(best["score"]), 106, 52),
        ]


class SingleScreen(PlayScreen):
    def title(self) -> Words:
        return _title(self.run.notes["date"])

    def leave(self) -> None:
        self.app.go(LobbyScreen(self.app, self.run.notes["date"], self.run.level))

    def move_on(self) -> None:
        self.leave()
