"""The picture that goes with a shared board."""

from minicade.core.app import App
from minicade.core.layout import column, fit, row
from minicade.core.rules import Json
from minicade.core.scene import Node, text
from minicade.core.share_card import share_card
from minicade.core.text import Text, Words
from minicade.kit.level import Level
from minicade.kit.result import big_stars

from .. import words
from .drawing.look import Look
from .drawing.tiles import still_board

_MOVES = Text("moves", "步通关")


def board_card(app: App, look: Look, level: Level, title: Words, result: Json = None) -> Node:
    """The board as it starts, which gives no solution away, beside the result to beat."""
    theme = app.ui.theme
    score = result and column(
        fit(big_stars(app, result["stars"]), 150, 54),
        text(str(result["moves"]), 84, width=150, bold=True, fill=theme.ink),
        text(_MOVES, 24, bold=True, fill=theme.ink),
        text(words.par(level), 17, width=150, fill=theme.soft_ink),
        gap=2,
    )
    board = still_board(look, level.data, 290 if result else 460, 272)
    return share_card(theme, row(board, score, gap=16), title, app.title)
