"""Playing one level to its end: the result, a video's rewards, and sharing."""

from minicade.core import labels
from minicade.core.dialogs import SHEET_WIDTH
from minicade.core.layout import fit, sized
from minicade.core.rules import Json, Move, State
from minicade.core.run import Run
from minicade.core.scene import Memo, Node
from minicade.core.share_card import share_card
from minicade.core.text import Text, Words
from minicade.kit import challenges
from minicade.kit.controls import Control, primary_control, text_button
from minicade.kit.level import Level
from minicade.kit.play_frame import PlayFrame
from minicade.kit.result import big_stars, celebrate, result_note, result_sheet
from minicade.kit.routes import Routes
from minicade.kit.video_offers import video_offer

_CARRY_ON = Text("carry on", "继续本局")
_HEADLINES = (
    Text("Not this time", "差一点"),
    Text("Cleared", "通关"),
    Text("Well done", "干得漂亮"),
    Text("Perfect!", "完美！"),
)


class PlayScreen(PlayFrame[State]):
    """Write `body`, whose handlers call `play(move)`. Mark `marked_move()` on the board."""

    reward_names: dict[str, Words] = {}  # for each of the rules' `reward_moves`, by its name

    def __init__(self, routes: Routes, level: Level, run: Run[State]) -> None:
        super().__init__(routes, level, run)
        self.challenge = challenges.challenge_of(routes.app, level)

    def subtitle(self) -> Words:
        if self.challenge is None:
            return super().subtitle()
        return challenges.TO_BEAT.format(result=self.result_words(self.challenge))

    def wake_at(self) -> int | None:
        return self._result_at

    def on_wake(self) -> None:
        if self._result_at is None or self.app.clock < self._result_at:
            return
        self._result_at = None
        self.app.effects.announce(self.headline())
        if self.outcome() == "won":
            celebrate(self.app)
        else:
            self.app.effects.sound("lose", optional=True)

    def overlay(self) -> Node | None:
        if self.outcome() == "playing" or self._result_at is not None:
            return None
        stars, rows = self.stars() if self.outcome() == "won" else 0, self.result_rows()
        rows = rows + self.service_rows()
        return result_sheet(self.app, self.headline(), stars, rows, self.result_controls())

    def headline(self) -> Words:
        return _HEADLINES[self.stars() if self.outcome() == "won" else 0]

    def result_rows(self) -> list[Node | None]:
        return [result_note(self.app, self.status())]

    def result_controls(self) -> list[Control]:
        """The first is the main button."""
        leave = Control("leave", "back", labels.BACK, self.go_back, ["Escape"])
        if self.outcome() != "won":
            again = primary_control("again", labels.TRY_AGAIN, self.play_again)
            return [again, leave, self.undo_control("take-back")]
        again = Control("again", "restart", labels.PLAY_AGAIN, self.play_again, ["r"])
        share = Control("share", "share", labels.SHARE, self.share)
        if self.level.kind != "level":
            return [primary_control("next", labels.DONE, self.go_back), again, share]
        is_last = self.routes.campaign.next_level(self.level) is None
        onward = labels.CONTINUE if is_last else labels.NEXT_LEVEL
        return [primary_control("next", onward, self.go_on), leave, again, share]

    def go_on(self) -> None:
        following = self.routes.campaign.next_level(self.level)
        if following is None:
            self.routes.go("ending")
        else:
            self.routes.play(following)

    def service_rows(self) -> list[Node | None]:
        """The result's last rows: how it compares with a friend's, or a video to carry on."""
        app, theirs = self.app, self.challenge
        if self.outcome() != "won":
            offer = self.continue_offer()
            return [text_button(app.ui, offer, SHEET_WIDTH)] if offer else []
        if theirs is None:
            return []
        ranks = self.result_rank(self.result()), self.result_rank(theirs)
        words = challenges.comparison(ranks[0], ranks[1], self.result_words(theirs))
        return [result_note(app, words, 2)]

    def reward_offer(self, move: Move, key: str = "video") -> Control | None:
        """A video that buys this move. It is None unless one is loaded and the rules allow it."""
        run = self.run
        if not self.app.services.video_ready or run.ended or move not in self._reward_moves():
            return None
        return video_offer(self.app, run, key, self.reward_names[move[0]], lambda: self.apply(move))

    def continue_offer(self) -> Control | None:
        """For a lost game: its first reward move, or else going back to where it can be won."""
        if self.reward_names:
            moves = self._reward_moves() if self.app.services.video_ready else []
            return self.reward_offer(moves[0]) if moves else None
        if not self.run.unfinished:
            return None
        return video_offer(
            self.app, self.run, "video", _CARRY_ON, lambda: self.hint.go_back_to_a_win(self.undo)
        )

    def _reward_moves(self) -> list[Move]:
        return self.run.rules.reward_moves(self.run.state)

    def result(self) -> Json:
        """A win as named whole numbers, which a share gives a friend to beat."""
        return {"stars": self.stars(), "moves": self.moves_made()}

    def result_words(self, result: Json) -> Words:
        """A friend's result may lack any field."""
        return challenges.stars_and_moves(result)

    def result_rank(self, result: Json) -> tuple[int, ...]:
        """The higher of two is the better result."""
        return result.get("stars", 0), -result.get("moves", 0)

    def share_title(self, result: Json) -> Words:
        """The result is None unless the game is won."""
        level = self.title() if self.level.kind in ("level", "daily") else self.app.title
        if result is None:
            return challenges.INVITATION.format(level=level)
        return challenges.CHALLENGE.format(level=level, result=self.result_words(result))

    def share_art(self) -> Node | None:
        """By default the board as it starts, which gives no solution away."""
        run, memo, is_new = self.run, self.memo, self.is_new
        self.run = Run(run.rules, run.level, run.notes, run.rules.start(run.level))
        self.memo, self.is_new = Memo(), False
        try:
            return sized([self.body(400, 340)], 400, 340)
        finally:
            self.run, self.memo, self.is_new = run, memo, is_new

    def share_picture(self, result: Json) -> Node:
        """500 by 400, about the origin."""
        app, title = self.app, self.share_title(result)
        stars = result and fit(big_stars(app, self.stars()), 140, 50)
        return share_card(app.ui.theme, self.share_art(), title, app.title, stars)

    def share(self) -> None:
        result = self.result() if self.outcome() == "won" else None
        title, picture = self.share_title(result), self.share_picture(result)
        self.routes.share(self.level, self.run.level, title, picture, result)

    def on_menu_share(self) -> None:
        if self.level.kind != "draft":
            self.share()
