"""Send a score to the friends' ranking, and show that list.

A game never sees friends' data. WeChat gives it to a separate context, which draws the list.
"""

from minicade.core.app import App
from minicade.core.dialogs import SHEET_WIDTH, column_sheet
from minicade.core.labels import FRIENDS, TRY_AGAIN
from minicade.core.layout import column, row, sized
from minicade.core.ranking import Ranking
from minicade.core.rules import Json
from minicade.core.scene import Node, text
from minicade.core.screen import Screen
from minicade.core.text import Text

_PREFIX = "services.ranking."
_HEIGHT = 312

_EARLIER = Text("Previous page", "上一页")
_LATER = Text("Next page", "下一页")
_STATES = {
    "loading": Text("Loading…", "加载中……"),
    "empty": Text("No scores yet. Be the first!", "还没有成绩，来拿第一名吧！"),
    "failed": Text("The ranking could not be loaded.", "排行榜加载失败。"),
    "refused": Text(
        "To see friends, allow this game to use your WeChat friends.",
        "允许本游戏使用你的微信朋友信息，才能查看好友排行。",
    ),
}


def submit_score(app: App, ranking: Ranking, score: int, date: str = "") -> None:
    """A worse score never replaces a better one. A daily ranking's `date` defaults to today."""
    if not app.services.ranking:
        return
    day, best = (date or app.today) if ranking.daily else "", app.saves.get(_PREFIX + ranking.key)
    sign = -1 if ranking.lowest_wins else 1
    if best is None or (day, sign * score) > (best["day"], sign * best["score"]):
        app.saves.put(_PREFIX + ranking.key, {"day": day, "score": score})
        app.device.request("submit_score", _described(app, ranking))


def open_ranking(app: App, ranking: Ranking | None = None) -> None:
    """Show a ranking, by default the game's first. Offer it only if `app.services.ranking`."""
    dialog = RankingDialog(app, ranking or app.game.rankings[0])
    app.open_dialog(dialog)
    dialog.load()


def _described(app: App, ranking: Ranking) -> dict[str, Json]:
    best = app.saves.get(_PREFIX + ranking.key)
    return {"key": ranking.key, "lowestWins": ranking.lowest_wins, "best": best}


class RankingDialog(Screen):
    def __init__(self, app: App, ranking: Ranking) -> None:
        super().__init__(app)
        self._ranking = ranking
        self._state = "loading"

    def load(self, again: bool = False) -> None:
        app, ranking, theme = self.app, self._ranking, self.app.ui.theme
        words = {name: app.say(words) for name, words in _STATES.items()}
        colours = ("panel", "ink", "soft_ink", "accent", "on_accent", "button")
        fields = {
            "day": app.today if ranking.daily else "",
            "size": [SHEET_WIDTH, _HEIGHT],
            "words": words | {"score": app.say(ranking.score)},
            "theme": {name: getattr(theme, name) for name in colours} | {"radius": theme.radius},
            "again": again,
        }
        self._state = "loading"
        app.device.request(
            "show_ranking",
            _described(app, ranking) | fields,
            lambda _: self._become("shown"),
            lambda reason: self._become("refused" if reason == "refused" else "failed"),
        )

    def view(self) -> list[Node | None]:
        app, rankings = self.app, self.app.game.rankings
        if len(rankings) > 1 and self._ranking in rankings:
            titles, chosen = [each.title for each in rankings], rankings.index(self._ranking)
            heading = app.ui.choices("ranking", titles, chosen, choose=self._choose)
        else:
            heading = text(self._ranking.title, 15, width=SHEET_WIDTH, fill=app.ui.theme.soft_ink)
        return [column_sheet(app, heading, self._list(), title=FRIENDS, gap=8)]

    def _list(self) -> Node:
        ui = self.app.ui
        if self._state == "shown":
            pages = row(
                ui.icon_button("earlier", "back", _EARLIER, tap=lambda: self._turn(-1)),
                ui.icon_button("reload", "restart", TRY_AGAIN, tap=lambda: self.load(True)),
                ui.icon_button("later", "next", _LATER, tap=lambda: self._turn(1)),
            )
            friends = Node("friends", {"w": SHEET_WIDTH, "h": _HEIGHT})
            return column(friends, pages, gap=8, key="shown")
        message = text(_STATES[self._state], 16, width=SHEET_WIDTH, lines=3, fill=ui.theme.ink)
        retry = ui.button("retry", TRY_AGAIN, tap=lambda: self.load(True), primary=True)
        parts = column(message, None if self._state == "loading" else retry)
        return sized([parts], SHEET_WIDTH, _HEIGHT + 52, self._state)

    def _become(self, state: str) -> None:
        self._state = state

    def _choose(self, index: int) -> None:
        self._ranking = self.app.game.rankings[index]
        self.load()

    def _turn(self, pages: int) -> None:
        self.app.device.request("turn_ranking", {"pages": pages})
