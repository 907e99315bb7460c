"""What the play screen says."""

from minicade.core.app import App
from minicade.core.scene import Node, group, motion, rect, text
from minicade.core.text import Text

from ..attempt import Attempt
from .skin import DANGER, GOLD, Skin

REFUSALS = {
    "terminal": Text("S and E are fixed.", "起点和终点不能转动。"),
    "wet": Text("Wet pipes are locked.", "进水的管道已锁住。"),
    "cross": Text("Turning a cross changes nothing.", "四通怎么转都一样，不计步数。"),
}
ENDINGS = {
    "cleared": Text("CLEAR!", "过关！"),
    "dead_end": Text("DEAD END", "此路不通"),
    "time_up": Text("TIME'S UP", "时间到"),
}
_AFTERWARDS = {
    "cleared": Text("", ""),
    "dead_end": Text("DEAD END. Plan your next try.", "此路不通。先看好路线，再试一次。"),
    "time_up": Text("TIME'S UP. Next time, hold Hurry.", "时间到。按住加速才能赶上。"),
}
_GET_READY = Text("GET READY · tap pipes to turn them", "准备 · 点击管道即可转动")
_WAITING = Text("Turn the pipes, then start the water.", "转好管道，再放水。")
_LEAD = Text("Lead the water to E.", "把水引到终点 E。")
_LEAD_TO_ALL = Text("Lead the water to every E.", "把水引到每一个终点 E。")
_WARNING = Text("Dead end ahead!", "前方不通！")
_JOINED = Text("Connected!", "接通了！")
_JOINED_EARLY = Text("Connected! Hurry for more points.", "接通了！加速可得更多分。")
_TOO_SLOW = Text("Too slow for the clock. Hold Hurry!", "接通了，但水太慢，快按住加速！")
_POINTS = Text("+{points}", "+{points}")
_RECORD = Text("+{points} · New record", "+{points} · 新纪录")
_HINT = Text(
    "Row {row}, column {column}: turn it {turns}×.", "第 {row} 行第 {column} 列：转 {turns} 次。"
)
_NO_WAY = Text("No way through now. Try again.", "现在已经接不通了，请重试。")


def advice(app: App, attempt: Attempt, skin: Skin) -> tuple[Text, str]:
    """The line under the board, and its colour."""
    theme, later = app.ui.theme, attempt.forecast()
    if attempt.is_over():
        return _AFTERWARDS[attempt.phase], theme.ink
    if later.reaches(attempt.board.ends):
        if not attempt.is_timed:
            return _JOINED, skin.start
        needed = attempt.clearing_mark(later.wave) - max(0, attempt.flowed)
        return (_TOO_SLOW, GOLD) if needed > attempt.time_left() else (_JOINED_EARLY, skin.start)
    if attempt.phase == "flowing":
        if attempt.dead_ends_ahead():
            return _WARNING, DANGER
        return _LEAD if len(attempt.board.ends) == 1 else _LEAD_TO_ALL, theme.soft_ink
    return (_GET_READY, skin.highlight) if attempt.is_timed else (_WAITING, theme.soft_ink)


def hint(attempt: Attempt, taps: list[int] | None) -> Text:
    if not taps:
        return _NO_WAY if taps is None else _JOINED
    x, y = attempt.board.place(taps[0])
    return _HINT.format(row=y + 1, column=x + 1, turns=taps.count(taps[0]))


def banner(app: App, attempt: Attempt, stars: int, is_record: bool) -> Node:
    """How the attempt ended, across the middle of the board."""
    theme, is_clear = app.ui.theme, attempt.phase == "cleared"
    colour, height = GOLD if is_clear else DANGER, 136 if is_clear else 76
    parts = [
        rect(250, height, radius=22, fill=theme.ground + "e6", stroke=colour, line_width=2),
        text(
            ENDINGS[attempt.phase], 36, y=-36 if is_clear else 0, width=220, bold=True, fill=colour
        ),
    ]
    if is_clear:
        points = (_RECORD if is_record else _POINTS).format(points=attempt.score())
        parts.append(app.ui.stars(stars, 0, 6, 28))
        parts.append(text(points, 19, y=43, width=220, bold=True, fill=theme.ink))
    pop = motion(320, "back", scale=[0.5, 1], alpha=[0, 1])
    return group(parts, key="banner", enter=pop, exit=motion(200, alpha=[1, 0]))
