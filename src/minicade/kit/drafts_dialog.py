"""The editor's list of drafts, and what can be done with them."""

from collections.abc import Callable

from minicade.core.app import App
from minicade.core.dialogs import Choice, list_sheet
from minicade.core.labels import ASK_DELETE, DELETE, RENAME
from minicade.core.layout import grid
from minicade.core.scene import Node
from minicade.core.screen import Screen
from minicade.core.text import Text
from minicade.kit.controls import Control, text_button
from minicade.kit.drafts import Drafts

DRAFTS = Text("My levels", "我的关卡")

_NAME = Text("A name for this level", "给这个关卡起个名字")
_EDITING = Text("Open now", "正在编辑")
_TAP_TO_OPEN = Text("Tap to open", "点击打开")


class DraftsDialog(Screen):
    def __init__(self, app: App, drafts: Drafts, controls: Callable[[], list[Control]]) -> None:
        super().__init__(app)
        self._drafts, self._controls = drafts, controls

    def view(self) -> list[Node | None]:
        controls = [Control("rename", "pencil", RENAME, self._rename)] + self._controls()
        buttons = grid([text_button(self.app.ui, each, 137, 46) for each in controls], 2, gap=8)
        choices = [self._choice(record) for record in self._drafts.records()]
        return [list_sheet(self.app, DRAFTS, "draft", choices, buttons)]

    def _choice(self, record: str) -> Choice:
        app, drafts = self.app, self._drafts
        name, is_open = drafts.name(record), record == drafts.current()

        def choose() -> None:
            drafts.open(record)
            app.close_dialog()

        def delete() -> None:
            app.confirm(ASK_DELETE.format(name=name), DELETE, lambda: drafts.delete(record))

        return Choice(name, _EDITING if is_open else _TAP_TO_OPEN, choose, delete, is_open)

    def _rename(self) -> None:
        drafts, record = self._drafts, self._drafts.current()
        if record is not None:
            name = self.app.say(drafts.name(record))
            self.app.ask_text(_NAME, lambda new: drafts.rename(record, new), name)
