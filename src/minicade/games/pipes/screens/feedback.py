"""The sound, vibration and particles of each event."""

from collections.abc import Callable
from typing import TypeAlias

from minicade.core.effects import Effects
from minicade.core.rules import Event, Json

from ..rules.attempt import Attempt
from ..rules.events import Cleared, Entered, Refused, Started, Turned
from .drawing.attempt_view import AttemptView
from .drawing.skin import DANGER, GOLD, WHITE, Skin
from .sounds import PITCHES

Point: TypeAlias = tuple[float, float]

_FLASH_ALPHA = "66"
_CLEAR_PARTICLES = 40
_FAILURE_PARTICLES = 30


class Feedback:
    def __init__(
        self, effects: Effects, skin: Skin, view: AttemptView, to_stage: Callable[..., Point]
    ) -> None:
        self._effects, self._skin, self._view, self._to_stage = effects, skin, view, to_stage

    def give(self, attempt: Attempt, event: Event) -> None:
        effects = self._effects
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
                self._spray(cell, attempt.water.inlets[cell])
        elif isinstance(event, Cleared):
            effects.sound("clear")
            effects.flash(GOLD + _FLASH_ALPHA)
            effects.vibrate(30)
            ends = [[end, 0] for end in attempt.board.ends]
            self._burst(ends, [GOLD, WHITE] + self._skin.water, _CLEAR_PARTICLES)

    def failure(self, attempt: Attempt, faults: list[Json]) -> None:
        effects = self._effects
        effects.sound("fail")
        effects.flash(DANGER + _FLASH_ALPHA)
        effects.shake()
        effects.vibrate(120)
        places = faults or [[cell, 0] for cell in attempt.water.front]
        self._burst(places, [DANGER, self._skin.water[0]], _FAILURE_PARTICLES)

    def _on_stage(self, cell: int, side: int) -> Point:
        return self._to_stage(*self._view.in_body(cell, side))

    def _burst(self, places: list[Json], colours: list[str], count: int) -> None:
        for index, (cell, side) in enumerate(places):
            (x, y), share = self._on_stage(cell, side), (count + index) // len(places)
            self._effects.particles(x, y, colours, share, speed=300, ms=1000)

    def _spray(self, cell: int, side: int) -> None:
        """What escapes at a joint as the water passes."""
        (x, y), particles, skin = self._on_stage(cell, side), self._effects.particles, self._skin
        if skin.effect == "steam":
            particles(x, y, ["#ffffff40", "#dfe8f02e"], 7, speed=26, size=13, gravity=-90, ms=1300)
        elif skin.effect == "sparkles":
            particles(x, y, skin.water + [WHITE], 5, speed=55, size=5, gravity=0, shape="star")
        else:
            particles(x, y, [skin.water[1], WHITE], 4, speed=42, size=2.6, gravity=-70, ms=700)
