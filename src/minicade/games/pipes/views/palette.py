"""The editor's tools."""

from minicade.core.app import App
from minicade.core.icons import icon
from minicade.core.scene import Handler, Node, group, rect, text
from minicade.core.stage import CENTRE
from minicade.core.text import Text

from ..draft import PIECES
from .board_view import KIND_NAMES, pipe, terminal
from .skin import Skin

_TOOLS = ("straight", "elbow", "tee", "cross", "start", "end", "turn", "empty")
_OTHER_NAMES = {"turn": Text("Turn", "转动"), "empty": Text("Erase", "擦除")}
_ICONS = {"turn": "restart", "empty": "close"}
_PITCH = 46.5


def palette(app: App, skin: Skin, chosen: str, y: float, choose: Handler) -> Node:
    theme = app.ui.theme

    def button(place: int, tool: str) -> Node:
        name, is_chosen = _OTHER_NAMES.get(tool) or KIND_NAMES[tool], tool == chosen
        face = [
            rect(44, 60, radius=10, fill=theme.button),
            group(_picture(tool, skin, theme.ink), y=-8),
            text(name, 10, y=19, width=40, fill=theme.ink),
            rect(44, 60, radius=10, stroke=theme.accent, line_width=3) if is_chosen else None,
        ]
        x = (place - (len(_TOOLS) - 1) / 2) * _PITCH
        return app.ui.tappable(
            f"tool-{tool}",
            name,
            x,
            0,
            lambda: choose(tool),
            face,
            [str(place + 1)],
            checked=is_chosen,
        )

    return group([button(*tool) for tool in enumerate(_TOOLS)], key="tools", x=CENTRE, y=y)


def _picture(tool: str, skin: Skin, ink: str) -> list[Node | None]:
    if tool in PIECES:
        return pipe(PIECES[tool], 30, skin)
    if tool in _ICONS:
        return [icon(_ICONS[tool], ink, size=22)]
    return [terminal("S" if tool == "start" else "E", 36, skin)]
