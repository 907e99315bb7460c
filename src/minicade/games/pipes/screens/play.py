"""One level from start to result: its records, what follows it, and its share picture."""

from minicade.core.layout import column, fit, row, size_of
from minicade.core.rules import Json
from minicade.core.run import Run
from minicade.core.scene import Node
from minicade.core.text import Text, Words, listing
from minicade.kit.controls import Control
from minicade.kit.level import Level
from minicade.kit.result import result_note

from ..progress import records
from ..rules.attempt import Attempt
from ..rules.timing import MODE_NAMES
from .drawing import hud
from .drawing.logo import board_picture
from .live import CLEAR_PAUSE
from .playing import AttemptPage
from .routes import RESTART_RUN, PipesRoutes

_RESULT_PAUSE = 900
_RECORD = Text("New record", "新纪录")
_RUN_SO_FAR = Text("This run so far: {score} points", "本轮累计 {score} 分")
_CHALLENGE = Text("{level} in {turns} turns: can you?", "{level}，{turns} 步接通，你行吗？")
_NEXT_CHAPTER = Text("Next chapter: {name}. {lesson}", "下一章「{name}」：{lesson}")


class Play(AttemptPage):
    """A run with no chapters goes straight on after a clear. All else stops at the result."""

    def __init__(self, routes: PipesRoutes, level: Level, run: Run[Attempt]) -> None:
        campaign, is_listed = routes.campaign, level.kind == "level"
        self._goes_straight_on = is_listed and not campaign.in_chapters
        self.result_delay = CLEAR_PAUSE if self._goes_straight_on else _RESULT_PAUSE
        super().__init__(routes, level, run)
        self.carried = campaign.running.carried_to(level.id) if is_listed else 0
        self._is_record = False
        mode = None if self.challenge else MODE_NAMES[run.level["mode"]]
        self._subtitle = listing(super().subtitle(), mode)

    def on_show(self) -> None:
        super().on_show()
        if self.outcome() == "won" and not self.run.ended:  # the first release saved it so
            self.on_finish()

    def subtitle(self) -> Words:
        return self._subtitle

    def go_back(self) -> None:
        if not self.attempt.turn_count():
            self.run.end()
        super().go_back()

    def second_choice(self) -> Control:
        if self._goes_straight_on and self.attempt.is_timed:
            return Control("restart-run", "undo", RESTART_RUN, self.routes.restart_run)
        return super().second_choice()

    def stars(self) -> int:
        return records.stars(self.attempt.turn_count(), self.run.level["minRotations"])

    def moves_made(self) -> int:
        return self.attempt.turn_count()

    def on_finish(self) -> None:
        if self.outcome() == "won" and self.level.kind != "draft":
            self._is_record = records.note_clear(self.app.saves, self.run.level, self.attempt)
            if self.level.kind == "level":
                self.routes.campaign.running.note_clear(self.level.id, self.attempt.score())
        super().on_finish()

    def on_wake(self) -> None:
        if self._goes_straight_on and self.outcome() == "won":
            self.app.effects.announce(self.headline())
            self.go_on()
        else:
            super().on_wake()

    def headline(self) -> Words:
        return hud.ending(self.attempt)

    def overlay(self) -> Node | None:
        """A loss has no panel, which would hide where it went wrong."""
        if self.outcome() != "won":
            return None
        if not self._goes_straight_on:
            return super().overlay()
        note = _RECORD if self._is_record else ""
        return hud.banner(self.app, self.headline(), self.stars(), self.attempt.score(), note)

    def result_rows(self) -> list[Node | None]:
        app, attempt, level = self.app, self.attempt, self.level
        so_far = _RUN_SO_FAR.format(score=self.carried + attempt.score())
        rows = [
            row(*self._figures(), gap=0),
            result_note(app, _RECORD) if self._is_record else None,
            result_note(app, so_far) if self.carried else None,
        ]
        following = self.routes.campaign.next_level(level)
        if following and following.lesson and following.chapter != level.chapter:
            words = _NEXT_CHAPTER.format(name=following.chapter, lesson=following.lesson)
            rows.append(result_note(app, words, 3))
        return rows

    def result(self) -> Json:
        mode = records.EASIEST_FIRST.index(self.run.level["mode"])
        return {"turns": self.moves_made(), "score": self.attempt.score(), "mode": mode}

    def result_words(self, result: Json) -> Words:
        return records.result_words(result)

    def result_rank(self, result: Json) -> tuple[int, ...]:
        """Fewer turns win, then the harder mode. Points compare only within a mode."""
        return -result.get("turns", 0), result.get("mode", 0), result.get("score", 0)

    def share_title(self, result: Json) -> Words:
        """The picture has the other figures."""
        if result is None:
            return super().share_title(result)
        level = self.title() if self.level.kind in ("level", "daily") else self.app.title
        return _CHALLENGE.format(level=level, turns=result["turns"])

    def share_art(self) -> Node:
        board = board_picture(self.attempt.board, self.skin)
        if self.outcome() != "won":
            return board
        return row(board, fit(column(*self._figures()), 230, size_of(board)[1], 2), gap=30)

    def _figures(self) -> list[Node]:
        attempt, theme = self.attempt, self.app.ui.theme
        return [
            hud.figure(theme, hud.TURNS, self.turns_text()),
            hud.figure(theme, hud.SECONDS, hud.seconds(attempt.clock)),
            hud.figure(theme, hud.SCORE, f"+{attempt.score()}"),
        ]
