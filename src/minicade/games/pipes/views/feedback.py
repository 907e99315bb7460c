"""The sound, vibration and particles of each event."""

from minicade.core.effects import Effects
from minicade.core.rules import Event

from ..attempt import Attempt
from ..events import Cleared, Entered, Failed, Refused, Started, Turned
from ..sounds import PITCHES
from .attempt_view import AttemptView
from .skin import DANGER, GOLD, WHITE, Skin

_FLASH_ALPHA = "66"
_CLEAR_PARTICLES = 40
_FAILURE_PARTICLES = 30


class Feedback:
    """`origin` is the middle of the board on the stage."""

    def __init__(
        self, effects: Effects, skin: Skin, view: AttemptView, origin: tuple[float, float]
    ) -> None:
        self._effects, self._skin, self._view, self._origin = effects, skin, view, origin

    def give(self, attempt: Attempt, event: Event) -> None:
        effects, grid = self._effects, self._view.grid
        if isinstance(event, Turned):
            effects.sound(f"turn-{attempt.turn_count() % PITCHES}")
            effects.vibrate(8)
        elif isinstance(event, Refused):
            effects.sound("refuse")
        elif isinstance(event, Started):
            effects.sound("start")
        elif isinstance(event, Entered):
            effects.sound(f"cell-{attempt.water.wave % PITCHES}")
            for cell in event.cells:
                self._spray(grid.towards(cell, attempt.water.inlets[cell]))
        elif isinstance(event, Cleared):
            effects.sound("clear")
            effects.flash(GOLD + _FLASH_ALPHA)
            effects.vibrate(30)
            ends = [grid.centre(end) for end in attempt.board.ends]
            self._burst(ends, [GOLD, WHITE] + self._skin.water, _CLEAR_PARTICLES)
        elif isinstance(event, Failed):
            effects.sound("fail")
            effects.flash(DANGER + _FLASH_ALPHA)
            effects.shake()
            effects.vibrate(120)
            tips = [grid.centre(cell) for cell in attempt.water.front]
            places = self._view.blocked_outlets() or tips
            self._burst(places, [DANGER, self._skin.water[0]], _FAILURE_PARTICLES)

    def _burst(self, places: list[tuple[float, float]], colours: list[str], count: int) -> None:
        for index, (x, y) in enumerate(places):
            share = (count + index) // len(places)
            self._effects.particles(
                self._origin[0] + x, self._origin[1] + y, colours, share, speed=300, ms=1000
            )

    def _spray(self, place: tuple[float, float]) -> None:
        """What escapes at a joint as the water passes."""
        x, y = self._origin[0] + place[0], self._origin[1] + place[1]
        particles, skin = self._effects.particles, self._skin
        if skin.effect == "steam":
            particles(x, y, ["#ffffff40", "#dfe8f02e"], 7, speed=26, size=13, gravity=-90, ms=1300)
        elif skin.effect == "sparkles":
            particles(x, y, skin.water + [WHITE], 5, speed=55, size=5, gravity=0, shape="star")
        else:
            particles(x, y, [skin.water[1], WHITE], 4, speed=42, size=2.6, gravity=-70, ms=700)
