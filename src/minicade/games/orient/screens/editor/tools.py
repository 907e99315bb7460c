"""The editor's palette, and the controls for the selected object."""

from minicade.core.labels import DELETE, DONE
from minicade.core.layout import Flexible, column, grid, row, sized
from minicade.core.rules import Json
from minicade.core.scene import Handler, Node, text
from minicade.core.text import Text, Words

from ...rules.course import AREAS
from ...rules.level import MAX_TEXT
from ..base import PALE, WHITE, tile
from ..wording import KIND_NAMES, metres_text
from .course_dialog import ask_number
from .selection import Selection

_LINKING = Text("Tap the objects that stay hidden until this trigger", "点选要由这个机关揭开的对象")
_SMALLER, _LARGER = Text("Smaller", "缩小范围"), Text("Larger", "扩大范围")
_EARLIER, _AGAIN = Text("Earlier", "提前"), Text("Revisit", "再次经过")
_SHAPE, _POINTS = Text("Shape", "形状"), Text("Points", "分值")
_MESSAGE, _REVEALS = Text("Message", "提示语"), Text("Reveals", "揭开")
_SECONDS = Text("Extra time", "加时")
_ASK_SECONDS = Text("Seconds added to the time limit", "增加的时限（秒）")


def palette(selection: Selection, width: float) -> Node:
    kinds = selection.mode.kinds
    columns = len(kinds) if width > 300 else 3
    each = (width + 4) / columns - 4

    def tool(place: int, kind: str) -> Node:
        def choose() -> None:
            selection.tool, selection.linking = kind, False

        on, name = kind == selection.tool, KIND_NAMES[kind]
        face = tile(kind, name, each, 58, on)
        return selection.app.ui.tappable(
            f"tool-{kind}", name, tap=choose, face=face, keys=[str(place + 1)], checked=on
        )

    return grid([tool(place, kind) for place, kind in enumerate(kinds)], columns, gap=4)


def inspector(selection: Selection, advice: Words, width: float) -> Node:
    """With nothing selected, it gives the advice."""
    ui, item, narrow = selection.app.ui, selection.draft.find(selection.code), width < 300
    height = 88 if narrow else 42
    if item is None:
        return sized([text(advice, 14, width=width, lines=2 + narrow, fill=PALE)], width, height)
    code = item["id"]
    if selection.linking:
        words = text(_LINKING, 14, width=width - 92, lines=2 + 2 * narrow, fill=WHITE)
        done = ui.button("linked", DONE, tap=_linking(selection, False), w=80, h=40)
        return row(words, done, height=height)

    def resize(steps: int) -> Handler:
        return lambda: selection.change(lambda draft: draft.resize(code, steps))

    def remove() -> None:
        selection.change(lambda draft: draft.remove(code))

    size = row(
        ui.icon_button("smaller", "minus", _SMALLER, tap=resize(-1), size=40),
        text(metres_text(selection.draft.radius_of(code)), 13, width=48, bold=True, fill=WHITE),
        ui.icon_button("larger", "plus", _LARGER, tap=resize(1), size=40),
        gap=2,
    )
    offered = _extras(selection, item)
    extras = row(
        *[ui.button(key, label, tap=tap, w=84, h=40) for key, label, tap in offered], gap=6
    )
    delete = ui.icon_button("delete", "bin", DELETE, tap=remove, size=40, keys=["Delete"])
    if narrow:
        return column(row(size, Flexible(), delete, width=width), extras, gap=8, height=height)
    return row(size, extras, Flexible(), delete, gap=5, width=width, height=height)


def _linking(selection: Selection, linking: bool) -> Handler:
    return lambda: setattr(selection, "linking", linking)


def _extras(selection: Selection, item: Json) -> list[tuple[str, Words, Handler]]:
    """Up to two buttons that suit the object's kind."""
    app, change, code, kind = selection.app, selection.change, item["id"], item["kind"]

    def keep(name: str, value: Json) -> None:
        change(lambda draft: draft.find(code).update({name: value}))

    def number(name: str, label: Text, prompt: Text) -> tuple[str, Words, Handler]:
        return name, label, lambda: ask_number(app, prompt, item.get(name), lambda n: keep(name, n))

    def message() -> None:
        before = item.get("text", "")
        app.ask_text(_MESSAGE, lambda typed: keep("text", typed.strip()[:MAX_TEXT]), before)

    points = number("points", _POINTS, _POINTS)
    if kind == "control" and selection.mode.look.ranks_by_time:
        return [
            ("earlier", _EARLIER, lambda: change(lambda draft: draft.bring_forward(code))),
            ("revisit", _AGAIN, lambda: change(lambda draft: draft.level["order"].append(code))),
        ]
    if kind in AREAS:
        return [("shape", _SHAPE, lambda: change(lambda draft: draft.toggle_shape(code))), points]
    if kind == "trigger":
        return [("message", _MESSAGE, message), ("reveals", _REVEALS, _linking(selection, True))]
    if kind == "bonus":
        return [points, number("seconds", _SECONDS, _ASK_SECONDS)]
    return [points] if kind in ("control", "collectible") else []
