"""Panels that open above a screen."""

from collections.abc import Sequence
from dataclasses import dataclass

from minicade.core.app import App
from minicade.core.labels import CANCEL, CLOSE, DELETE
from minicade.core.layout import column, placed, row, scrolling, size_of, sized
from minicade.core.scene import Handler, Node, group, motion, rect, text
from minicade.core.screen import Screen
from minicade.core.stage import CENTRE
from minicade.core.text import Text, Words, join

OK = Text("OK", "知道了")
SHEET_WIDTH = 282  # of a sheet's content

_PADDING = 24
_HEADING = 72
_LIST_HEIGHT = 300
_EMPTY = Text("Nothing here yet.", "这里还是空的。")


def sheet(app: App, height: float, content: Sequence[Node | None], key: str = "sheet") -> Node:
    """A panel 330 wide over a dimmed screen. The content counts from the panel's top centre."""
    stage, card = app.stage, [app.ui.panel(330, height), group(content, y=-height / 2)]
    scale = min(stage.zoom, (stage.bottom - stage.top - 16) / height)
    pop = motion(240, "back", scale=[0.86 * scale, None])
    return group(
        [
            app.ui.backdrop("#140c1e99"),
            group(card, x=CENTRE, y=stage.middle, scale=scale, enter=pop),
        ],
        key=key,
        modal=True,
        enter=motion(160, alpha=[0, None]),
    )


def titled_sheet(app: App, title: Words, height: float, content: Sequence[Node | None]) -> Node:
    """A `sheet` with a title and a Close button in its top 64 units."""
    heading: list[Node | None] = [
        text(title, 22, y=40, width=190, bold=True, fill=app.ui.theme.ink),
        app.ui.icon_button(
            "close", "close", CLOSE, x=124, y=40, tap=app.close_dialog, keys=["Escape"]
        ),
    ]
    return sheet(app, height, heading + list(content))


def column_sheet(
    app: App, *rows: Node | None, title: Words | None = None, gap: float = 12, key: str = "sheet"
) -> Node:
    """A `sheet` just tall enough for a column of rows, each at most `SHEET_WIDTH` wide."""
    content = column(*rows, gap=gap)
    top, height = _PADDING if title is None else _HEADING, size_of(content)[1]
    nodes = [placed(content, 0, top + height / 2)]
    if title is None:
        return sheet(app, top + height + _PADDING, nodes, key)
    return titled_sheet(app, title, top + height + _PADDING, nodes)


@dataclass
class Choice:
    """A line of a `list_sheet`."""

    name: Words
    note: Words
    choose: Handler
    delete: Handler | None = None
    checked: bool | None = None


def list_sheet(app: App, title: Words, key: str, choices: Sequence[Choice], *below: Node) -> Node:
    """A titled sheet with a list that scrolls. Its lines have the keys `KEY-0` and onwards."""
    lines = [_line(app, f"{key}-{at}", choice) for at, choice in enumerate(choices)]
    listed = column(*lines, gap=8) if lines else text(_EMPTY, 15, fill=app.ui.theme.soft_ink)
    height = size_of(listed)[1] + 8
    window = scrolling(sized([listed], SHEET_WIDTH, height), 310, min(height, _LIST_HEIGHT))
    return column_sheet(app, window, *below, title=title)


def _line(app: App, key: str, choice: Choice) -> Node:
    ui, width = app.ui, SHEET_WIDTH - (52 if choice.delete else 0)
    theme, on = ui.theme, bool(choice.checked)
    ink = theme.on_accent if on else theme.ink
    words = column(
        text(choice.name, 16, width=width - 28, align="left", bold=True, fill=ink),
        text(choice.note, 12, width=width - 28, align="left", fill=ink, alpha=0.8),
        gap=0,
    )
    slab = rect(width, 52, radius=min(theme.radius, 14), fill=theme.accent if on else theme.button)
    label = join(", ", [choice.name, choice.note])
    line = ui.tappable(key, label, tap=choice.choose, face=[slab, words], checked=choice.checked)
    if choice.delete is None:
        return line
    about = join(" ", [DELETE, choice.name])
    return row(line, ui.icon_button("delete-" + key, "bin", about, tap=choice.delete), gap=8)


class Notice(Screen):
    """A message, which stays until it is read. With `confirm`, it is a question."""

    def __init__(
        self, app: App, message: Words, confirm: tuple[Words, Handler] | None = None
    ) -> None:
        super().__init__(app)
        self.outlasts_screen = confirm is None
        self._message = message
        self._confirm = confirm

    def view(self) -> list[Node | None]:
        app, ui = self.app, self.app.ui
        lines = 3 if len(app.say(self._message).encode()) < 66 else 5
        message = text(self._message, 17, width=SHEET_WIDTH, lines=lines, fill=ui.theme.ink)
        if self._confirm is None:
            answers = ui.button("ok", OK, tap=app.close_dialog, primary=True, keys=["Escape"])
        else:
            label, act = self._confirm

            def confirm() -> None:
                app.close_dialog()
                act()

            answers = row(
                ui.button("cancel", CANCEL, tap=app.close_dialog, w=136, keys=["Escape"]),
                ui.button("confirm", label, tap=confirm, w=136, primary=True),
                gap=10,
            )
        return [column_sheet(app, message, answers)]
