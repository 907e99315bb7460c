"""The game's sounds, and what each tap sounds and feels like."""

from minicade.core.effects import Effects, Tone
from minicade.core.text import Text

from .rules import Slid
from .tile_view import slide_ms

# Tiles that leave one after another climb a pentatonic scale.
_SCALE = (392, 440, 523, 587, 659, 784, 880, 1047)

_LEFT = Text("The tile left. {count} to go.", "棋子已离开，还剩 {count} 枚。")
_HALTED = Text("The tile stopped at {q}, {r}.", "棋子停在 {q}, {r}。")
_BUMPED = Text("The tile is blocked.", "棋子被挡住了。")


def _marimba(hz: float, delay: int = 0, ms: int = 260) -> list[Tone]:
    return [
        Tone("sine", hz, ms, delay=delay, volume=0.22),
        Tone("sine", hz * 4, 60, delay=delay, volume=0.05),
    ]


SOUNDS = {
    "tap": [Tone("triangle", 520, 45, volume=0.12)],
    "slide": [Tone("sine", 260, 130, to_hz=390, volume=0.12)],
    "halt": _marimba(294, ms=140),
    "bump": [Tone("triangle", 150, 130, to_hz=80, volume=0.3)],
    "hint": _marimba(880) + _marimba(1175, 90),
    "win": _marimba(523) + _marimba(659, 110) + _marimba(784, 220) + _marimba(1047, 330, 600),
    "lose": _marimba(330) + _marimba(262, 170) + _marimba(220, 340, 500),
} | {f"leave-{step}": _marimba(hz) for step, hz in enumerate(_SCALE)}


def feel_slide(effects: Effects, history: list[Slid], remaining: int) -> None:
    slid = history[-1]
    if slid.left:
        streak = 0
        while streak + 1 < len(history) and history[-2 - streak].left:
            streak += 1
        # Up the scale and down again.
        step = streak % (2 * len(_SCALE) - 2)
        effects.sound(f"leave-{min(step, 2 * len(_SCALE) - 2 - step)}")
        effects.announce(_LEFT.format(count=remaining))
        return
    moved, arrival = len(slid.path) > 1, slide_ms(slid) - 100
    if moved:
        effects.sound("slide")
    effects.sound("bump" if slid.blocker else "halt", arrival)
    effects.vibrate(20 if slid.blocker else 10, arrival)
    end = slid.path[-1]
    effects.announce(_HALTED.format(q=end.q, r=end.r) if moved else _BUMPED)
