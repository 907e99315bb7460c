"""Cards, captions and controls in Pond's own style."""

from collections.abc import Callable, Sequence

from minicade.core.app import App
from minicade.core.icons import icon
from minicade.core.scene import Handler, Node, circle, group, path, rect, text
from minicade.core.stage import CENTRE
from minicade.core.text import Text, Words

from .look import BROWN, CARD, CREAM, GOLD, INK, SAGE, THEME

CARD_WIDTH = 366
LEFT = 16 - CARD_WIDTH // 2  # where a card's text begins
DAY = Text("Day {day}", "第 {day} 天")

_EARLIER = Text("A day earlier", "前一天")
_LATER = Text("A day later", "后一天")
_TRACK = 220


def card(height: float, content: Sequence[Node | None], top: float, key: str = "") -> Node:
    """Dark green paper with a brown outline. The content counts from its top centre."""
    half = CARD_WIDTH / 2
    fibres = f"M{30 - half} 5h46M{half - 110} 6h22m9 0h40M{70 - half} {height - 5}h30m12 0h58"
    paper: list[Node | None] = [
        rect(CARD_WIDTH, height, y=height / 2, radius=13, fill=CARD, stroke=BROWN, line_width=2.5),
        path(fibres, stroke="#ffffff14", line_width=1.2),
    ]
    node = group(paper + list(content), x=CENTRE, y=top)
    if key:
        node.props["key"] = key
    return node


def heading(words: Words, y: float, x: float = LEFT, width: float = 330, size: float = 16) -> Node:
    return text(words, size, x=x, y=y, align="left", width=width, bold=True, fill=CREAM)


def prose(
    words: Words, y: float, x: float = LEFT, width: float = 334, lines: int = 2, size: float = 13
) -> Node:
    """Left-aligned lines whose middle is at `y`."""
    return text(words, size, x=x, y=y, align="left", width=width, lines=lines, fill=SAGE)


def shrunk(art: Node, x: float, y: float, scale: float) -> Node:
    return group([art], x=x, y=y, scale=scale)


def medallion(art: Node, x: float, y: float, radius: float = 22) -> Node:
    """An inked drawing needs light paper behind it."""
    return group([circle(radius, fill="#e9e2c4"), shrunk(art, 0, 0, radius / 25)], x=x, y=y)


def tile(
    app: App,
    key: str,
    glyph: str,
    caption: Words,
    x: float,
    tap: Handler | None,
    lit: bool = False,
    width: float = 56,
    shortcut: str = "",
    price: int | None = None,
) -> Node:
    """A button with a drawing over its caption, and perhaps a price in its corner."""
    ink = THEME.on_accent if lit else CREAM
    face = [
        rect(width, 50, radius=11, fill=GOLD if lit else CARD, stroke=BROWN, line_width=2),
        icon(glyph, ink, y=-8, size=21),
        text(caption, 11.5, y=14, width=width - 6, bold=True, fill=ink),
    ]
    if price is not None:
        coin = [circle(8, fill=CREAM, stroke=BROWN), text(str(price), 11, bold=True, fill=INK)]
        face.append(group(coin, x=width / 2 - 6, y=-20))
    return app.ui.tappable(key, caption, x, 0, tap, face, [shortcut] if shortcut else [])


def day_slider(
    app: App, label: Words, at: int, first: int, last: int, y: float, choose: Callable[[int], None]
) -> Node:
    def drag(x: float, _: float) -> None:
        choose(first + round(min(1, max(0, x / _TRACK + 0.5)) * (last - first)))

    share = (at - first) / (last - first) if last > first else 1
    track = [
        rect(_TRACK + 36, 44),
        rect(_TRACK, 6, radius=3, fill="#ffffff33"),
        circle(12, x=(share - 0.5) * _TRACK, fill=GOLD, stroke=BROWN, line_width=2),
    ]
    earlier = (lambda: choose(at - 1)) if at > first else None
    later = (lambda: choose(at + 1)) if at < last else None
    controls = [
        app.ui.icon_button("earlier", "minus", _EARLIER, -151, 0, earlier, keys=["ArrowLeft"]),
        group(track, key="slider").on(label, drag=drag),
        app.ui.icon_button("later", "plus", _LATER, 151, 0, later, keys=["ArrowRight"]),
    ]
    return group(controls, key="days", y=y)


def waiting(app: App) -> Node:
    words = Text("Replaying the days…", "正在重演这些日子…")
    return text(words, 17, key="waiting", x=CENTRE, y=app.stage.middle, fill=INK)
