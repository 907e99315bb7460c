"""The layout of an attempt: figures, the board under its time bar, advice and buttons."""

from minicade.core import labels
from minicade.core.scene import Node, text
from minicade.core.text import Text, Words
from minicade.kit.controls import Control, text_button

from . import advice
from .drawing import hud
from .live import LiveScreen
from .pause import PauseDialog

_RETRY = Text("Retry level", "重试本关")
_START_WATER = Text("Start the water", "放水")
_RESET = Text("Reset pipes", "复原管道")


class AttemptPage(LiveScreen):
    carried = 0  # the running score before this level
    hinted: int | None = None

    def on_show(self) -> None:
        self.watch.follow(False)
        # After a reload or a Leave, the water waits until the player is looking.
        if self.run.log:
            self.pause()

    def on_pause(self, paused: bool) -> None:
        super().on_pause(paused)
        if paused and not self.app.dialogs:
            self.pause()

    def pause(self) -> None:
        if self.outcome() == "playing" and self.attempt.is_running():
            self.app.open_dialog(PauseDialog(self.app, self.restart, self.go_back))

    def restart(self) -> None:
        """The ticks of the clock are moves too, but only turns are worth asking about."""
        if self.attempt.turn_count():
            super().restart()
        else:
            self.play_again()

    def retry(self) -> None:
        """Relaxed retries are free: the pipes stay as the player left them."""
        attempt, level, campaign = self.attempt, self.level, self.routes.campaign
        run = self.app.start_run(level.data, campaign.notes(level), level.slot)
        for cell, turns in enumerate([] if attempt.is_timed else attempt.turns):
            for _ in range(turns % 4):
                run.play(["turn"] + attempt.board.place(cell) + [0])
        self.app.go(self.routes.run_screen(level, run))

    def ask_hint(self) -> None:
        def show() -> None:
            piece = self.watch.next_piece()
            self.hinted = piece.cell if piece else None
            self.say(advice.hint(self.attempt, piece))

        self.hint.charge()
        self.watch.search(show)

    def marked_cell(self) -> int | None:
        """A hint's piece until it fits. The first level marks each in turn, until it is won."""
        campaign = self.routes.campaign
        is_taught = self.is_new and campaign.in_chapters and campaign.number(self.level) == 1
        if self.outcome() != "playing" or (self.hinted is None and not is_taught):
            return None
        piece = self.watch.next_piece()
        return piece.cell if piece and (is_taught or piece.cell == self.hinted) else None

    def message(self) -> tuple[Words, str]:
        if self.outcome() == "lost":
            return advice.cause_of_loss(self.attempt, self.faults()), self.app.ui.theme.ink
        if self.remark:
            return self.remark[0], self.skin.highlight
        lesson = self.level.lesson if self.is_new else ""
        return advice.advice(self.attempt, bool(self.faults()), lesson, self.skin)

    def above(self, width: float) -> list[Node | None]:
        attempt, theme, is_lost = self.attempt, self.app.ui.theme, self.outcome() == "lost"
        time = (attempt.phase, hud.count(attempt), is_lost)
        clock = self.memo.get("clock", time, lambda: hud.clock(attempt, self.skin, theme, is_lost))
        shown = (width, self.turns_text(), clock, self.carried + attempt.score())
        return [self.memo.get("figures", shown, lambda: hud.figures(theme, *shown))]

    def turns_text(self) -> str:
        return f"{self.attempt.turn_count()} / {self.run.level['minRotations']}"

    def is_moving(self) -> bool:
        return not self.is_paused and self.outcome() != "lost"

    def body(self, width: float, height: float) -> Node:
        board, is_lost = self.board, self.outcome() == "lost"
        lag = 0 if is_lost else self.time() - self.attempt.now
        marked = (self.faults(), is_lost, self.marked_cell())
        marks = self.memo.get("marks", marked, lambda: board.marks(*marked))
        return board.view((width - 14, height), lag, self.is_moving(), is_lost, marks)

    def below(self, width: float) -> list[Node | None]:
        (words, colour), lines = self.message(), 2 if width > 300 else 4
        ink = colour or self.app.ui.theme.soft_ink
        line = text(words, 17, key="message", width=width, lines=lines, bold=True, fill=ink)

        def buttons() -> Node:
            return hud.button_bar(self.app.ui, width, self.side_controls(), self.main_button)

        return [line, self.memo.get("buttons", (width, self.buttons_state()), buttons)]

    def controls(self) -> list[Control]:
        return []

    def buttons_state(self) -> object:
        """The buttons are built again only when this changes."""
        attempt = self.attempt
        return self.outcome(), attempt.phase, attempt.hurrying, attempt.is_joined()

    def side_controls(self) -> list[Control]:
        if self.outcome() != "playing":
            return [self.second_choice()] if self.outcome() == "lost" else []
        if self.attempt.is_timed:
            return [Control("pause", "pause", labels.PAUSE, self.pause, ["p"])]
        reset = Control("restart", "restart", labels.RESTART, self.restart)
        return [reset, Control("hint", "bulb", labels.HINT, self.ask_hint, ["?"])]

    def second_choice(self) -> Control:
        """The button beside Retry."""
        if self.attempt.is_timed:
            return Control("leave", "back", labels.LEAVE, self.go_back)
        return Control("reset", "restart", _RESET, self.play_again)

    def main_button(self, width: float) -> Node | None:
        ui, attempt, is_joined = self.app.ui, self.attempt, self.attempt.is_joined()
        if self.outcome() == "won":
            return None
        if self.outcome() == "lost":
            control = Control("retry", "restart", _RETRY, self.retry, ["r", "Enter"], primary=True)
        elif attempt.phase == "waiting":
            control = Control("start", "play", _START_WATER, lambda: self.step("start"), ["s"])
            control.primary = is_joined
        else:
            return hud.hurry_button(ui.theme, width, attempt.hurrying, is_joined, self.hurry)
        return text_button(ui, control, width, hud.BUTTON_HEIGHT)
