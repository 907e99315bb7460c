"""What stands round the pile: the progress bar, the tray, the props and the caption."""

from minicade.core.icons import icon
from minicade.core.scene import Handler, Node, circle, group, motion, path, rect, text
from minicade.core.stage import CENTRE
from minicade.core.text import Words, join
from minicade.core.widgets import Widgets

from .. import words
from ..atlas import City
from ..look import PAW, THEME, cat, ink_on
from ..rules.table import REMOVED_TILES, TRAY_SLOTS
from .table_layout import SLOT, Spot, TableLayout

_BAR = 200
_PULSE = motion(900, "in_out", scale=[1, 1.1, 1])
_POINT = motion(900, "in_out", x=[0, -5, 0], y=[0, -7, 0])
_APPEAR = motion(220, "back", scale=[0.7, 1], alpha=[0, 1])


def progress_bar(city: City, found: bool, left: int, total: int, y: float) -> Node:
    done = 12 + (_BAR - 12) * (total - left) / total
    count = words.TILES_LEFT.format(count=left)
    nodes = [
        rect(_BAR, 12, radius=6, fill="#00000033"),
        rect(done, 12, x=(done - _BAR) / 2, radius=6, fill="#ffd45c", tween=400),
        cat(city, found, 38, _BAR / 2 + 8, -3),
        text(
            count,
            13,
            x=-_BAR / 2 - 10,
            align="right",
            width=84,
            bold=True,
            fill=ink_on(city.colour),
        ),
    ]
    return group(nodes, key="progress", x=CENTRE + 20, y=y)


def tray(layout: TableLayout, names: list[Words]) -> Node:
    """Its rim turns red and dashed when at most one slot is left."""
    crowded = len(names) >= TRAY_SLOTS - 1
    rim = "#ff3b30" if crowded else "#6e4226"
    nodes = [
        rect(370, 68, y=4, radius=18, fill="#6e4226"),
        rect(
            370,
            68,
            radius=18,
            fill="#b97b48",
            stroke=rim,
            line_width=3,
            dash=[9, 6] if crowded else [],
        ),
    ]
    for slot in range(TRAY_SLOTS):
        x = layout.tray(slot)[0] - CENTRE
        nodes.append(rect(SLOT - 4, SLOT + 2, x=x, radius=10, fill="#8d5832"))
        nodes.append(path(PAW, x=x, scale=0.8, fill="#a06a3e"))
    label = words.TRAY.format(count=len(names), names=join(words.COMMA, names))
    return group(nodes, key="tray", x=CENTRE, y=layout.tray_y).on(label)


def bypass_shelf(layout: TableLayout) -> Node:
    width = REMOVED_TILES * (SLOT + 2) + 10
    return rect(
        width,
        58,
        key="bypass",
        x=CENTRE,
        y=layout.bypass_y,
        radius=14,
        fill="#6e422699",
        enter=_APPEAR,
    )


def caption(message: Words, y: float, key: str) -> Node:
    nodes = [
        rect(320, 36, radius=18, fill="#fffaf0f2"),
        text(message, 15, width=296, bold=True, fill=THEME.ink),
    ]
    return group(nodes, key="caption-" + key, x=CENTRE, y=y, enter=_APPEAR)


def pointing_paw(spot: Spot) -> Node:
    paw = path(
        PAW, rotate=-25, scale=1.7, fill="#ff8fa3", stroke="#ffffff", line_width=1.2, loop=_POINT
    )
    x, y, scale = spot
    return group([paw], key="paw", x=x + 10 * scale, y=y + 20 * scale, tween=300)


def action(
    ui: Widgets,
    key: str,
    symbol: str,
    name: Words,
    x: float,
    y: float,
    tap: Handler | None,
    left: int | None = None,
    urgent: bool = False,
) -> Node:
    """A button of the bottom row. A prop's shows how many uses are left."""
    fill = THEME.button if left is None else THEME.panel
    face = [
        rect(64, 62, y=4, radius=17, fill="#c99d6b"),
        rect(64, 62, radius=17, fill=fill),
        icon(symbol, THEME.ink, y=-9, size=24),
        text(name, 12, y=18, width=58, bold=True, fill=THEME.ink),
    ]
    label = name
    if left is not None:
        label = words.PROP_LABEL.format(prop=name, left=left)
        face.append(circle(11, x=26, y=-26, fill=THEME.accent if left else THEME.soft_ink))
        face.append(text(str(left), 13, x=26, y=-26, bold=True, fill="#ffffff"))
    shortcut = {"undo": "z", "remove": "x", "shuffle": "c", "restart": "r"}.get(key)
    shown = [group(face, loop=_PULSE)] if urgent and tap else face
    return ui.tappable(key, label, x, y, tap, shown, [shortcut] if shortcut else [])


def passing_caption(message: Words, y: float, key: str) -> Node:
    """A caption that fades by itself."""
    fade = motion(1700, "linear", essential=True, alpha=[0, 0, 1, 1, 1, 1, 1, 1, 0])
    return group(
        [caption(message, y, key)], key="passing-" + key, alpha=0, play=[fade], silent=True
    )
