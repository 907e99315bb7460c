"""An attempt in real time: it turns taps and wake-ups into moves, and events into feedback."""

from minicade.core.app import App
from minicade.core.rules import Event, Json
from minicade.core.run import Run
from minicade.core.stage import CENTRE

from ..attempt import Attempt
from ..views import hud
from ..views.attempt_view import AttemptView
from ..views.feedback import Feedback
from .base import PipesScreen


class LiveScreen(PipesScreen):
    def __init__(self, app: App, run: Run[Attempt]) -> None:
        super().__init__(app)
        self.run, self.attempt = run, run.state
        self.board = AttemptView(self.attempt, self.skin, self.touch)
        self._pressed: set[int] = set()
        self.is_paused = False
        self.is_warning = False
        self.began = app.clock - self.attempt.now  # on `app.clock`

    def time(self) -> int:
        """Milliseconds since the attempt began."""
        return self.app.clock - self.began

    def lag(self) -> int:
        return self.time() - self.attempt.now

    def play(self, *move: Json) -> None:
        attempt, effects = self.attempt, self.app.effects
        if attempt.is_over():
            return
        count = hud.count(attempt)
        events = self.run.play(list(move) + [self.time()])
        feedback = Feedback(
            effects, self.skin, self.board, (CENTRE, hud.Rows(self.app.stage).board)
        )
        for event in events:
            feedback.give(attempt, event)
            self.on_event(event)
        if attempt.phase == "ready" and hud.count(attempt) != count:
            effects.sound("count")
        was_warning, self.is_warning = self.is_warning, bool(attempt.dead_ends_ahead())
        if self.is_warning and not was_warning:
            effects.sound("warn")

    def on_event(self, event: Event) -> None:
        """A move caused this."""

    def touch(self, cell: int, is_press: bool) -> None:
        """A finger turns a piece as it lands. A screen reader gives a tap with no press."""
        if is_press:
            self._pressed.add(cell)
        elif cell in self._pressed:
            self._pressed.remove(cell)
            return
        self.tap(cell)

    def tap(self, cell: int) -> None:
        x, y = self.attempt.board.place(cell)
        self.play("turn", x, y)

    def hurry(self, is_held: bool) -> None:
        if is_held != self.attempt.hurrying:
            self.play("hurry" if is_held else "ease")

    def wake_at(self) -> int | None:
        attempt = self.attempt
        if not attempt.is_running():
            return None
        wait = attempt.time_to_next_event()
        if attempt.is_timed:
            wait = min(wait, hud.time_to_next_figure(attempt))
        return self.began + attempt.now + wait

    def on_wake(self) -> None:
        self.play("wait")

    def on_pause(self, paused: bool) -> None:
        self.is_paused = paused
        # A finger that lifts while the page is away is never heard of.
        self.play("ease")

    def on_leave(self) -> None:
        self.run.end()
