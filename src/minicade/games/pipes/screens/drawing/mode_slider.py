"""The choice of a mode."""

from minicade.core.layout import column, sized
from minicade.core.scene import Handler, Node, rect, text
from minicade.core.text import Text
from minicade.core.widgets import Widgets

from ...rules.timing import MODE_NAMES, MODES

_ABOUT = {
    "easy": Text("45 seconds a level, and slow water", "每关 45 秒，水流较慢"),
    "normal": Text("30 seconds a level", "每关 30 秒"),
    "hard": Text("20 seconds a level, and fast water", "每关 20 秒，水流很急"),
    "relaxed": Text("No clock: the water waits for you", "不计时，转好了再放水"),
}


def mode_slider(ui: Widgets, width: float, chosen: str, choose: Handler) -> Node:
    """One slider of four, because four separate buttons leave too little room for the names."""
    theme, each = ui.theme, (width - 8) / len(MODES)

    def middle(mode: str) -> float:
        return (MODES.index(mode) - 1.5) * each

    def option(mode: str) -> Node:
        name, on = MODE_NAMES[mode], mode == chosen
        ink = theme.on_accent if on else theme.ink
        face = [rect(each, 46), text(name, 15, width=each - 8, bold=True, fill=ink, tween=160)]
        return ui.tappable(
            mode, name, middle(mode), tap=lambda: choose(mode), face=face, checked=on
        )

    track = rect(width, 46, radius=23, fill=theme.button)
    thumb = rect(each, 38, x=middle(chosen), radius=19, fill=theme.accent, tween=160)
    slider = sized([track, thumb] + [option(mode) for mode in MODES], width, 46)
    about = text(_ABOUT[chosen], 13, width=width, fill=theme.soft_ink)
    return column(slider, about, gap=6, key="modes")
