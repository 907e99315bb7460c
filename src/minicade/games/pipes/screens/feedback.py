"""The sound, vibration and particles of each event."""

from collections.abc import Callable

from minicade.core.effects import Effects, Tone
from minicade.core.rules import Event, Json

from ..rules.attempt import Attempt
from ..rules.moves import Cleared, Entered, Refused, Started, Turned
from .drawing.shapes import Point
from .drawing.skin import DANGER, GOLD, WHITE, Skin

_PITCHES = 5  # turns and cells step through them
_FLASH_ALPHA = "66"

SOUNDS = {
    "tap": [Tone("triangle", 520, 45, volume=0.1)],
    "refuse": [Tone("square", 140, 70, volume=0.05)],
    "count": [Tone("sine", 440, 70, volume=0.1)],
    "warn": [Tone("square", 740, 60, delay=delay, volume=0.04) for delay in (0, 110)],
    "start": [Tone("sine", 180, 320), Tone("sine", 360, 320, volume=0.14)],
    "clear": [
        Tone("triangle", 523.25, 220),
        Tone("triangle", 659.25, 220, delay=120),
        Tone("triangle", 783.99, 420, delay=240),
    ],
    "fail": [Tone("sawtooth", 120, 300, volume=0.12), Tone("sawtooth", 80, 480, volume=0.12)],
}
for _step in range(_PITCHES):
    SOUNDS[f"turn-{_step}"] = [Tone("triangle", 380 + 45 * _step, 60)]
    SOUNDS[f"cell-{_step}"] = [Tone("sine", 280 + 20 * _step, 50)]


class Feedback:
    """`locate` finds a cell's side on the stage."""

    def __init__(
        self, effects: Effects, skin: Skin, attempt: Attempt, locate: Callable[[int, int], Point]
    ) -> None:
        self._effects, self._skin, self._attempt, self._locate = effects, skin, attempt, locate

    def give(self, event: Event) -> None:
        effects, attempt = self._effects, self._attempt
        if isinstance(event, Turned):
            effects.sound(f"turn-{attempt.turn_count() % _PITCHES}")
            effects.vibrate(8)
        elif isinstance(event, (Refused, Started)):
            effects.sound("refuse" if isinstance(event, Refused) else "start")
        elif isinstance(event, Entered):
            effects.sound(f"cell-{attempt.water.wave % _PITCHES}")
            for cell in event.cells:
                self._spray(*self._locate(cell, attempt.water.inlets[cell]))
        elif isinstance(event, Cleared):
            effects.sound("clear")
            effects.vibrate(30)
            ends = [[end, 0] for end in attempt.board.ends]
            self._burst(ends, [GOLD, WHITE] + self._skin.water, 40)

    def failure(self, faults: list[Json]) -> None:
        self._effects.sound("fail")
        self._effects.shake()
        self._effects.vibrate(120)
        places = faults or [[cell, 0] for cell in self._attempt.water.front]
        self._burst(places, [DANGER, self._skin.water[0]], 30)

    def _burst(self, places: list[Json], colours: list[str], count: int) -> None:
        """A flash of the first colour, and `count` particles that the places share."""
        self._effects.flash(colours[0] + _FLASH_ALPHA)
        for index, (cell, side) in enumerate(places):
            (x, y), share = self._locate(cell, side), (count + index) // len(places)
            self._effects.particles(x, y, colours, share, speed=300, ms=1000)

    def _spray(self, x: float, y: float) -> None:
        """What escapes at a joint as the water passes."""
        particles, skin = self._effects.particles, self._skin
        if skin.effect == "steam":
            particles(x, y, ["#ffffff40", "#dfe8f02e"], 7, speed=26, size=13, gravity=-90, ms=1300)
        elif skin.effect == "sparkles":
            particles(x, y, skin.water + [WHITE], 5, speed=55, size=5, gravity=0, shape="star")
        else:
            particles(x, y, [skin.water[1], WHITE], 4, speed=42, size=2.6, gravity=-70, ms=700)
