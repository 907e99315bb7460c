"""All that surrounds the board in play: figures, countdown, buttons and banner."""

from collections.abc import Callable

from minicade.core.app import App
from minicade.core.icons import icon
from minicade.core.layout import Flexible, column, placed, row, sized
from minicade.core.rules import Json
from minicade.core.scene import Handler, Node, group, motion, path, rect, text
from minicade.core.stage import CENTRE
from minicade.core.text import Text, Words, listing
from minicade.core.theme import Theme
from minicade.core.widgets import Widgets
from minicade.kit.controls import Control, tool_button

from ...rules.attempt import Attempt
from .skin import DANGER, GOLD, Skin

BUTTON_HEIGHT = 58
TURNS = Text("TURNS / FEWEST", "步数 / 最少")
SECONDS = Text("SECONDS", "用时（秒）")
SCORE = Text("SCORE", "得分")
_ENDINGS = {
    "cleared": Text("CLEAR!", "过关！"),
    "dead_end": Text("DEAD END", "此路不通"),
    "time_up": Text("TIME'S UP", "时间到"),
}

_LOW_SECONDS = 5
_GO_MS = 700
_SHORTEST_BEAT, _LONGEST_BEAT = 300, 1000
_NARROW = 300  # beside the board of a phone that is held sideways
_NO_CLOCK = "M0 0C8-14 26-14 26 0S8 14 0 0-26-14-26 0-8 14 0 0"
_HURRY = Text("Hold to hurry", "按住加速")
_GO = Text("GO!", "开始！")
_SECONDS_LEFT = Text("{seconds} seconds left", "还剩 {seconds} 秒")
_NO_RECORD = Text("Not cleared yet", "还没有通关记录")
_BEST_TURNS = Text("BEST TURNS", "最少步数")
_BEST_TIME = Text("FASTEST (s)", "最快（秒）")
_BEST_SCORE = Text("BEST SCORE", "最高分")


def seconds(ms: int) -> str:
    return f"{ms // 1000}.{ms % 1000 // 100}"


def ending(attempt: Attempt) -> Text:
    """An attempt that is given up while its water still runs is a dead end too."""
    return _ENDINGS.get(attempt.phase, _ENDINGS["dead_end"])


