"""What has just happened, as a cue and on the screen: a silenced phone gives no other sign."""

from minicade.core.app import App
from minicade.core.icons import icon
from minicade.core.layout import column, placed, row, size_of
from minicade.core.scene import Node, circle, group, motion
from minicade.core.stage import CENTRE
from minicade.core.text import Words

from ...rules.plugin import RunEvent
from ..base import DEEP, WHITE, card, paragraph, plain
from ..gps import Gps
from ..modes.feedback import Cue
from .sensors import Sensor

_PUNCHED = "#0b8a3ef2"
_HOLD = [1] * 9 + [0]


class News:
    def __init__(self, app: App, sensor: Sensor) -> None:
        self._app, self._sensor = app, sensor
        self._count = 0
        self._words: Words | None = None
        self._message: Words | None = None
        self.flash: Node | None = None

    def tell(self, event: RunEvent, cue: Cue, at: tuple[float, float]) -> None:
        """The cue's sparks fly from this point of the stage."""
        thing, effects = event.thing, self._app.effects
        if cue.sound:
            effects.sound(cue.sound)
        if cue.buzz:
            effects.vibrate(cue.buzz)
        if cue.sparks:
            effects.particles(at[0], at[1], cue.sparks, 16, shape="confetti")
        if cue.alarm:
            effects.flash("#c6282866")
        if event.name == "triggered" and thing is not None and thing.text:
            # A setter's text may be long, so it stays until it is tapped.
            self._message = thing.text
            effects.announce(thing.text)
            return
        if cue.words is None:
            return
        words = cue.words.format(value=event.value, id="" if thing is None else thing.id)
        effects.announce(words)
        self._words, self._count = words, self._count + 1
        # At a desk the player is watching, and coins come too fast to fill the window for each.
        if cue.ripple and isinstance(self._sensor, Gps):
            self._fill_window(words, 2200)
        elif event.name == "control_punched" and self._sensor.speed <= 15:
            self._fill_window(words, 600)

    def _fill_window(self, words: Words, ms: int) -> None:
        """Taps go through it."""
        app = self._app
        tick = group([circle(84, fill=WHITE), icon("check", _PUNCHED, size=116)])
        sign = column(tick, plain(words, 38, WHITE, width=350, lines=2), gap=20)
        fade = motion(ms, "linear", token=self._count, essential=True, alpha=_HOLD)
        layers = [app.ui.backdrop(_PUNCHED), placed(sign, CENTRE, app.stage.middle)]
        self.flash = group(layers, key="punch", alpha=0, play=[fade], silent=True)

    def view(self, width: float, height: float) -> Node | None:
        """At the top of a map of this size, clear of its buttons."""
        room = min(width - 76, 340)
        shown = [self._message_card(room), self._banner(room)]
        if not any(shown):
            return None
        stack = column(*shown, gap=6, key="news")
        return placed(stack, -26, (size_of(stack)[1] - height) / 2 + 10)

    def _banner(self, width: float) -> Node | None:
        if self._words is None:
            return None
        words = paragraph(self._app, self._words, 17, width - 24, WHITE, bold=True)
        fade = motion(6000, "linear", token=self._count, essential=True, alpha=_HOLD)
        pop = motion(260, "back", token=self._count, scale=[0.7, None])
        pill = card(words, width, DEEP, padding=11)
        return group([pill], key="banner", alpha=0, play=[fade, pop], silent=True)

    def _message_card(self, width: float) -> Node | None:
        message = self._message
        if message is None:
            return None
        words = paragraph(self._app, message, 16, width - 60, WHITE, align="left")
        face = card(row(words, icon("close", WHITE, size=18), gap=8), width, DEEP, padding=12)
        return self._app.ui.tappable("message", message, tap=self._dismiss, face=[face])

    def _dismiss(self) -> None:
        self._message = None
