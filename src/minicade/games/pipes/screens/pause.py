"""The pause menu."""

from minicade.core.app import App
from minicade.core.dialogs import SHEET_WIDTH, column_sheet
from minicade.core.labels import CONTINUE, LEAVE
from minicade.core.scene import Handler, Node, text
from minicade.core.screen import Screen
from minicade.core.text import Text
from minicade.kit.controls import Control, text_button
from minicade.kit.result import result_note

_PAUSED = Text("Paused", "已暂停")
_RESTART = Text("Restart level", "重玩本关")
_KEPT = Text("If you leave, you can continue later.", "离开后，随时可以接着玩。")


class PauseDialog(Screen):
    def __init__(self, app: App, restart: Handler, leave: Handler) -> None:
        super().__init__(app)
        self._controls = [
            Control("continue", "play", CONTINUE, app.close_dialog, ["Escape", "p"], primary=True),
            Control("restart", "restart", _RESTART, restart),
            Control("leave", "back", LEAVE, leave),
        ]

    def view(self) -> list[Node | None]:
        app = self.app
        buttons = [text_button(app.ui, control, SHEET_WIDTH) for control in self._controls]
        heading = text(_PAUSED, 26, bold=True, fill=app.ui.theme.ink)
        return [column_sheet(app, heading, *(buttons + [result_note(app, _KEPT)]))]
