"""The panels at the end of a game."""

from minicade.core.app import App
from minicade.core.dialogs import sheet
from minicade.core.labels import PLAY_AGAIN, RESTART, UNDO
from minicade.core.scene import Handler, Node, group, motion, text
from minicade.core.text import Text, Words

from .look import Look
from .rules import Position

_PRAISE = (Text("Cleared", "通关"), Text("Well done", "干得漂亮"), Text("Perfect!", "完美！"))
_MOVES = Text("Moves: {moves}", "用了 {moves} 步")
_AGAINST = Text("Moves: {moves} · {par}", "用了 {moves} 步 · {par}")
_HINTED = Text("A hint caps the stars at two.", "用过提示，最多两星。")
_STARS = Text("{stars} of 3 stars", "{stars} 星（满分 3 星）")
_OUT_OF_MOVES = Text("Out of moves", "步数用完了")
_TILES_LEFT = Text(
    "Tiles left: {count}. Undo gives a move back.", "还剩 {count} 枚棋子。撤销可以退回步数。"
)


def won_sheet(
    app: App,
    look: Look,
    position: Position,
    par: Words | None,
    onward: tuple[Words, Handler],
    again: Handler,
    other: tuple[Words, Handler] | None,
) -> Node:
    ui, colors, stars, moves = app.ui, look.colors, position.stars(), len(position.history)
    score = _AGAINST.format(moves=moves, par=par) if par else _MOVES.format(moves=moves)
    row = group([_star(look, place, place < stars) for place in range(3)], key="stars", y=64)
    content = [
        row.on(_STARS.format(stars=stars)),
        text(_PRAISE[stars - 1], 26, key="result", y=132, bold=True, fill=colors["ink"]),
        text(score, 16, y=166, width=290, fill=colors["soft-ink"]),
        text(_HINTED, 13, y=189, width=290, fill=colors["soft-ink"]) if position.hinted else None,
        ui.button("next", onward[0], 0, 236, onward[1], 282, primary=True, keys=["Enter"]),
        ui.button("again", PLAY_AGAIN, -73 if other else 0, 296, again, 136 if other else 282, 46),
        ui.button("other", other[0], 73, 296, other[1], 136, 46) if other else None,
    ]
    return sheet(app, 344, content, key="won")


def lost_sheet(app: App, look: Look, position: Position, undo: Handler, restart: Handler) -> Node:
    ui, colors = app.ui, look.colors
    left = _TILES_LEFT.format(count=len(position.remaining()))
    content = [
        text(_OUT_OF_MOVES, 24, key="result", y=48, bold=True, fill=colors["ink"]),
        text(left, 15, y=94, width=282, lines=2, fill=colors["soft-ink"]),
        ui.button("take-back", UNDO, -73, 158, undo, 136, keys=["z"]),
        ui.button("again", RESTART, 73, 158, restart, 136, primary=True, keys=["r"]),
    ]
    return sheet(app, 210, content, key="lost")


def _star(look: Look, place: int, earned: bool) -> Node:
    size = (76 if place == 1 else 60) if earned else 40
    return group(
        [look.sprite("star", size, tint=look.colors["star" if earned else "cell"])],
        x=(place - 1) * 80,
        y=0 if place == 1 else 10,
        rotate=(place - 1) * 12,
        enter=motion(320, "back", 120 + 130 * place, scale=[0, None]),
    )
