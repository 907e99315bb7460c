"""All that surrounds the board in play: figures, countdown, time bar, message and Hurry."""

from minicade.core.app import App
from minicade.core.icons import icon
from minicade.core.scene import Handler, Node, group, linear, motion, path, rect, text
from minicade.core.stage import CENTRE, Stage
from minicade.core.text import Text, Words

from ..attempt import Attempt
from .shapes import BOARD_SPAN
from .skin import DANGER, Skin

LOW_TIME = 5000

HURRY = Text("Hold to hurry", "按住加速")
_GO = Text("GO!", "开始！")
_SECONDS_LEFT = Text("{seconds} seconds left", "还剩 {seconds} 秒")
_COUNTDOWN_SIZE = 120
_GO_MS = 700
_SHORTEST_BEAT, _LONGEST_BEAT = 300, 1000


class Rows:
    """The height of each part of the play screen. Spare room is shared out between them."""

    def __init__(self, stage: Stage) -> None:
        spare = min(stage.bottom - stage.top - 680, 200)
        self.figures = stage.top + 110 + spare * 0.22
        self.bar = self.figures + 54 + spare * 0.06
        self.board = self.bar + 20 + BOARD_SPAN / 2 + spare * 0.04
        self.message = self.board + BOARD_SPAN / 2 + 35 + spare * 0.14
        self.buttons = self.message + 60 + spare * 0.16


def beat(attempt: Attempt) -> int:
    """How long each number of the countdown shows: a second, or less to count from three."""
    return max(_SHORTEST_BEAT, min(_LONGEST_BEAT, (attempt.timing.ready + 2) // 3))


def count(attempt: Attempt) -> int:
    return -(attempt.flowed // beat(attempt))


def time_to_next_figure(attempt: Attempt) -> int:
    """Milliseconds until the countdown or the seconds on the clock change."""
    if attempt.phase == "ready":
        return attempt.time_to_flow(-(count(attempt) - 1) * beat(attempt))
    return (attempt.time_left() - 1) % 1000 + 1


def figure(app: App, caption: Text, value: str, x: float, y: float) -> Node:
    theme = app.ui.theme
    lines = [
        text(caption, 12, y=-14, width=96, fill=theme.soft_ink),
        text(value, 23, y=10, width=96, bold=True, fill=theme.ink),
    ]
    return group(lines, key=f"figure-{x}", x=x, y=y)


def clock(app: App, attempt: Attempt, skin: Skin, y: float) -> Node:
    """The countdown, then GO!, then the seconds left. None of them covers a piece."""
    if attempt.phase == "ready":
        number = count(attempt)
        pop = motion(260, token=number, scale=[1.3, 1], alpha=[0.3, 1])
        digit = text(str(number), _COUNTDOWN_SIZE, bold=True, fill=skin.highlight, play=[pop])
        return group([digit], key="countdown", x=CENTRE, y=y)
    seconds = (attempt.time_left() + 999) // 1000
    ink = DANGER if attempt.time_left() <= LOW_TIME else app.ui.theme.ink
    is_new = attempt.clock < _GO_MS
    reveal = [motion(_GO_MS, "linear", essential=True, alpha=[0, 0, 0, 0, 1])] if is_new else []
    leave = [motion(_GO_MS, "linear", essential=True, alpha=[1, 1, 1, 0, 0])] if is_new else []
    digits = text(str(seconds), 58, bold=True, fill=ink, play=reveal)
    go = text(_GO, 64, width=140, bold=True, fill=skin.start, alpha=0, play=leave)
    node = group([digits, go], key="clock", x=CENTRE, y=y)
    return node.on(_SECONDS_LEFT.format(seconds=seconds))


def time_bar(attempt: Attempt, skin: Skin, y: float, lag: int, is_moving: bool) -> Node:
    is_flowing = attempt.phase == "flowing"
    left = max(0, attempt.time_left() - lag) if is_flowing else attempt.time_left()
    share, half = left / attempt.timing.level, BOARD_SPAN / 2
    line = f"M{-half} 0H{half}"
    bar = path(line, stroke=linear(-half, 0, half, 0, *skin.bar), line_width=8, portion=share)
    if is_flowing and is_moving:
        bar.props["play"] = [motion(left, "linear", essential=True, portion=[share, 0])]
        bar.props["portion"] = 0
    return group([path(line, stroke=skin.cell, line_width=8), bar], key="bar", x=CENTRE, y=y)


def message(words: Words, colour: str, y: float) -> Node:
    return text(words, 17, key="message", x=CENTRE, y=y, width=356, lines=2, bold=True, fill=colour)


def hurry_button(
    app: App, x: float, y: float, w: float, is_held: bool, is_urged: bool, hold: Handler
) -> Node:
    theme = app.ui.theme
    is_lit = is_held or is_urged
    ink = theme.on_accent if is_lit else theme.ink
    face = [
        rect(w, 62, radius=31, fill=theme.accent if is_lit else theme.button, tween=120),
        icon("fast-forward", ink, 36 - w / 2, size=22),
        text(HURRY, 19, x=14, width=w - 84, bold=True, fill=ink),
    ]
    node = group(face, key="hurry", x=x, y=y, squish=True)
    if is_urged and not is_held:
        node.props["loop"] = motion(900, "in_out", scale=[1, 1.04, 1])
    return node.on(HURRY, ["h"], press=lambda: hold(True), release=lambda: hold(False))
