"""The editor's palette, and the controls for the selected object."""

from __future__ import annotations

from typing import TYPE_CHECKING

from minicade.core.labels import DELETE, DONE
from minicade.core.rules import Json
from minicade.core.scene import Handler, Node, group, rect, text
from minicade.core.stage import CENTRE
from minicade.core.text import Text, Words

from ..presentation.wording import KIND_NAMES, metres_text
from ..rules.course import AREAS
from .base import symbol
from .course_dialog import ask_number

if TYPE_CHECKING:
    from .editor import Editor

_HOW = Text(
    "Tap the map to place. Drag an object to move it.", "点地图放置对象，拖动对象可以移动。"
)
_LINKING = Text("Tap the objects that stay hidden until this trigger", "点选要由这个机关揭开的对象")
_SMALLER, _LARGER = Text("Smaller", "缩小范围"), Text("Larger", "扩大范围")
_EARLIER, _AGAIN = Text("Earlier", "提前"), Text("Revisit", "再次经过")
_SHAPE, _POINTS = Text("Shape", "形状"), Text("Points", "分值")
_SECONDS, _MESSAGE, _REVEALS = (
    Text("Extra time", "加时"),
    Text("Message", "提示语"),
    Text("Reveals", "揭开"),
)
_ASK_SECONDS = Text("Seconds added to the time limit", "增加的时限（秒）")


def palette(editor: Editor) -> Node:
    kinds, theme = editor.game.mode(editor.draft.level["mode"]).kinds, editor.ui.theme
    step = 364 / len(kinds)

    def tool(place: int, kind: str) -> Node:
        def choose() -> None:
            editor.tool, editor.linking = kind, False

        on = kind == editor.tool
        edge = theme.accent if on else theme.button
        face = [
            rect(
                step - 4, 62, radius=10, fill=theme.ground, stroke=edge, line_width=3 if on else 1
            ),
            symbol(kind, 0, -9),
            text(KIND_NAMES[kind], 11, y=20, width=step - 9, bold=on, fill=theme.ink),
        ]
        x = 13 + step * (place + 0.5)
        return editor.ui.tappable(
            f"tool-{kind}", KIND_NAMES[kind], x, 0, choose, face, [str(place + 1)], checked=on
        )

    return group([tool(place, kind) for place, kind in enumerate(kinds)])


def inspector(editor: Editor) -> Node:
    ui, draft, item = editor.ui, editor.draft, editor.draft.find(editor.selected)
    if item is None:
        return text(_HOW, 14, x=CENTRE, width=350, lines=2, fill=ui.theme.soft_ink)
    code = item["id"]
    if editor.linking:
        words = text(_LINKING, 14, x=18, align="left", width=250, lines=2, fill=ui.theme.ink)
        return group([words, ui.button("linked", DONE, 328, 0, _linking(editor, False), 92, 44)])

    def doing(act: Handler, *values: object) -> Handler:
        return lambda: editor.change(lambda: act(code, *values))

    row = [
        ui.icon_button("smaller", "minus", _SMALLER, 36, 0, doing(draft.resize, -1), 40),
        text(metres_text(draft.radius_of(code)), 13, x=81, width=48, bold=True, fill=ui.theme.ink),
        ui.icon_button("larger", "plus", _LARGER, 126, 0, doing(draft.resize, 1), 40),
        ui.icon_button("delete", "bin", DELETE, 354, 0, doing(draft.remove), 40, keys=["Delete"]),
    ]
    for place, (key, label, tap) in enumerate(_extras(editor, item)):
        row.append(ui.button(key, label, 196 + 88 * place, 0, tap, 82, 40))
    return group(row, key="inspector")


def _linking(editor: Editor, linking: bool) -> Handler:
    return lambda: setattr(editor, "linking", linking)


def _extras(editor: Editor, item: Json) -> list[tuple[str, Words, Handler]]:
    """Up to two buttons that suit the object's kind."""
    app, draft, code, kind = editor.app, editor.draft, item["id"], item["kind"]

    def keep(name: str, value: Json) -> None:
        editor.change(lambda: draft.find(code).update({name: value}))

    def number(name: str, label: Text, prompt: Text) -> tuple[str, Words, Handler]:
        return name, label, lambda: ask_number(app, prompt, item.get(name), lambda n: keep(name, n))

    def message() -> None:
        app.ask_text(
            _MESSAGE, lambda typed: keep("text", typed.strip()[:200]), item.get("text", "")
        )

    points = number("points", _POINTS, _POINTS)
    if kind == "control" and editor.game.mode(draft.level["mode"]).look.ranks_by_time:
        return [
            ("earlier", _EARLIER, lambda: editor.change(lambda: draft.bring_forward(code))),
            ("revisit", _AGAIN, lambda: editor.change(lambda: draft.level["order"].append(code))),
        ]
    if kind in AREAS:
        return [("shape", _SHAPE, lambda: editor.change(lambda: draft.toggle_shape(code))), points]
    if kind == "trigger":
        return [("message", _MESSAGE, message), ("reveals", _REVEALS, _linking(editor, True))]
    if kind == "bonus":
        return [points, number("seconds", _SECONDS, _ASK_SECONDS)]
    return [points] if kind in ("control", "collectible") else []
