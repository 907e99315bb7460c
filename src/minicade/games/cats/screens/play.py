"""How a deal ends: what is recorded, where to go next, and what is shared."""

from dataclasses import replace

from minicade.core.labels import BACK, DONE, NEXT_LEVEL, PLAY_AGAIN, SHARE, TRY_AGAIN
from minicade.core.layout import fit
from minicade.core.rules import Json, Move
from minicade.core.scene import Node, group
from minicade.core.share_card import share_card
from minicade.core.text import Words
from minicade.kit.controls import Control, primary_control
from minicade.kit.lessons import note_learnt
from minicade.kit.result import big_stars

from .. import words
from ..rules.advice import BEST_FIRST, would_help
from ..rules.deal import STORY_LEVELS
from ..rules.table import PROPS, REVIVE
from .board import pile_picture
from .look import THEME
from .result import result_headline, result_rows
from .scenery import skyline
from .table import TableFrame


class TableScreen(TableFrame):
    result_delay = 800

    def on_finish(self) -> None:
        self.routes.campaign.end_attempt(self.level, self.run)
        super().on_finish()
        if self._teaching and self.outcome() == "won":
            note_learnt(self.app, "matching")

    def play_again(self) -> None:
        self.routes.campaign.end_attempt(self.level, self.run)
        super().play_again()

    def helps_used(self) -> int:
        return super().helps_used() + sum([self.run.state.uses(prop) for prop in PROPS])

    def result(self) -> Json:
        """Every win takes as many picks, so only stars tell two apart."""
        return {"stars": self.stars()}

    def share_picture(self, result: Json) -> Node:
        pile = pile_picture(self.run, self._elements)
        stars = result and fit(big_stars(self.app, self.stars()), 140, 50)
        clear = replace(THEME, ground="#00000000")
        return group(
            [
                skyline(self._city.colour, self._pack.silhouettes, 500, 400, 96),
                share_card(clear, pile, self.share_title(result), self.app.title, stars),
            ]
        )

    def continue_offer(self) -> Control | None:
        """The revive, and after that one more of a prop that would help."""
        more: list[Move] = [["more", p] for p in BEST_FIRST if would_help(self.run.state, p)]
        offers = [self.reward_offer(move) for move in [[REVIVE]] + more]
        return next((offer for offer in offers if offer), None)

    def headline(self) -> Words:
        return result_headline(self._city, self.level, self.outcome() == "won", self._found_cat())

    def result_rows(self) -> list[Node | None]:
        return result_rows(self.routes.campaign, self.level, self.run.state, self.is_new)

    def result_controls(self) -> list[Control]:
        leave = Control("leave", "back", BACK, self.go_back, ["Escape"])
        share = Control("share", "share", SHARE, self.share)
        if self.outcome() != "won":
            return [primary_control("onward", TRY_AGAIN, self.play_again), leave, share]
        routes, city, number = self.routes, self._city, self.level.extra["level"]
        onward = primary_control("onward", DONE, self.go_back)
        if self.level.kind == "draft":
            onward.label, onward.tap = words.SET_OFF, lambda: routes.play(routes.campaign.levels[0])
            return [onward]
        if self._found_cat():
            onward.label, onward.tap = words.SEE_POSTCARD, lambda: routes.go("postcard", city, True)
        elif 0 < number < len(city.level_ids):
            onward.label = words.TRY_CHALLENGE if number == STORY_LEVELS else NEXT_LEVEL
            onward.tap = lambda: routes.play(routes.campaign.level(city, number + 1))
        return [onward, leave, Control("other", "restart", PLAY_AGAIN, self.play_again), share]

    def _found_cat(self) -> bool:
        return self._wins < STORY_LEVELS == self.routes.campaign.progress.wins(self._city)
