"""A page that is a list of lines to tap."""

from dataclasses import dataclass

from minicade.core.labels import DELETE
from minicade.core.layout import Flexible, column, row, scrolling, sized
from minicade.core.scene import Handler, Node
from minicade.core.text import Text, Words, join

from .base import PALE, SOFT_INK, OrientPage, card, paragraph, plain

_ASK_DELETE = Text("Delete “{name}”? This cannot be undone.", "删除「{name}」吗？删除后无法恢复。")


@dataclass
class Line:
    key: str
    mark: Node  # at the left, 32 wide
    name: Words
    note: Words
    tap: Handler
    delete: Handler | None = None
    figure: str = ""  # at the right


class ListPage(OrientPage):
    empty: Text

    def lines(self, width: float) -> list[Node]:
        raise NotImplementedError

    def state(self) -> object:
        """The lines are built again when this changes."""
        return len(self.app.saves.records)

    def body(self, width: float, height: float) -> Node:
        inner = min(width, 520) - 24

        def build() -> Node:
            lines = self.lines(inner)
            if not lines:
                return paragraph(self.app, self.empty, 16, inner - 48, PALE)
            return scrolling(column(*lines, gap=8), width, height)

        language = self.app.settings.language
        return self.memo.get("lines", (width, height, language, self.state()), build)

    def line(self, line: Line, width: float) -> Node:
        app, ui, delete = self.app, self.ui, line.delete
        width -= 52 if delete else 0
        figure = plain(line.figure, 19) if line.figure else None
        room = width - 66 - (12 * len(line.figure) + 10 if figure else 0)
        words = column(
            plain(line.name, 17, width=room, align="left"),
            paragraph(app, line.note, 13, room, SOFT_INK, align="left"),
            gap=0,
        )
        face = card(row(line.mark, words, Flexible(), figure, gap=6, width=width - 24), width)
        label = join(", ", [part for part in (line.name, line.figure, line.note) if part])
        button = ui.tappable(line.key, label, tap=line.tap, face=[face])
        if delete is None:
            return button

        def ask() -> None:
            app.confirm(_ASK_DELETE.format(name=line.name), DELETE, delete)

        about = join(" ", [DELETE, line.name])
        return row(button, ui.icon_button("delete-" + line.key, "bin", about, tap=ask), gap=8)

    def heading(self, words: Words, width: float) -> Node:
        return sized([plain(words, 14, PALE, y=4, width=width)], width, 30)
