"""What each tap sounds and feels like."""

from minicade.core.effects import Effects
from minicade.core.text import Text

from ..rules.position import Position
from .drawing.slides import slide_ms

# Tiles that leave one after another go up a pentatonic scale, and down again.
_SEMITONES = (0, 2, 5, 7, 9, 12, 14, 17, 14, 12, 9, 7, 5, 2)

_LEFT = Text("The tile left. {count} to go.", "棋子已离开，还剩 {count} 枚。")
_STOPPED = Text("The tile stopped at {q}, {r}.", "棋子停在 {q}, {r}。")
_BUMPED = Text("The tile is blocked.", "棋子被挡住了。")


def feel_last_tap(effects: Effects, position: Position) -> None:
    history = position.history
    slid = history[-1]
    if slid.left:
        chain = 0
        while chain + 1 < len(history) and history[-2 - chain].left:
            chain += 1
        effects.sound("leave", pitch=2 ** (_SEMITONES[chain % len(_SEMITONES)] / 12))
        effects.announce(_LEFT.format(count=len(position.remaining())))
        return
    arrival, end = slide_ms(slid) // 2, slid.path[-1]
    if slid.moved():
        effects.sound("slide")
    effects.sound("bump" if slid.blocker else "land", arrival)
    effects.vibrate(20 if slid.blocker else 10, arrival)
    effects.announce(_STOPPED.format(q=end.q, r=end.r) if slid.moved() else _BUMPED)
