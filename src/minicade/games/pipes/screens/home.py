"""The first screen."""

from minicade.core.app import App
from minicade.core.labels import EDITOR
from minicade.core.scene import Node, group, text
from minicade.core.stage import CENTRE
from minicade.core.text import Text

from ..views.logo import logo
from ..views.skin import backdrop, choose_next_skin, chosen_skin
from .base import PipesScreen, mode_choices, name_of
from .campaign import campaign_level
from .editor import EditorScreen
from .levels import LEVELS, LevelsScreen
from .lobby import DAILY, LobbyScreen
from .tutorial import TUTORIAL, TutorialScreen

_PLAY = Text("Play", "开始游戏")
_PLAY_LEVEL = Text("Play level {number}", "挑战第 {number} 关")
_SKIN = Text("Skin: {name}", "皮肤：{name}")
_DROP = "M0-10C4-5 7-1 7 3a7 7 0 0 1-14 0C-7-1-4-5 0-10Z"
_ABOUT_MODE = {
    "easy": Text("45 seconds a level, and slow water", "每关 45 秒，水流较慢"),
    "normal": Text("30 seconds a level", "每关 30 秒"),
    "hard": Text("20 seconds a level, and fast water", "每关 20 秒，水流很急"),
    "relaxed": Text("No clock: the water waits for you", "不计时，转好了再放水"),
}


class HomeScreen(PipesScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._logo = logo(self.skin)

    def view(self) -> list[Node | None]:
        app, ui, mode = self.app, self.app.ui, self.records.mode()
        index = self.records.next_index(app.content["levels"], mode)
        play = _PLAY_LEVEL.format(number=index + 1) if index else _PLAY
        skin = _SKIN.format(name=name_of(self.skin.name))
        menu = [
            ("daily", DAILY, "calendar", lambda: app.go(LobbyScreen(app, app.today))),
            ("editor", EDITOR, "pencil", lambda: app.go(EditorScreen(app))),
            ("tutorial", TUTORIAL, "book", lambda: app.go(TutorialScreen(app))),
            ("skin", skin, _DROP, self._change_skin),
        ]
        column = [
            group([self._logo], y=-222),
            text(app.game.title, 44, y=-126, width=340, bold=True, fill=ui.theme.ink),
            text(app.game.blurb, 15, y=-85, width=340, fill=ui.theme.soft_ink),
            mode_choices(app, 0, -26),
            text(_ABOUT_MODE[mode], 14, y=16, width=330, fill=ui.theme.soft_ink),
            ui.button("play", play, 0, 72, lambda: self._play(index), 330, 62, True),
            ui.button("levels", LEVELS, 0, 144, lambda: app.go(LevelsScreen(app)), 330),
        ]
        for place, (key, label, symbol, tap) in enumerate(menu):
            x, y = (place % 2 - 0.5) * 170, 206 + place // 2 * 62
            column.append(ui.button(key, label, x, y, tap, 160, symbol=symbol))
        return [
            backdrop(app, self.skin),
            ui.top_bar("", None),
            group(column, x=CENTRE, y=app.stage.middle + 14),
        ]

    def _play(self, index: int) -> None:
        app = self.app
        if self.records.has_learnt() or index:
            app.go(campaign_level(app, index, self.records.mode()))
        else:
            app.go(TutorialScreen(app))

    def _change_skin(self) -> None:
        choose_next_skin(self.app)
        self.skin = chosen_skin(self.app)
        self._logo = logo(self.skin)
        self.on_show()
