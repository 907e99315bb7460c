"""The panel at the end of a game, and the confetti of a win."""

from collections.abc import Sequence

from minicade.core.app import App
from minicade.core.dialogs import SHEET_WIDTH, column_sheet
from minicade.core.icons import STAR
from minicade.core.layout import row, sized
from minicade.core.scene import Node, motion, path, text
from minicade.core.stage import CENTRE
from minicade.core.text import Text, Words
from minicade.core.theme import mix
from minicade.kit.controls import Control, text_button, tool_button

_CONFETTI = ["#ffd45c", "#ff7a6b", "#6bd0ff", "#8be08b", "#ffffff"]
_STARS = Text("{stars} of 3 stars", "{stars} 星（满分 3 星）")


def result_sheet(
    app: App, headline: Words, stars: int, rows: Sequence[Node | None], controls: list[Control]
) -> Node:
    """With no stars it is a loss. The first control is the main button."""
    ui, others = app.ui, controls[1:]
    each = (SHEET_WIDTH + 8) / max(1, len(others)) - 8
    parts: list[Node | None] = [
        big_stars(app, stars) if stars else None,
        text(headline, 28, key="result", width=SHEET_WIDTH, bold=True, fill=ui.theme.ink),
    ]
    buttons = [
        text_button(ui, controls[0], SHEET_WIDTH, 56),
        row(*[tool_button(ui, control, each) for control in others], gap=8) if others else None,
    ]
    return column_sheet(app, *(parts + list(rows) + buttons), key="won" if stars else "lost")


def result_note(app: App, words: Words, lines: int = 1) -> Node:
    """A line of small words for a `result_sheet`."""
    return text(words, 15, width=SHEET_WIDTH, lines=lines, fill=app.ui.theme.soft_ink)


def big_stars(app: App, earned: int) -> Node:
    """Three stars, of which the earned ones pop in one after another."""
    theme = app.ui.theme
    stars = [
        path(
            STAR,
            x=(place - 1) * 82,
            y=-4 if place == 1 else 8,
            rotate=(place - 1) * 12,
            scale=(3.6 if place == 1 else 2.9) if place < earned else 2.3,
            fill="#ffc531" if place < earned else mix(theme.panel, theme.ink, 0.08),
            stroke="#e09400" if place < earned else mix(theme.panel, theme.ink, 0.25),
            line_width=1.1,
            enter=motion(340, "back", 140 + 160 * place, scale=[0, None]),
        )
        for place in range(3)
    ]
    box = sized(stars, 240, 84, "stars")
    box.props["hit"] = (240, 84)
    return box.on(_STARS.format(stars=earned))


def celebrate(app: App, bursts: int = 2) -> None:
    """Confetti, and the game's "win" sound if it has one."""
    effects, colours = app.effects, _CONFETTI + [app.ui.theme.accent]
    effects.sound("win", optional=True)
    effects.vibrate(30)
    for burst in range(bursts):
        x, y = CENTRE + (90 if burst % 2 else -90), app.stage.middle - 150
        effects.particles(x, y, colours, 30, 380, 6, 420, 1400, "confetti", 180 * burst)
