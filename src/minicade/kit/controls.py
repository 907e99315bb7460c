"""What a page offers to do, apart from how that is drawn."""

from collections.abc import Sequence
from dataclasses import dataclass

from minicade.core.layout import row
from minicade.core.scene import Handler, Node, circle, group, text
from minicade.core.text import Words, join
from minicade.core.widgets import Widgets

_HEIGHT = 58
_GAP = 8


@dataclass
class Control:
    """`symbol` is an icon's name or path. With no `tap` it is disabled."""

    key: str
    symbol: str
    label: Words
    tap: Handler | None
    keys: Sequence[str] = ()
    primary: bool = False
    badge: str = ""  # such as how many uses are left
    spoken: Words = ""  # for a screen reader, if the label and the badge do not say it all
    checked: bool | None = None  # for a tool: whether it is the chosen one


def primary_control(key: str, label: Words, tap: Handler | None, symbol: str = "") -> Control:
    """What the player most likely wants. It stands out, and Enter presses it."""
    return Control(key, symbol, label, tap, keys=["Enter"], primary=True)


def tool_button(ui: Widgets, control: Control, width: float) -> Node:
    """An icon above a small label, for a toolbar."""
    theme = ui.theme
    is_lit = control.primary or bool(control.checked)
    ink = theme.on_accent if is_lit else theme.ink
    face = ui.slab(width, _HEIGHT, is_lit) + [
        ui.icon(control.symbol, ink, y=-9, size=22),
        text(control.label, 12, y=16, width=width - 10, bold=True, fill=ink),
        _badge(ui, control.badge, width / 2 - 6, 5 - _HEIGHT / 2),
    ]
    key, keys, checked = control.key, control.keys, control.checked
    return ui.tappable(key, _label(control), tap=control.tap, face=face, keys=keys, checked=checked)


def text_button(ui: Widgets, control: Control, width: float, height: float = 52) -> Node:
    """An icon beside a label, for a menu or a dialog."""
    button = ui.button(
        control.key,
        control.label,
        tap=control.tap,
        w=width,
        h=height,
        primary=control.primary,
        symbol=control.symbol or None,
        keys=control.keys,
    )
    badge = _badge(ui, control.badge, width / 2 - 8, 4 - height / 2)
    if badge is not None and button.children:
        button.children.append(badge)
    return button.on(_label(control))


def button_row(ui: Widgets, controls: Sequence[Control], width: float, height: float = 46) -> Node:
    """Text buttons that share a width."""
    each = (width + _GAP) / len(controls) - _GAP
    return row(*[text_button(ui, control, each, height) for control in controls], gap=_GAP)


def _label(control: Control) -> Words:
    shown = join(", ", [control.label, control.badge]) if control.badge else control.label
    return control.spoken or shown


def _badge(ui: Widgets, words: str, x: float, y: float) -> Node | None:
    if not words:
        return None
    theme = ui.theme
    disc = circle(11, fill=theme.ink, stroke=theme.panel, line_width=2)
    return group([disc, text(words, 12, width=18, bold=True, fill=theme.panel)], x=x, y=y)
