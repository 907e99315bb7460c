"""The editor's tools."""

from minicade.core.icons import icon
from minicade.core.layout import grid
from minicade.core.scene import Handler, Node, group, rect, text
from minicade.core.text import Text
from minicade.core.widgets import Widgets

from ...rules.pieces import PIECES
from .board_view import KIND_NAMES
from .shapes import pipe, terminal
from .skin import Skin

_TOOLS = ("straight", "elbow", "tee", "cross", "start", "end", "turn", "empty")
_OTHER_NAMES = {"turn": Text("Turn", "转动"), "empty": Text("Erase", "擦除")}
_ICONS = {"turn": "restart", "empty": "close"}


def palette(ui: Widgets, skin: Skin, chosen: str, width: float, choose: Handler) -> Node:
    theme, columns = ui.theme, 8 if width > 300 else 4
    each = (width + 3) / columns - 3

    def button(place: int, tool: str) -> Node:
        name, on = _OTHER_NAMES.get(tool) or KIND_NAMES[tool], tool == chosen
        face = [
            rect(each, 58, radius=10, fill=theme.button),
            group(_picture(tool, skin, theme.ink), y=-8),
            text(name, 10, y=19, width=each - 4, fill=theme.ink),
            rect(each - 2, 56, radius=9, stroke=theme.accent, line_width=2.5) if on else None,
        ]
        key, keys = f"tool-{tool}", [str(place + 1)]
        return ui.tappable(key, name, tap=lambda: choose(tool), face=face, keys=keys, checked=on)

    return grid([button(*tool) for tool in enumerate(_TOOLS)], columns, gap=3, key="tools")


def _picture(tool: str, skin: Skin, ink: str) -> list[Node]:
    if tool in PIECES:
        return pipe(PIECES[tool], 30, skin)
    if tool in _ICONS:
        return [icon(_ICONS[tool], ink, size=22)]
    return terminal(tool == "start", 36, skin)
