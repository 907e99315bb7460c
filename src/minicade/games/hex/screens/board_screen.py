"""A level in play: the board, the star meter, the advice and the controls."""

from minicade.core.dates import day_number
from minicade.core.labels import MOVES_MADE
from minicade.core.layout import grid, row
from minicade.core.rules import Event
from minicade.core.run import Run
from minicade.core.scene import Node, text
from minicade.core.text import Text, Words, listing
from minicade.kit.controls import Control
from minicade.kit.level import Level
from minicade.kit.play import PlayScreen
from minicade.kit.routes import Routes

from .. import words
from ..campaign import CHAPTER_LENGTH
from ..rules.hints import Adviser
from ..rules.outlook import Outlook
from ..rules.position import Position, Slid, Undone
from ..rules.trails import Trails
from .board_view import BoardView
from .coach import Coach
from .drawing.look import Look
from .drawing.projection import Projection
from .drawing.slides import beyond, slide_ms
from .feedback import feel_last_tap
from .lessons import Teaching, teaching, teaching_view

_MOVES_LEFT = Text("Moves left: {count}", "剩余 {count} 步")
_STARS = Text("Within reach: {stars} of 3 stars", "最多还能得 {stars} 星")
_HOPELESS = Text(
    "This can no longer be won. Undo, or start again.", "已经无法通关了。撤销，或者重来。"
)


class BoardScreen(PlayScreen[Position]):
    music = "thinking"

    def __init__(self, routes: Routes, level: Level, run: Run[Position]) -> None:
        super().__init__(routes, level, run)
        chapter = max(0, routes.campaign.number(level) - 1) // CHAPTER_LENGTH
        self.look = Look(self.app, day_number(level.id) if level.kind == "daily" else chapter)
        self._trails = Trails(run.state.layout)
        self._adviser = Adviser(run.state, self._trails, level.extra["solution"])
        self.outlook = Outlook(run.state, self._trails, level.extra["proved"])
        self.hint = self.coach = Coach(self.app, run, self._adviser)
        self.board = BoardView(self.look, run.state, lambda tile: self.play(["tap", tile]))
        self._lesson = level.extra.get("lesson", "") if self.is_new else ""
        self._subtitle = listing(super().subtitle() or level.chapter, words.par(level))

    def on_show(self) -> None:
        self.look.apply()

    def on_leave(self) -> None:
        Look(self.app).apply()

    def undo(self, count: int = 1) -> None:
        """Undo is a move, so that a hint still counts afterwards."""
        for _ in range(count):
            self.apply(["undo"])

    def feedback(self, event: Event) -> None:
        if isinstance(event, Undone):
            self.board.show(event.slide, undone=True)
        if isinstance(event, Slid):
            self.board.show(event, undone=False)
            self.result_delay = slide_ms(event) + 200
            feel_last_tap(self.app.effects, self.run.state)
            if event.left:
                self._burst(event)

    def play_again(self) -> None:
        """The board stays turned as it was."""
        super().play_again()
        if isinstance(self.app.screen, BoardScreen):
            cells, turn = self.run.state.layout.board.cells, self.board.projection.turn
            self.app.screen.board.projection = Projection(cells, turn)

    def moves_made(self) -> int:
        return len(self.run.state.history)

    def stars(self) -> int:
        """Undo gives moves back, so before the win only a hint has cost a star for good."""
        position = self.run.state
        return position.stars() if self.outcome() == "won" else 2 if position.hinted else 3

    def subtitle(self) -> Words:
        return self._subtitle

    def above(self, width: float) -> list[Node | None]:
        """The most stars that can still be earned, and the moves."""
        left, colors, stars = self.run.state.moves_left(), self.look.colors, self.outlook.stars()
        moves = _MOVES_LEFT.format(count=left)
        if left is None:
            moves = MOVES_MADE.format(count=self.moves_made())
        ink = colors["ink" if stars else "danger"]
        meter = self.memo.get("meter", stars, lambda: self._meter(stars))
        counter = text(moves, 17, key="moves", width=136, bold=True, fill=ink)
        return [row(None if left is None else meter, counter, gap=4)]

    def body(self, width: float, height: float) -> Node:
        marked = self.hint.move[1] if self.hint.move else None
        lesson = teaching_view(self.look, self.board.projection, self._teaching())
        return self.board.view(width - 16, height, marked, lesson)

    def advice(self) -> Words:
        if not self.outlook.stars():
            return self.hint.words or _HOPELESS
        return self.hint.words or self._teaching().words or super().advice()

    def controls(self) -> list[Control]:
        turn, usual = self.board.turn, super().controls()
        left = Control("turn-left", "turn-left", words.TURN_LEFT, lambda: turn(-1), ["q"])
        right = Control("turn-right", "turn-right", words.TURN_RIGHT, lambda: turn(1), ["e"])
        return [left, right] + usual if self.app.stage.wide else [left] + usual + [right]

    def undo_control(self, key: str, primary: bool = False) -> Control:
        control = super().undo_control(key, primary or not self.outlook.stars())
        control.tap = control.tap if self.run.state.history else None
        return control

    def _meter(self, stars: int) -> Node:
        """Stars within reach are also the larger ones."""
        icon, colors = self.app.ui.icon, self.look.colors
        lit, dim = icon("star", colors["star"], size=21), icon("star", colors["trail"], size=12)
        meter = grid([lit] * stars + [dim] * (3 - stars), columns=3, gap=2, key="meter")
        return meter.on(_STARS.format(stars=stars))

    def _teaching(self) -> Teaching:
        return teaching(self._lesson, self.run.state, self._trails, self._adviser)

    def _burst(self, slid: Slid) -> None:
        """Chips of its colour, where a tile goes off the board."""
        projection, outside = self.board.projection, beyond(slid.path[-1], 1)[0]
        x, y = self.to_stage(*projection.in_frame(*projection.point(outside)))
        colors, delay = [self.look.colors["tile-" + outside.color]], slide_ms(slid) - 110
        self.app.effects.particles(x, y, colors, 9, speed=150, gravity=0, ms=300, delay=delay)
