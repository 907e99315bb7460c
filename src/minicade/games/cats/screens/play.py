"""The table: picking tiles, using props, and how a deal ends."""

from minicade.core.labels import BACK, DONE, NEXT_LEVEL, PLAY_AGAIN, SHARE, TRY_AGAIN
from minicade.core.layout import fit
from minicade.core.rules import Event, Outcome
from minicade.core.run import Run
from minicade.core.scene import Node, image
from minicade.core.text import Words
from minicade.kit.controls import Control
from minicade.kit.lessons import has_learnt, note_learnt
from minicade.kit.level import Level
from minicade.kit.play import PlayScreen

from .. import words
from ..rules.advice import helps, is_hopeless
from ..rules.deal import STORY_LEVELS
from ..rules.lessons import tile_to_point_at
from ..rules.table import PROPS, Prop, Table
from .board import Board
from .cat_box import cat_in_box
from .coach import SYMBOLS, coaching, suggested_prop
from .look import ink_on
from .result import result_headline, result_rows
from .routes import CatsRoutes
from .scenery import sky
from .tray import advice, progress_bar

_KEYS = {"undo": "z", "remove": "x", "shuffle": "c"}


class TableScreen(PlayScreen[Table]):
    routes: CatsRoutes
    music = "table"
    result_delay = 800

    def __init__(self, routes: CatsRoutes, level: Level, run: Run[Table]) -> None:
        super().__init__(routes, level, run)
        campaign = routes.campaign
        self._city = campaign.city(level)
        self._pack = campaign.pack(self._city)
        self._wins = campaign.progress.wins(self._city)
        self._board = Board(
            self, run, self._pack.elements_of(run.level, run.notes["code"]), self._pick
        )
        is_first = level.extra["level"] == 1 and not any(campaign.all_stars())
        self._teaching = level.kind == "draft" or (
            is_first and not has_learnt(self.app, "matching")
        )

    def subtitle(self) -> Words:
        return words.TILES_LEFT.format(count=self.run.state.tiles_left())

    def title_ink(self) -> str:
        return ink_on(self._city.colour)

    def backdrop(self) -> Node:
        stage, colour, silhouettes = self.app.stage, self._city.colour, self._pack.silhouettes
        ground = 40 if stage.wide else 176
        return self.memo.get("sky", stage, lambda: sky(stage, colour, silhouettes, ground))

    def above(self, width: float) -> list[Node | None]:
        return []

    def body(self, width: float, height: float) -> Node:
        pointed = tile_to_point_at(self.run.state) if self._teaching else None
        return self._board.view(width, height, pointed)

    def below(self, width: float) -> list[Node | None]:
        table = self.run.state
        said = coaching(self.app, table, self._teaching)
        left = table.tiles_left()

        def build() -> Node:
            if said:
                return advice(said[0], said[1], width)
            box = fit(cat_in_box(self._city, self._wins, still=True), 48, 48)
            return progress_bar(1 - left / len(table.kinds), width, image("mascot", 36, 36), box)

        return [self.memo.get("below", (said or left, width), build)]

    def controls(self) -> list[Control]:
        table, live = self.run.state, self.outcome() == "playing"
        suggested = suggested_prop(self.app, table)

        def prop_control(prop: Prop) -> Control:
            name, left = words.PROP_NAMES[prop], table.props[prop]
            tap = (lambda: self._use(prop)) if live and helps(table, prop) else None
            spoken = words.PROP_LABEL.format(prop=name, left=left)
            return Control(
                prop, SYMBOLS[prop], name, tap, [_KEYS[prop]], prop == suggested, str(left), spoken
            )

        restart = Control(
            "restart", "restart", words.RESTART, self.restart if live else None, ["r"]
        )
        share = Control("share", "share", SHARE, self.share)
        return [restart] + [prop_control(prop) for prop in PROPS] + [share]

    def feedback(self, event: Event) -> None:
        self._board.feedback(event)

    def outcome(self) -> Outcome:
        """A Shuffle that cannot help does not keep a game open."""
        return "lost" if is_hopeless(self.run.state) else self.run.outcome

    def stars(self) -> int:
        return self.run.state.stars()

    def on_finish(self) -> None:
        self.routes.campaign.end_attempt(self.level, self.run)
        super().on_finish()
        if self._teaching and self.outcome() == "won":
            note_learnt(self.app, "matching")

    def play_again(self) -> None:
        self.routes.campaign.end_attempt(self.level, self.run)
        super().play_again()

    def share(self) -> None:
        title = words.SHARE_TITLE.format(city=self._city.name)
        self.app.share(title, [self._city.id, self.run.notes["code"]])

    def headline(self) -> Words:
        return result_headline(self._city, self.level, self.outcome() == "won", self._found_cat())

    def result_rows(self) -> list[Node | None]:
        return result_rows(self.routes.campaign, self.level, self.run.state, self.is_new)

    def result_controls(self) -> list[Control]:
        leave = Control("leave", "back", BACK, self.go_back, ["Escape"])
        share = Control("share", "share", SHARE, self.share)
        if self.outcome() != "won":
            return [
                Control("onward", "", TRY_AGAIN, self.play_again, ["Enter"], True),
                leave,
                share,
            ]
        routes, city, number = self.routes, self._city, self.level.extra["level"]
        onward = Control("onward", "", DONE, self.go_back, ["Enter"], True)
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

    def _pick(self, tile: int) -> None:
        self._board.before_move(tile)
        self.play(["pick", tile])
        if tile in self.run.state.face_down and not has_learnt(self.app, "stacks"):
            note_learnt(self.app, "stacks")
        self._announce_dead_end()

    def _use(self, prop: Prop) -> None:
        self._board.before_move(None)
        self.play([prop])
        if not has_learnt(self.app, prop):
            note_learnt(self.app, prop)
        self._announce_dead_end()

    def _announce_dead_end(self) -> None:
        said = self.run.state.is_dead_end() and coaching(self.app, self.run.state, False)
        if said:
            self.app.effects.announce(said[0])
            self.app.effects.shake(5, delay=240)
            self.app.effects.vibrate(40)
