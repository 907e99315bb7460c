"""A game in progress: moves, undo, restart, hints and stars. `PlayScreen` adds its end."""

from typing import Generic

from minicade.core import labels
from minicade.core.rules import Event, Move, Outcome, State
from minicade.core.run import Run
from minicade.core.scene import Node, text
from minicade.core.text import Text, Words, listing
from minicade.kit.controls import Control
from minicade.kit.hint_offer import HintOffer
from minicade.kit.lessons import caption
from minicade.kit.level import Level
from minicade.kit.routed_page import RoutedPage
from minicade.kit.routes import Routes
from minicade.kit.run_events import RunEvents
from minicade.kit.video_offers import HINT_COST, SHOW_HINT, HintChoice

_CHECKPOINT_EVERY = 16  # moves, so that an undo replays few

_PAR = Text("Par: {par}", "标准 {par} 步")
_UNDO_MANY = Text("Undo {count}", "撤销 {count} 步")
_ASK_RESTART = Text(
    "Start this level again? Your moves will be lost.", "重新开始本关吗？已走的步数会清空。"
)


class PlayFrame(RoutedPage, Generic[State]):
    """Write `body`, whose handlers call `play(move)`. Mark `marked_move()` on the board."""

    holds_run = True
    result_delay = 600  # milliseconds for the last move to play out

    def __init__(self, routes: Routes, level: Level, run: Run[State]) -> None:
        super().__init__(routes)
        self.level, self.run = level, run
        self.hint = HintOffer(routes.app, run, level.solution)
        self.is_new = level.kind == "level" and not routes.campaign.stars(level)
        self._result_at: int | None = None
        self._events = RunEvents(routes.app, level, run)
        self._await_result()

    def outcome(self) -> Outcome:
        """A game may call a hopeless position lost before its rules do."""
        return self.run.outcome

    def feedback(self, event: Event) -> None:
        """Turn what a move caused into sound and effects."""

    def play(self, move: Move) -> list[Event]:
        """Make a move, unless the game is over."""
        return self.apply(move) if self.outcome() == "playing" and not self.run.ended else []

    def apply(self, move: Move) -> list[Event]:
        """Make a move even in a lost game, such as one that takes the last one back."""
        run = self.run
        self.hint.withdraw()
        events = run.play(move)
        if len(run.log) % _CHECKPOINT_EVERY == 0:
            run.checkpoint()
        for event in events:
            self.feedback(event)
        self._await_result()
        if self.outcome() != "playing":
            self.on_finish()
            self.routes.campaign.submit_stars()
        return events

    def on_finish(self) -> None:
        """A move has won or lost the game. A lost one stays open, to be taken back."""
        if self.outcome() == "won":
            self.routes.campaign.record_win(self.level, self.stars())
            self.run.end()

    def undo(self, count: int = 1) -> None:
        self.hint.withdraw()
        self.run.rewind(len(self.run.log) - count)
        self._await_result()

    def restart(self) -> None:
        """It asks first if moves would be lost."""
        if self.run.unfinished and self.outcome() == "playing":
            self.app.confirm(_ASK_RESTART, labels.RESTART, self.play_again)
        else:
            self.play_again()

    def play_again(self) -> None:
        self._report("quit")
        self.routes.restart(self.level)

    def ask_hint(self) -> None:
        """It warns first of the star that it costs, which an undo could otherwise win back."""
        if self.run.notes.get("hints"):
            self.hint.ask()
        elif self.app.services.video_ready:
            self.app.open_dialog(HintChoice(self.app, self.run, self.hint.ask))
        else:
            self.app.confirm(HINT_COST, SHOW_HINT, self.hint.ask)

    def marked_move(self) -> Move | None:
        """The hint's move. The first level shows its solution unasked, until it is won."""
        log, solution = self.run.log, self.level.solution or []
        teaching = self.is_new and self.routes.campaign.number(self.level) == 1
        on_course = teaching and len(log) < len(solution) and log == solution[: len(log)]
        return self.hint.move or (solution[len(log)] if on_course else None)

    def moves_made(self) -> int:
        """For events and challenges. Leave out ticks and rewards, if the log holds them."""
        return len(self.run.log)

    def helps_used(self) -> int:
        """Hints and videos. Add the game's own helps, such as props."""
        return int(self.run.notes.get("hints", 0) + self.run.notes.get("videos", 0))

    def stars(self) -> int:
        """What a win earns: three at par with no hint, and two within half as many more."""
        moves, par = len(self.run.log), self.level.par or len(self.run.log)
        if moves <= par and not self.run.notes.get("hints"):
            return 3
        return 2 if moves <= par + max(2, par // 2) else 1

    def title(self) -> Words:
        return self.routes.campaign.title(self.level)

    def subtitle(self) -> Words:
        return self.level.id if self.level.kind == "daily" else self.level.title

    def go_back(self) -> None:
        if self.outcome() != "playing" or self.level.kind == "draft":
            self.run.end()
        self.routes.leave(self.level, self.run)

    def status(self) -> Words:
        moves, par = labels.MOVES_MADE.format(count=len(self.run.log)), self.level.par
        return listing(moves, _PAR.format(par=par) if par else None)

    def advice(self) -> Words:
        return self.hint.words or (self.level.lesson if self.is_new else "")

    def above(self, width: float) -> list[Node | None]:
        return [text(self.status(), 16, key="moves", width=width, bold=True, fill=self.title_ink())]

    def below(self, width: float) -> list[Node | None]:
        return [caption(self.app, self.advice(), width, self.title_ink())]

    def controls(self) -> list[Control]:
        live, advised = not self.run.ended, self.hint.undo > 0
        restart = Control(
            "restart", "restart", labels.RESTART, self.restart if live else None, ["r"]
        )
        hint = self.ask_hint if self.outcome() == "playing" else None
        return [
            self.undo_control("undo", advised),
            Control("hint", "bulb", labels.HINT, hint, ["h"]),
            restart,
        ]

    def undo_control(self, key: str, primary: bool = False) -> Control:
        """After a hint to take moves back, one tap takes them all."""
        count = max(1, self.hint.undo)
        label = _UNDO_MANY.format(count=count) if count > 1 else labels.UNDO
        tap = (lambda: self.undo(count)) if self.run.unfinished else None
        return Control(key, "undo", label, tap, ["z"], primary=primary)

    def _await_result(self) -> None:
        outcome = self.outcome()
        self._result_at = None if outcome == "playing" else self.app.clock + self.result_delay
        self._report(outcome)

    def _report(self, outcome: str) -> None:
        self._events.follow(outcome, self.moves_made, self.helps_used)
