"""What every Pipe Rotate screen has."""

from minicade.core.app import App
from minicade.core.rules import Json
from minicade.core.scene import Node, group, rect, text
from minicade.core.screen import Screen
from minicade.core.text import Text

from ..records import Records
from ..timing import MODE_NAMES, MODES
from ..views.skin import chosen_skin, theme_of

_MODE_WIDTH = 80.5


class PipesScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.records = Records(app.saves)
        self.skin = chosen_skin(app)

    def on_show(self) -> None:
        self.app.ui.theme = theme_of(self.skin)

    def go_home(self) -> None:
        self.app.go(self.app.game.home(self.app))


def name_of(item: Json) -> Text:
    return Text(item["en"], item["zh"])


def seconds(ms: int) -> str:
    return f"{ms // 1000}.{ms % 1000 // 100}"


def mode_choices(app: App, x: float, y: float) -> Node:
    """One slider of four, because four separate buttons leave too little room for the names."""
    records, theme = Records(app.saves), app.ui.theme
    chosen = records.mode()

    def middle(mode: str) -> float:
        return (MODES.index(mode) - 1.5) * _MODE_WIDTH

    def option(mode: str) -> Node:
        name, ink = MODE_NAMES[mode], theme.on_accent if mode == chosen else theme.ink
        face = [rect(_MODE_WIDTH, 46), text(name, 15, width=72, bold=True, fill=ink, tween=160)]
        return app.ui.tappable(
            mode,
            name,
            middle(mode),
            0,
            lambda: records.choose_mode(mode),
            face,
            checked=mode == chosen,
        )

    track = rect(330, 46, radius=23, fill=theme.button)
    thumb = rect(_MODE_WIDTH, 38, x=middle(chosen), radius=19, fill=theme.accent, tween=160)
    return group([track, thumb] + [option(mode) for mode in MODES], key="modes", x=x, y=y)
