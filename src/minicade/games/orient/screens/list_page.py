"""A page that is a list of lines to tap."""

from typing import TypeAlias

from minicade.core.labels import ASK_DELETE, DELETE
from minicade.core.layout import Flexible, column, row, scrolling
from minicade.core.scene import Handler, Node
from minicade.core.text import Text, Words, join

from .base import PALE, SOFT_INK, OrientPage, card, paragraph, plain, symbol

# A mark that is 32 wide, a name, a note, and a figure for the right.
Line: TypeAlias = tuple[Node, Words, Words, str]


class ListPage(OrientPage):
    empty: Text

    def lines(self) -> list[Node]:
        """Each is `line_width` wide."""
        raise NotImplementedError

    def state(self) -> object:
        """The lines are built again when this changes."""
        return len(self.app.saves.records)

    def body(self, width: float, height: float) -> Node:
        self.line_width = min(width, 520) - 24

        def build() -> Node:
            lines = self.lines()
            if not lines:
                return paragraph(self.app, self.empty, 16, self.line_width - 48, PALE)
            return scrolling(column(*lines, gap=8), width, height)

        language = self.app.settings.language
        return self.memo.get("lines", (width, height, language, self.state()), build)

    def line(self, key: str, line: Line, tap: Handler, delete: Handler | None = None) -> Node:
        app, ui, width = self.app, self.ui, self.line_width - (52 if delete else 0)
        mark, name, note, figure = line
        room = width - 66 - (12 * len(figure) + 10 if figure else 0)
        words = column(
            plain(name, 17, width=room, align="left"),
            paragraph(app, note, 13, room, SOFT_INK, align="left"),
            gap=0,
        )
        right = plain(figure, 19) if figure else None
        face = card(row(mark, words, Flexible(), right, gap=6, width=width - 24), width)
        label = join(", ", [part for part in (name, figure, note) if part])
        button = ui.tappable(key, label, tap=tap, face=[face])
        if delete is None:
            return button

        def ask() -> None:
            app.confirm(ASK_DELETE.format(name=name), DELETE, delete)

        about = join(" ", [DELETE, name])
        return row(button, ui.icon_button("delete-" + key, "bin", about, tap=ask), gap=8)

    def about_course(self, name: str, mode: str, note: Words, figure: str = "") -> Line:
        return symbol(self.game.mode(mode).symbol), name or self.game.mode(mode).title, note, figure
