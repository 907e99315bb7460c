"""Playing one puzzle."""

from minicade.core.app import App
from minicade.core.labels import EDITOR, HINT, NEXT_LEVEL, RESTART, SHARE, UNDO
from minicade.core.run import Run
from minicade.core.scene import Handler, Memo, Node, group, text
from minicade.core.screen import Screen
from minicade.core.stage import CENTRE
from minicade.core.text import Text, Words

from . import captions
from .board import COLORS
from .board_view import BoardView
from .coach import Coach
from .draft import record_best
from .feedback import feel_slide
from .look import BAR_HEIGHT, PULSE, Look
from .puzzles import Puzzle, numbered, record_stars
from .result_view import lost_sheet, won_sheet
from .routes import Routes
from .rules import Position, Slid, Undone
from .tile_view import slide_ms

_MOVES_LEFT = Text("Moves left: {count}", "剩余 {count} 步")
_MOVES_MADE = Text("Moves: {count}", "已走 {count} 步")


class PlayScreen(Screen):
    def __init__(self, app: App, routes: Routes, run: Run[Position], turn: int = 0) -> None:
        super().__init__(app)
        self._routes = routes
        self._run = run
        self._puzzle = puzzle = Puzzle(*run.notes)
        self._look = Look(app)
        self._board = BoardView(self._look, run.state, self._tap, turn)
        self._coach = Coach(app, run.state, puzzle.solution, captions.lesson(app, puzzle))
        self._memo = Memo()
        self._result_at: int | None = None  # the last slide plays out before the result shows

    def view(self) -> list[Node | None]:
        app, look, coach, position = self.app, self._look, self._coach, self._run.state
        stage, caption = app.stage, coach.caption()
        self._board.pointed = coach.pointed()
        undo_advised = bool(coach.hint and coach.hint.undo)
        controls = (stage.bottom, bool(position.history), undo_advised, self._can_hint())
        ink = look.colors["ink"]
        return [
            app.ui.backdrop(),
            self._board.view(stage.full_width, stage.top + BAR_HEIGHT + 48, stage.bottom - 132),
            self._memo.get("bar", stage.top, self._top_bar),
            self._score(stage.top + BAR_HEIGHT + 26),
            group(
                [text(caption, 15, width=350, lines=2, fill=ink) if caption else None],
                key="caption",
                x=CENTRE,
                y=stage.bottom - 107,
            ),
            self._memo.get("controls", controls, lambda: self._controls(undo_advised)),
            self._result(),
        ]

    def wake_at(self) -> int | None:
        return self._result_at

    def on_wake(self) -> None:
        self._result_at = None
        won = self._run.outcome == "won"
        self.app.effects.sound("win" if won else "lose")
        if won:
            colors = [self._look.colors["tile-" + color] for color in COLORS]
            y = self.app.stage.middle - 110
            self.app.effects.particles(CENTRE, y, colors, 50, 380, 7, ms=1300, shape="confetti")

    def _tap(self, tile: int) -> None:
        run, position = self._run, self._run.state
        slid = run.play(["tap", tile])[0]
        if not isinstance(slid, Slid):
            return
        self._board.show(slid, undone=False)
        self._coach.moved(undone=False)
        feel_slide(self.app.effects, position.history, len(position.remaining()))
        if run.outcome != "playing":
            self._result_at = self.app.clock + slide_ms(slid) + 60
        if run.outcome == "won":
            record_stars(self.app, self._puzzle, position.stars())
            if self._puzzle.source == "draft":
                record_best(self.app, self._puzzle.board, position.taps())
            run.end()

    def _undo(self) -> None:
        undone = self._run.play(["undo"])[0]
        if isinstance(undone, Undone):
            self._board.show(undone.slide, undone=True)
            self._coach.moved(undone=True)
            self._result_at = None

    def _restart(self) -> None:
        run = self.app.start_run(self._run.level, self._run.notes)
        self.app.go(PlayScreen(self.app, self._routes, run, self._board.lens.turn))

    def _can_hint(self) -> bool:
        return self._run.outcome == "playing"

    def _hint(self) -> None:
        if not self._run.state.hinted:
            self._run.play(["hint"])
        self._coach.ask()

    def _leave(self) -> None:
        if self._puzzle.source == "draft":
            self._run.end()
            self._routes.show_editor(self.app)
        else:
            self._routes.show_levels(self.app)

    def _way_out(self) -> tuple[str, Words, Handler]:
        if self._puzzle.source == "draft":
            return "pencil", EDITOR, self._leave
        return "grid", captions.LEVELS, self._leave

    def _top_bar(self) -> Node:
        par = captions.par(self._puzzle) or ""
        return self._look.top_bar(captions.title(self._puzzle), par, self._way_out())

    def _score(self, y: float) -> Node:
        """The moves left, and the most stars that are still within reach."""
        look, position = self._look, self._run.state
        left = position.moves_left()
        if left is None:
            made = _MOVES_MADE.format(count=len(position.history))
            parts = [text(made, 16, key="moves", bold=True, fill=look.colors["ink"])]
        else:
            short = left <= len(position.remaining()) + 1 and self._run.outcome != "won"
            ink = look.colors["danger" if short else "ink"]
            words = _MOVES_LEFT.format(count=left)
            parts = [
                text(words, 16, key="moves", x=-14, align="left", bold=True, fill=ink),
                look.star_row(position.stars(), 19, -58, -1, look.colors["trail"]),
            ]
        return group(parts, key="score", x=CENTRE, y=y)

    def _controls(self, undo_advised: bool) -> Node:
        control, board = self._look.control, self._board
        can_undo = bool(self._run.state.history) and self._run.outcome != "won"
        undo = control("undo", "undo", UNDO, 0, 0, self._undo if can_undo else None, keys=["z"])
        hint = self._hint if self._can_hint() else None
        buttons = captions.turn_controls(self._look, 148, board.turn) + [
            group([undo], key="advised", x=-74, loop=PULSE)
            if undo_advised
            else group([undo], x=-74),
            control("hint", "bulb", HINT, 0, 0, hint, fill="accent", keys=["h"]),
            control("restart", "restart", RESTART, 74, 0, self._restart, keys=["r"]),
        ]
        return group(buttons, key="controls", x=CENTRE, y=self.app.stage.bottom - 47)

    def _result(self) -> Node | None:
        app, puzzle, position, outcome = self.app, self._puzzle, self._run.state, self._run.outcome
        if outcome == "playing" or self._result_at is not None:
            return None
        if outcome == "lost":
            return lost_sheet(app, self._look, position, self._undo, self._restart)
        onward: tuple[Words, Handler] = (self._way_out()[1], self._leave)
        other: tuple[Words, Handler] = (SHARE, lambda: captions.share(app, puzzle))
        if puzzle.source == "level" and int(puzzle.name) < len(app.content["levels"]):
            following = numbered(app, int(puzzle.name) + 1)
            onward, other = (NEXT_LEVEL, lambda: self._routes.play(app, following)), onward
        extra = None if puzzle.source == "draft" else other
        par = captions.par(puzzle)
        return won_sheet(app, self._look, position, par, onward, self._restart, extra)
