"""Cards, captions and the day slider, in Pond's own style."""

from collections.abc import Callable

from minicade.core.app import App
from minicade.core.layout import Flexible, column, row, scrolling, size_of, sized
from minicade.core.scene import Handler, Memo, Node, circle, group, rect, text
from minicade.core.text import Text, Words
from minicade.kit.controls import Control

from .look import BROWN, CARD, CREAM, GOLD, SAGE

INSIDE = 334  # the width of a card's content

_EARLIER = Text("A day earlier", "前一天")
_LATER = Text("A day later", "后一天")
_OLDER = Text("Older", "更早")
_NEWER = Text("Newer", "较新")
WAITING = text(Text("Replaying the days…", "正在重演这些日子…"), 16, key="waiting", fill=SAGE)


def paper(width: float, height: float) -> Node:
    return rect(width, height, radius=13, fill=CARD, stroke=BROWN, line_width=2)


def card(*rows: Node | None, key: str = "", gap: float = 6) -> Node:
    """Dark green paper with a brown outline, as tall as its rows."""
    content = column(*rows, gap=gap)
    height = size_of(content)[1] + 20
    return sized([paper(INSIDE + 30, height), content], INSIDE + 30, height + 2, key)


def card_list(memo: Memo, key: str, cards: Callable[[], list[Node]], w: float, h: float) -> Node:
    """They start at the top, and are built again only for another key or size."""

    def build() -> Node:
        return scrolling(column(*cards(), Flexible(), gap=6, height=h), w, h, key=key)

    return memo.get("list", (key, w, h), build)


def tabs(app: App, names: list[Text], chosen: int, choose: Handler, width: float) -> Node:
    return app.ui.choices("tab", names, chosen, choose=choose, w=max(width, 280))


def heading(words: Words, width: float = INSIDE, size: float = 17, ink: str = CREAM) -> Node:
    return text(words, size, align="left", width=width, bold=True, fill=ink)


def prose(words: Words, width: float = INSIDE, lines: int = 1, ink: str = SAGE) -> Node:
    return text(words, 13, align="left", width=width, lines=lines, fill=ink)


def paging(page: int, count: int, size: int, turn: Callable[[int], None]) -> list[Control]:
    """For a list of `count` things, the newest first, of which a page holds `size`."""
    newer = Control("newer", "back", _NEWER, (lambda: turn(page - 1)) if page else None)
    older = (lambda: turn(page + 1)) if (page + 1) * size < count else None
    return [newer, Control("older", "next", _OLDER, older)] if count > size else []


def day_slider(
    app: App, label: Words, at: int, last: int, width: float, choose: Callable[[int], None]
) -> Node:
    """It chooses from 0 to `last`."""
    length = width - 136

    def drag(x: float, _: float) -> None:
        choose(round(min(1, max(0, x / length + 0.5)) * last))

    track = [
        rect(length + 36, 44),
        rect(length, 6, radius=3, fill="#ffffff33"),
        circle(12, x=((at / last if last else 1) - 0.5) * length, fill=GOLD, stroke=BROWN),
    ]
    earlier = (lambda: choose(at - 1)) if at else None
    later = (lambda: choose(at + 1)) if at < last else None
    return row(
        app.ui.icon_button("earlier", "minus", _EARLIER, tap=earlier, keys=["ArrowLeft"]),
        group(track, key="slider").on(label, drag=drag),
        app.ui.icon_button("later", "plus", _LATER, tap=later, keys=["ArrowRight"]),
        gap=6,
        key="days",
    )
