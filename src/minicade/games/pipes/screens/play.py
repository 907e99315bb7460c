"""The screen of one level. Subclasses say what it is called and what follows it."""

from minicade.core.app import App
from minicade.core.labels import HINT, LEAVE, PAUSE
from minicade.core.rules import Event, Json
from minicade.core.run import Run
from minicade.core.scene import Node, group, text
from minicade.core.stage import CENTRE
from minicade.core.text import Text, Words

from ..attempt import Attempt
from ..events import Cleared, Failed, Refused, Turned
from ..records import stars
from ..solver import solve_from
from ..timing import MODE_NAMES, RELAXED
from ..views import hud, status
from ..views.skin import backdrop
from .live import LiveScreen
from .pause import PauseDialog

CLEAR_PAUSE = 1600
FAILURE_PAUSE = 1400
_REMARK_MS = 1800

RETRY = Text("Retry level", "重试本关")
START_WATER = Text("Start the water", "放水")
_RESET = Text("Reset pipes", "复原管道")
_TURNS = Text("TURNS / FEWEST", "步数 / 最少")
_SCORE = Text("SCORE", "得分")


class PlayScreen(LiveScreen):
    def __init__(self, app: App, run: Run[Attempt]) -> None:
        super().__init__(app, run)
        self.is_record = False
        self.is_settled = False  # the pause after a clear or a failure is over
        self.hinted: int | None = None
        self._remark: tuple[Text, int] | None = None  # and when it goes

    def title(self) -> Words:
        raise NotImplementedError

    def move_on(self) -> None:
        """Go to whatever follows a clear."""
        raise NotImplementedError

    def leave(self) -> None:
        self.go_home()

    def score(self) -> int:
        return self.attempt.score()

    def second_choice(self, y: float) -> Node:
        """The button beside Retry."""
        return self.app.ui.button("leave", LEAVE, CENTRE + 92, y, self.leave, 172, 56)

    def restart(self) -> "PlayScreen":
        screen = type(self)(self.app, self.app.start_run(self.run.level, self.run.notes))
        self.app.go(screen)
        return screen

    def retry(self) -> None:
        """Relaxed retries are free: the pipes stay as the player left them."""
        screen = self.restart()
        if not self.attempt.is_timed:
            for cell, turns in enumerate(self.attempt.turns):
                x, y = self.attempt.board.place(cell)
                for _ in range(turns % 4):
                    screen.run.play(["turn", x, y, 0])

    def pause(self) -> None:
        self.app.open_dialog(PauseDialog(self.app, self.restart, self.leave))

    def on_show(self) -> None:
        super().on_show()
        # After a reload, the water waits until the player is looking.
        if self.run.log and self.attempt.is_running():
            self.pause()

    def on_pause(self, paused: bool) -> None:
        super().on_pause(paused)
        if paused and not self.app.dialogs and self.attempt.is_running():
            self.pause()

    def on_event(self, event: Event) -> None:
        if isinstance(event, Refused) and event.reason != "empty":
            self.board.refusals[event.cell] += 1
            self.remark(status.REFUSALS[event.reason])
        elif isinstance(event, Turned):
            self.hinted, self._remark = None, None
            self.app.cancel_work()
        elif isinstance(event, (Cleared, Failed)):
            self.hinted, self._remark = None, None
            self.app.cancel_work()
            if isinstance(event, Cleared):
                self.keep_records()
            self.app.effects.announce(status.ENDINGS[self.attempt.phase])

    def keep_records(self) -> None:
        self.is_record = self.records.note_clear(self.run.level, self.attempt)

    def remark(self, words: Text) -> None:
        self._remark = (words, self.app.clock + _REMARK_MS)
        self.app.effects.announce(words)

    def wake_at(self) -> int | None:
        if self.attempt.is_over():
            pause = CLEAR_PAUSE if self.attempt.phase == "cleared" else FAILURE_PAUSE
            return None if self.is_settled else self.began + self.attempt.now + pause
        due = [super().wake_at(), self._remark[1] if self._remark else None]
        return min([time for time in due if time is not None], default=None)

    def on_wake(self) -> None:
        if self.attempt.is_over():
            self.is_settled = True
            if self.attempt.phase == "cleared":
                self.move_on()
            return
        if self._remark and self._remark[1] <= self.app.clock:
            self._remark = None
        super().on_wake()

    def view(self) -> list[Node | None]:
        app, attempt, rows = self.app, self.attempt, hud.Rows(self.app.stage)
        layers = self.board.layers(self.lag(), self.is_moving())
        if self.hinted is not None:
            layers.append(self.board.pointer(self.hinted))
        if attempt.is_over() and not self.is_settled:
            earned = stars(attempt.turn_count(), self.run.level["minRotations"])
            layers.append(status.banner(app, attempt, earned, self.is_record))
        words, colour = self.message()
        return [
            backdrop(app, self.skin),
            app.ui.top_bar(self.title(), None),
            app.ui.icon_button(
                "pause", "pause", PAUSE, 36, app.stage.top + 34, self.pause, keys=["Escape"]
            ),
            group(self.figures(rows), key="figures"),
            group(layers, key="board", x=CENTRE, y=rows.board),
            hud.message(words, colour, rows.message),
            group(self.buttons(rows.buttons), key="buttons"),
        ]

    def is_moving(self) -> bool:
        return not self.is_paused

    def message(self) -> tuple[Words, str]:
        if self._remark:
            return self._remark[0], self.skin.highlight
        return status.advice(self.app, self.attempt, self.skin)

    def figures(self, rows: hud.Rows) -> list[Node | None]:
        app, attempt = self.app, self.attempt
        turns = f"{attempt.turn_count()} / {self.run.level['minRotations']}"
        figures: list[Node | None] = [hud.figure(app, _TURNS, turns, 62, rows.figures)]
        figures.append(hud.figure(app, _SCORE, str(self.score()), 328, rows.figures))
        if not attempt.is_timed:
            name, ink = MODE_NAMES[RELAXED], app.ui.theme.soft_ink
            return figures + [text(name, 26, x=CENTRE, y=rows.figures, bold=True, fill=ink)]
        bar = hud.time_bar(attempt, self.skin, rows.bar, self.lag(), self.is_moving())
        return figures + [hud.clock(app, attempt, self.skin, rows.figures), bar]

    def buttons(self, y: float) -> list[Node | None]:
        ui, attempt = self.app.ui, self.attempt
        if attempt.is_over():
            if not self.is_settled or attempt.phase == "cleared":
                return []
            retry = ui.button("retry", RETRY, CENTRE - 92, y, self.retry, 172, 56, True, keys=["r"])
            if attempt.is_timed:
                return [retry, self.second_choice(y)]
            return [retry, ui.button("reset", _RESET, CENTRE + 92, y, self.restart, 172, 56)]
        if attempt.is_timed:
            return [self.water_button(CENTRE, y, 280)]
        hint = ui.button("hint", HINT, 74, y, self._find_hint, 116, 56, symbol="bulb", keys=["?"])
        return [hint, self.water_button(CENTRE + 64, y, 230)]

    def water_button(self, x: float, y: float, w: float) -> Node:
        attempt = self.attempt
        is_joined = attempt.forecast().reaches(attempt.board.ends)
        if attempt.phase != "waiting":
            return hud.hurry_button(self.app, x, y, w, attempt.hurrying, is_joined, self.hurry)
        return self.app.ui.button(
            "start", START_WATER, x, y, lambda: self.play("start"), w, 56, is_joined, "play", ["s"]
        )

    def _find_hint(self) -> None:
        def show(taps: list[int] | None) -> None:
            self.hinted = taps[0] if taps else None
            self.remark(status.hint(self.attempt, taps))

        self.app.start_work(solve_from(self.attempt), show)


def begin(app: App, level: Json, mode: str, notes: Json) -> Run[Attempt]:
    return app.start_run(dict(level, mode=mode), notes)
