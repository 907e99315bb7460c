"""What lies around the pile: the tray, the shelf, the progress bar and the advice."""

from minicade.core.icons import icon
from minicade.core.layout import row, sized
from minicade.core.scene import Memo, Node, group, motion, path, rect, repeated, text
from minicade.core.text import Words, join

from .. import words
from ..rules.table import REMOVED_TILES, TRAY_SLOTS
from .look import GOLD, PAW, THEME
from .table_layout import SHELF_DEPTH, SLOT, TRAY_DEPTH, TRAY_LENGTH, TableLayout

CROWDED = TRAY_SLOTS - 1

_APPEAR = motion(220, "back", scale=[0.8, None], alpha=[0, None])
_THROB = repeated(motion(900, "in_out", alpha=[1, 0.35, 1]), 3)


def tray(layout: TableLayout, names: list[Words], memo: Memo) -> Node:
    crowded = len(names) >= CROWDED
    slots = memo.get("slots", (layout, crowded), lambda: _slots(layout, crowded))
    x, y = layout.point(0, layout.tray_at)
    label = words.TRAY.format(count=len(names), names=join(words.COMMA, names))
    return group([slots], key="tray", x=x, y=y, scale=layout.tray_scale).on(label)


def _slots(layout: TableLayout, crowded: bool) -> Node:
    """With at most one slot left the tray throbs red, and marks that slot."""
    width, height = layout.size(TRAY_LENGTH, TRAY_DEPTH)
    wood = "#c9553d" if crowded else "#c2854f"
    nodes = [
        rect(width, height, y=4, radius=18, fill="#6e4226"),
        rect(width, height, radius=18, fill=wood, stroke="#6e4226", line_width=3, tween=200),
    ]
    for slot in range(TRAY_SLOTS):
        x, y = layout.size((slot - TRAY_SLOTS // 2) * SLOT, 0)
        nodes.append(rect(SLOT - 4, SLOT - 2, x=x, y=y, radius=10, fill="#4a1f0a59"))
        if crowded and slot == CROWDED:
            nodes.append(text("!", 32, x=x, y=y, bold=True, fill="#ffe45c", silent=True))
        else:
            nodes.append(path(PAW, x=x, y=y, scale=0.8, fill="#ffffff1f"))
    area = (-width / 2 - 2, -height / 2 - 2, width + 4, height + 8)
    rim = rect(width, height, radius=18, stroke="#ffe45c", line_width=4, play=_THROB)
    return group([group(nodes, cache=area), rim if crowded else None])


def shelf(layout: TableLayout, tiles: int) -> Node:
    length = min(TRAY_LENGTH, max(REMOVED_TILES, tiles) * (SLOT + 2) + 10)
    (x, y), (w, h) = layout.point(0, layout.shelf_at), layout.size(length, SHELF_DEPTH)
    board = rect(w, h, radius=14, fill="#6e422699", enter=_APPEAR)
    return group([board], key="bypass", x=x, y=y, scale=layout.tray_scale)


def progress_bar(share: float, width: float, rider: Node, goal: Node | None = None) -> Node:
    """The rider moves along the bar towards the goal."""
    length = width - 56
    done = 14 + (length - 14) * share
    nodes = [
        rect(length + 6, 20, radius=10, fill="#4a2c2040"),
        rect(done, 14, x=(done - length) / 2, radius=7, fill=GOLD, tween=400),
        group([goal], x=length / 2 + 8),
        group([rider], x=(done - length / 2 - 7) * 0.9 - 6, tween=400),
    ]
    return sized(nodes, width, _strip_height(width), "progress")


def _strip_height(width: float) -> int:
    """The progress bar and the advice take turns in one place."""
    return 44 if width > 230 else 84


def advice(message: Words, symbol: str, width: float) -> Node:
    """It has room of its own, and so never covers a tile."""
    height = _strip_height(width)
    content = row(
        icon(symbol, THEME.accent, size=22),
        text(message, 14, width=width - 62, lines=height // 20, bold=True, fill=THEME.ink),
        gap=8,
    )
    pill = rect(width, height, radius=22, fill=THEME.panel)
    return sized([group([pill, content], enter=_APPEAR)], width, height, "caption")
