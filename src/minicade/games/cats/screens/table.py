"""The table: picking tiles and using props. `TableScreen` adds how a deal ends."""

from minicade.core.labels import SHARE
from minicade.core.layout import fit
from minicade.core.rules import Event, Move, Outcome
from minicade.core.run import Run
from minicade.core.scene import Node, image
from minicade.core.text import Words, listing
from minicade.core.theme import ink_on
from minicade.kit.controls import Control
from minicade.kit.lessons import has_learnt, note_learnt
from minicade.kit.level import Level
from minicade.kit.play import PlayScreen

from .. import words
from ..rules.advice import is_hopeless, would_help
from ..rules.lessons import tile_to_point_at
from ..rules.table import PROPS, Prop, Table
from .board import Board
from .cat_box import cat_in_box
from .coach import SYMBOLS, coaching, suggested_prop
from .look import THEME
from .routes import CatsRoutes
from .scenery import sky
from .tiles import FLIGHT_MS
from .tray import advice, progress_bar

_KEYS = {"undo": "z", "remove": "x", "shuffle": "c"}


class TableFrame(PlayScreen[Table]):
    routes: CatsRoutes
    music = "table"
    reward_names = words.REWARDS

    def __init__(self, routes: CatsRoutes, level: Level, run: Run[Table]) -> None:
        super().__init__(routes, level, run)
        campaign = routes.campaign
        self._city = campaign.city(level)
        self._pack = campaign.pack(self._city)
        self._wins = campaign.progress.wins(self._city)
        self._elements = self._pack.elements_of(run.level, run.notes["code"])
        self._board = Board(self, run, self._elements, lambda tile: self.play(["pick", tile]))
        is_first = level.extra["level"] == 1 and not any(campaign.all_stars())
        self._teaching = level.kind == "draft" or (
            is_first and not has_learnt(self.app, "matching")
        )

    def subtitle(self) -> Words:
        left = words.TILES_LEFT.format(count=self.run.state.tiles_left())
        return listing(left, super().subtitle() if self.challenge else None)

    def title_ink(self) -> str:
        return ink_on(self._city.colour, THEME.ink)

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
        live, suggested = self.outcome() == "playing", suggested_prop(self.app, self.run.state)
        restart = Control(
            "restart", "restart", words.RESTART, self.restart if live else None, ["r"]
        )
        share = Control("share", "share", SHARE, None if self.level.kind == "draft" else self.share)
        return [restart] + [self._prop(prop, live, prop == suggested) for prop in PROPS] + [share]

    def _prop(self, prop: Prop, live: bool, suggested: bool) -> Control:
        """A prop that is spent offers a video for one more, if that would help."""
        table, name = self.run.state, words.PROP_NAMES[prop]
        left, useful = table.props[prop], live and would_help(table, prop)
        offer = self.reward_offer(["more", prop]) if useful and not left else None
        watch = offer and offer.tap
        if watch:
            ask = words.ASK_VIDEO.format(prop=name)
            return Control(
                prop,
                "video",
                name,
                lambda: self.app.confirm(ask, words.WATCH, watch),
                badge="+1",
                spoken=ask,
            )
        tap = (lambda: self.play([prop])) if useful and left else None
        return Control(
            prop,
            SYMBOLS[prop],
            name,
            tap,
            keys=[_KEYS[prop]],
            primary=suggested,
            badge=str(left),
            spoken=words.PROP_LABEL.format(prop=name, left=left),
        )

    def apply(self, move: Move) -> list[Event]:
        table, app = self.run.state, self.app
        tile = move[1] if move[0] == "pick" else None
        self._board.before_move(tile)
        events = super().apply(move)
        lesson = "stacks" if tile in table.face_down else move[0]
        if lesson in PROPS + ("stacks",) and not has_learnt(app, lesson):
            note_learnt(app, lesson)
        said = table.is_dead_end() and coaching(app, table, False)
        if said:
            app.effects.announce(said[0])
            app.effects.shake(5, delay=FLIGHT_MS)
            app.effects.vibrate(40)
        return events

    def feedback(self, event: Event) -> None:
        self._board.feedback(event)

    def outcome(self) -> Outcome:
        """A Shuffle that cannot help does not keep a game open."""
        return "lost" if is_hopeless(self.run.state) else self.run.outcome

    def stars(self) -> int:
        return self.run.state.stars()
