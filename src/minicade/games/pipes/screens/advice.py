"""What the play screen says."""

from minicade.core.rules import Json
from minicade.core.text import Text, Words

from ..rules.attempt import Attempt
from ..rules.pieces import orientations
from ..rules.route import RoutePiece
from .drawing.skin import DANGER, GOLD, Skin

REFUSALS = {
    "terminal": Text("S and E are fixed.", "起点和终点不能转动。"),
    "wet": Text("Wet pipes are locked.", "进水的管道已锁住。"),
    "cross": Text("Turning a cross changes nothing.", "四通怎么转都一样，不计步数。"),
}
_TOO_LATE = Text(
    "Row {row}, column {column} was out of line when the water came.",
    "水到的时候，第 {row} 行第 {column} 列还没转好。",
)
_NO_WAY = Text("No way through is left.", "已经没有能接通的路了。")
_NEXT_TIME = Text("Next time, join up sooner and hold Hurry.", "下次早点接通，再按住加速。")
_GET_READY = Text("GET READY · tap pipes to turn them", "准备 · 点击管道即可转动")
_WAITING = Text("Turn the pipes, then start the water.", "转好管道，再放水。")
_LEAD = Text("Lead the water to E.", "把水引到终点 E。")
_LEAD_TO_ALL = Text("Lead the water to every E.", "把水引到每一个终点 E。")
_WARNING = Text("Dead end ahead!", "前方不通！")
_JOINED = Text("Connected!", "接通了！")
_JOINED_EARLY = Text("Connected! Hurry for more points.", "接通了！加速可得更多分。")
_TOO_SLOW = Text("Too slow for the clock. Hold Hurry!", "接通了，但水太慢，快按住加速！")
_HINT = Text(
    "Row {row}, column {column}: turn it {turns}×.", "第 {row} 行第 {column} 列：转 {turns} 次。"
)


def advice(attempt: Attempt, is_warned: bool, lesson: Words, skin: Skin) -> tuple[Words, str]:
    """The line under the board, and its colour if it should stand out."""
    if attempt.is_over():
        return "", ""
    if attempt.is_joined() and not attempt.is_timed:
        return _JOINED, skin.start
    if attempt.is_joined():
        needed = attempt.clearing_mark(attempt.forecast().wave) - max(0, attempt.flowed)
        return (_TOO_SLOW, GOLD) if needed > attempt.time_left() else (_JOINED_EARLY, skin.start)
    if is_warned:
        return _WARNING, DANGER
    if lesson or attempt.phase == "ready":
        return lesson or _GET_READY, skin.highlight
    if attempt.phase == "waiting":
        return _WAITING, ""
    return _LEAD if len(attempt.board.ends) == 1 else _LEAD_TO_ALL, ""


def cause_of_loss(attempt: Attempt, faults: list[Json]) -> Text:
    if not faults:
        return _NEXT_TIME if attempt.phase == "time_up" else _NO_WAY
    x, y = attempt.board.place(faults[0][0])
    return _TOO_LATE.format(row=y + 1, column=x + 1)


def hint(attempt: Attempt, piece: RoutePiece | None) -> Text:
    if piece is None:
        return _JOINED
    fits = [mask & piece.needs == piece.needs for mask in orientations(attempt.masks[piece.cell])]
    x, y = attempt.board.place(piece.cell)
    return _HINT.format(row=y + 1, column=x + 1, turns=fits.index(True))
