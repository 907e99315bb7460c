"""What a tab does when another has played on, so that it never saves over the newer game."""

from minicade.core.app import App
from minicade.core.dialogs import SHEET_WIDTH, column_sheet
from minicade.core.scene import Node, text
from minicade.core.screen import Screen
from minicade.core.text import Text

_MOVED_ON = Text(
    "You have played on in another tab. Nothing is lost.",
    "你在另一个标签页里继续玩过了，进度都在。",
)
_CONTINUE_HERE = Text("Continue here", "在这里继续")


class PlayedElsewhere(Screen):
    """It waits for a tap, or two open tabs would keep taking a running clock from each other."""

    holds_run = False

    def view(self) -> list[Node | None]:
        app, ui = self.app, self.app.ui
        message = text(_MOVED_ON, 17, width=SHEET_WIDTH, lines=3, fill=ui.theme.ink)
        button = ui.button("continue-here", _CONTINUE_HERE, tap=app.open_saved, primary=True)
        return [ui.backdrop(), column_sheet(app, message, button)]


def follow_other_tab(app: App) -> bool:
    """Take up the run that storage now holds, and say whether the screen had to go."""
    runs = app.runs
    stale = app.screen.holds_run and runs.current is not None and not runs.current.ended
    if stale:
        app.go(PlayedElsewhere(app))
    runs.store.forget()
    try:
        runs.current = runs.store.load(app.game.rules)
    except Exception:
        # The other tab may be a newer version, or half-way through writing.
        runs.current = None
    return stale
