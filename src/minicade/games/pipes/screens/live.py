"""An attempt in real time: it turns taps and wake-ups into moves, and finds out when it is lost."""

from minicade.core.rules import Event, Json, Outcome
from minicade.core.run import Run
from minicade.core.text import Words
from minicade.kit.level import Level
from minicade.kit.play import PlayScreen

from ..rules.attempt import Attempt
from ..rules.level_file import taps_of
from ..rules.moves import Failed, Refused, Turned
from . import advice
from .drawing import hud
from .drawing.attempt_view import AttemptView
from .feedback import Feedback
from .route_watch import RouteWatch
from .routes import PipesRoutes

CLEAR_PAUSE = 1600  # before a run goes straight on
_REMARK_MS = 1800


class LiveScreen(PlayScreen[Attempt]):
    """The run's note `faults` holds the cells and sides at which a lost attempt went wrong."""

    routes: PipesRoutes

    def __init__(self, routes: PipesRoutes, level: Level, run: Run[Attempt]) -> None:
        app, attempt = routes.app, run.state
        self.attempt, self.skin = attempt, routes.skin
        super().__init__(routes, level, run)
        self.board = AttemptView(attempt, self.skin, self.touch)
        self.watch = RouteWatch(app, attempt, taps_of(run.level), self._give_up)
        self.began = app.clock - attempt.now  # on `app.clock`
        self.is_paused = False
        self.remark: tuple[Words, int] | None = None  # and when it goes
        self._pressed: set[int] = set()
        self._feedback = Feedback(app.effects, self.skin, attempt, self._locate)

    def outcome(self) -> Outcome:
        """The rules let the water run on after the last way to an end has closed. This does not."""
        return "lost" if "faults" in self.run.notes else self.run.outcome

    def faults(self) -> list[Json]:
        """What the board marks: warnings in play, and the cause after a loss."""
        if "faults" in self.run.notes:
            return list(self.run.notes["faults"])
        return self.watch.culprits() if self.attempt.is_over() else self.watch.warnings()

    def time(self) -> int:
        """Milliseconds since the attempt began."""
        return self.app.clock - self.began

    def step(self, *move: Json) -> None:
        """Make a move at the present time."""
        if self.outcome() != "playing":
            return
        attempt, effects = self.attempt, self.app.effects
        count, wave, warned = hud.count(attempt), attempt.water.wave, self.faults()
        events = self.apply(list(move) + [self.time()])
        self.watch.follow(attempt.water.wave != wave)
        if Failed in [type(event) for event in events]:
            self._show_loss()
        elif attempt.phase == "ready" and hud.count(attempt) != count:
            effects.sound("count")
        elif not warned and self.faults():
            effects.sound("warn")

    def feedback(self, event: Event) -> None:
        self._feedback.give(event)
        if isinstance(event, Refused) and event.reason != "empty":
            self.board.refusals[event.cell] += 1
            self.say(advice.REFUSALS[event.reason])
        elif isinstance(event, Turned):
            self.remark = None

    def say(self, words: Words) -> None:
        self.remark = (words, self.app.clock + _REMARK_MS)
        self.app.effects.announce(words)

    def touch(self, cell: int, is_press: bool) -> None:
        """A finger turns a piece as it lands. A screen reader gives a tap with no press."""
        if is_press:
            self._pressed.add(cell)
        elif cell in self._pressed:
            self._pressed.remove(cell)
            return
        self.tap(cell)

    def tap(self, cell: int) -> None:
        self.step("turn", *self.attempt.board.place(cell))

    def hurry(self, is_held: bool) -> None:
        if is_held != self.attempt.hurrying:
            self.step("hurry" if is_held else "ease")

    def wake_at(self) -> int | None:
        attempt = self.attempt
        if self.outcome() != "playing":
            return super().wake_at()
        due = [self.remark[1]] if self.remark else []
        if attempt.is_running():
            due.append(self.began + attempt.now + attempt.time_to_next_event())
        if attempt.is_timed:
            due.append(self.began + attempt.now + hud.time_to_next_figure(attempt))
        return min(due) if due else None

    def on_wake(self) -> None:
        if self.remark and self.remark[1] <= self.app.clock:
            self.remark = None
        if self.outcome() != "playing":
            super().on_wake()
        elif self.attempt.is_running():
            self.step("wait")

    def on_pause(self, paused: bool) -> None:
        self.is_paused = paused
        # A finger that lifts while the page is away is never heard of.
        if self.attempt.is_running():
            self.step("ease")

    def _locate(self, cell: int, side: int) -> tuple[float, float]:
        return self.to_stage(*self.board.in_body(cell, side))

    def _give_up(self) -> None:
        if self.outcome() == "playing":
            self._show_loss()
            self.apply(["wait", self.attempt.now])  # the kit ends a game only after a move

    def _show_loss(self) -> None:
        self.run.notes["faults"], self.remark = self.watch.culprits(), None
        self.run.touch()
        self._feedback.failure(self.faults())
