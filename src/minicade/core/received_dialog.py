"""The list of received levels."""

from minicade.core.dialogs import Choice, list_sheet
from minicade.core.labels import DELETE, RECEIVED
from minicade.core.received import received_levels
from minicade.core.rules import Json
from minicade.core.scene import Node
from minicade.core.screen import Screen
from minicade.core.text import Text, words_from

_ASK_DELETE = Text("Take this level off the list?", "把这个关卡从列表中删除吗？")


class ReceivedDialog(Screen):
    def view(self) -> list[Node | None]:
        levels = received_levels(self.app.saves)
        return [list_sheet(self.app, RECEIVED, "received", [self._choice(at) for at in levels])]

    def _choice(self, level: Json) -> Choice:
        app = self.app
        return Choice(
            words_from(level["name"]),
            level["date"],
            lambda: app.open_code(level["code"]),
            lambda: app.confirm(_ASK_DELETE, DELETE, lambda: app.saves.delete(level["record"])),
        )
