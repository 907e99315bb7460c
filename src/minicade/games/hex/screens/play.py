"""How a level ends: the result, the way back, five more moves, and sharing."""

from minicade.core import labels
from minicade.core.friends import open_ranking, submit_score
from minicade.core.rules import Json
from minicade.core.scene import Node
from minicade.core.text import Text, Words, listing
from minicade.kit.controls import Control
from minicade.kit.result import result_note

from .. import words
from ..campaign import DAILY_RANKING
from ..rules.position import VIDEO_MOVES
from .board_screen import BoardScreen
from .editor.review import record_best
from .share_picture import board_card

_HINTED = Text("A hint caps the stars at two.", "用过提示，最多两星。")
_OUT_OF_MOVES = Text("Out of moves", "步数用完了")
_WAY_BACK = Text(
    "Tiles left: {count}. Undo goes back to where you can still win.",
    "还剩 {count} 枚棋子。撤销可以回到还能通关的局面。",
)


class HexPlay(BoardScreen):
    reward_names = {"more": Text("5 more moves", "再走 5 步")}

    def on_show(self) -> None:
        super().on_show()
        if self.outcome() == "lost":
            self.coach.find_way_back()

    def on_finish(self) -> None:
        super().on_finish()
        if self.outcome() == "lost":
            self.coach.find_way_back()
        elif self.level.kind == "daily":
            submit_score(self.app, DAILY_RANKING, self.moves_made(), self.level.id)
        elif self.level.kind == "draft" and not self.level.extra["proved"]:
            record_best(self.app, self.level.data, self.run.state.taps())

    def headline(self) -> Words:
        return _OUT_OF_MOVES if self.outcome() == "lost" else super().headline()

    def result_rows(self) -> list[Node | None]:
        app, position = self.app, self.run.state
        if self.outcome() == "lost":
            return [result_note(app, _WAY_BACK.format(count=len(position.remaining())), 2)]
        score = listing(labels.MOVES_MADE.format(count=self.moves_made()), words.par(self.level))
        return [result_note(app, score), result_note(app, _HINTED) if position.hinted else None]

    def result_controls(self) -> list[Control]:
        app, controls = self.app, super().result_controls()
        if self.outcome() == "lost":
            again = Control("again", "restart", labels.RESTART, self.play_again, ["r"])
            return [self.undo_control("take-back", True), controls[1], again]
        if self.level.kind == "daily" and app.services.ranking:
            controls.append(Control("friends", "podium", labels.FRIENDS, lambda: open_ranking(app)))
        # A draft is shared from the editor, with its best solution.
        return [each for each in controls if self.level.kind != "draft" or each.key != "share"]

    def continue_offer(self) -> Control | None:
        """Nobody is asked to watch a video for moves that cannot be enough."""
        return super().continue_offer() if self.outlook.least_moves() <= VIDEO_MOVES else None

    def share_picture(self, result: Json) -> Node:
        return board_card(self.app, self.look, self.level, self.share_title(result), result)