def _beat(attempt: Attempt) -> int:
    """How long each number of the countdown shows: a second, or less to count from three."""
    return max(_SHORTEST_BEAT, min(_LONGEST_BEAT, (attempt.timing.ready + 2) // 3))


def count(attempt: Attempt) -> int:
    """The number that shows: the countdown's, and then the seconds left."""
    if attempt.phase == "ready":
        return -(attempt.flowed // _beat(attempt))
    return (attempt.time_left() + 999) // 1000


def time_to_next_figure(attempt: Attempt) -> int:
    """Milliseconds until the countdown or the seconds on the clock change."""
    if attempt.phase == "ready":
        return attempt.time_to_flow(-(count(attempt) - 1) * _beat(attempt))
    return (attempt.time_left() - 1) % 1000 + 1


def figure(theme: Theme, caption: Text, value: str) -> Node:
    name = text(caption, 11, y=-16, width=90, fill=theme.soft_ink)
    return sized([name, text(value, 24, y=8, width=88, bold=True, fill=theme.ink)], 94, 50)


def figures(theme: Theme, width: float, turns: str, clock: Node, score: int) -> Node:
    left, right = figure(theme, TURNS, turns), figure(theme, SCORE, str(score))
    if width < _NARROW:
        return column(clock, row(left, right, gap=0), gap=14)
    aside = width / 2 - 47
    return sized([placed(left, -aside, 0), clock, placed(right, aside, 0)], width, 92)


def records_panel(ui: Widgets, best: Json, width: float) -> Node:
    theme = ui.theme
    if not best:
        return group([ui.panel(width, 68), text(_NO_RECORD, 16, fill=theme.soft_ink)])
    parts = row(
        figure(theme, _BEST_TURNS, str(best["turns"])),
        figure(theme, _BEST_TIME, seconds(best["ms"])),
        figure(theme, _BEST_SCORE, str(best["score"])),
        gap=6,
    )
    return group([ui.panel(width, 68), parts])


def clock(attempt: Attempt, skin: Skin, theme: Theme, is_lost: bool) -> Node:
    """The countdown, GO!, the seconds left, or the loss. None of them covers a piece."""
    if is_lost:
        pop = motion(320, "back", scale=[0.5, 1])
        face = text(ending(attempt), 32, key="lost", width=170, bold=True, fill=DANGER, enter=pop)
    elif not attempt.is_timed:
        face = path(_NO_CLOCK, key="untimed", stroke=theme.soft_ink, line_width=5)
    elif attempt.phase == "ready":
        number = count(attempt)  # only the last three move, so that a long wait needs few frames
        pops = [motion(260, token=number, scale=[1.3, 1], alpha=[0.3, 1])] if number <= 3 else []
        face = text(str(number), 120, key="countdown", bold=True, fill=skin.highlight, play=pops)
    else:
        face = _seconds_left(attempt, skin, theme)
    return sized([face], 170, 100)


def _seconds_left(attempt: Attempt, skin: Skin, theme: Theme) -> Node:
    left, is_new = count(attempt), attempt.clock < _GO_MS
    ink = DANGER if left <= _LOW_SECONDS else theme.ink
    reveal = [motion(_GO_MS, "linear", essential=True, alpha=[0, 0, 0, 0, 1])] if is_new else []
    leave = [motion(_GO_MS, "linear", essential=True, alpha=[1, 1, 1, 0, 0])] if is_new else []
    digits = text(str(left), 62, bold=True, fill=ink, play=reveal)
    go = text(_GO, 64, width=150, bold=True, fill=skin.start, alpha=0, play=leave)
    return group([digits, go], key="clock").on(_SECONDS_LEFT.format(seconds=left))


def button_bar(
    ui: Widgets, width: float, side: list[Control], main: Callable[[float], Node | None]
) -> Node:
    """It keeps its size whatever it holds, so that the board never moves."""
    if width < _NARROW:
        small = [tool_button(ui, each, (width + 8) / len(side) - 8) for each in side]
        parts = [sized([part], width, BUTTON_HEIGHT) for part in (main(width), row(*small, gap=8))]
        return column(*parts, gap=8, key="buttons")
    small = [tool_button(ui, each, 96 if len(side) == 1 else 68) for each in side]
    bar = row(*(small + [Flexible(lambda w, h: main(w))]), gap=8, width=width)
    return sized([bar], width, BUTTON_HEIGHT + 16, "buttons")


def hurry_button(theme: Theme, width: float, is_held: bool, is_urged: bool, hold: Handler) -> Node:
    is_lit = is_held or is_urged
    ink, fill = (theme.on_accent, theme.accent) if is_lit else (theme.ink, theme.button)
    face = [
        rect(width, BUTTON_HEIGHT, radius=theme.radius, fill=fill, tween=120),
        icon("fast-forward", ink, 28 - width / 2, size=22),
        text(_HURRY, 19, x=14, width=width - 64, bold=True, fill=ink),
    ]
    node = group(face, key="hurry", squish=True)
    return node.on(_HURRY, ["h"], press=lambda: hold(True), release=lambda: hold(False))


def banner(app: App, headline: Words, stars: int, points: int, note: Words) -> Node:
    """A clear, for a run that goes straight on."""
    theme, words = app.ui.theme, listing(f"+{points}", note)
    parts = column(
        text(headline, 36, width=220, bold=True, fill=GOLD),
        app.ui.stars(stars, size=28),
        text(words, 19, width=220, bold=True, fill=theme.ink),
        gap=6,
    )
    panel = rect(250, 140, radius=22, fill=theme.ground + "e6", stroke=GOLD, line_width=2)
    pop, fade = motion(320, "back", scale=[0.5, 1], alpha=[0, 1]), motion(200, alpha=[1, 0])
    card, stage = group([panel, parts], enter=pop), app.stage
    return group([card], key="banner", x=CENTRE, y=stage.middle, scale=stage.zoom, exit=fade)
