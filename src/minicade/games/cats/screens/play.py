"""The table: picking tiles, using props, and the feedback for each."""

from __future__ import annotations

from typing import TYPE_CHECKING

from minicade.core.labels import SHARE
from minicade.core.rules import Event, Move
from minicade.core.run import Run
from minicade.core.scene import Handler, Node, group
from minicade.core.text import Words

from .. import words
from ..atlas import City
from ..rules.events import Matched, Picked, Refused, Removed, Shuffled, Undone
from ..rules.table import PROPS, TRIPLE, Prop, Table
from ..tutor import tile_to_point_at
from . import furniture
from .city_page import CityPage
from .table_layout import TableLayout, tray_order
from .tiles import FLIGHT_MS, Tiles

if TYPE_CHECKING:
    from ..trip import Trip

_RESULT_AFTER_MS = 800
_SYMBOLS = {"undo": "undo", "remove": "lift", "shuffle": "shuffle"}
_SPARKS = ("#ffd45c", "#ffffff", "#ff9f43")


class PlayScreen(CityPage):
    def __init__(self, trip: Trip, city: City, run: Run[Table]) -> None:
        super().__init__(trip, city)
        self._run = run
        self._table = run.state
        self._layout = TableLayout(self.app.stage, run.level)
        self._tiles = Tiles(self.pack, run.level, self._pick)
        self._tiles.deal(self._table)
        self._has_cat = self.progress.has_cat(city)
        self._teaching = trip.is_first_game(run)
        self._last_match: Words | None = None
        self._ended_at: int | None = None
        self._first_win = False

    def view(self) -> list[Node | None]:
        stage, table, memo = self.app.stage, self._table, self.memo
        if self._layout.stage is not stage:
            self._layout = TableLayout(stage, self._run.level)
        layout, stuck = self._layout, table.is_dead_end()
        left, total = table.tiles_left(), len(table.kinds)
        props = (stage, stuck, [(table.props[prop], self._usable(prop)) for prop in PROPS])
        return [
            self.skyline(ground=168),
            memo.get(
                "bar",
                stage,
                lambda: self.top_bar(self.trip.title(self.city, self._run), self._leave),
            ),
            furniture.progress_bar(self.city, self._has_cat, left, total, stage.top + 84),
            furniture.tray(layout, [self._name(tile) for tile in tray_order(table, table.tray)]),
            furniture.bypass_shelf(layout) if table.bypass else None,
            self._tiles.view(table, layout),
            self._caption(stuck),
            self._paw(),
            memo.get("actions", props + (self._run.ended,), lambda: self._actions(stuck)),
        ]

    def wake_at(self) -> int | None:
        return None if self._ended_at is None else self._ended_at + _RESULT_AFTER_MS

    def on_wake(self) -> None:
        self.trip.show_result(self.city, self._run, self._first_win)

    def _pick(self, tile: int) -> None:
        self._tiles.settle([tile])
        self._play(["pick", tile])

    def _use(self, prop: Prop) -> None:
        self._tiles.settle([])
        self._last_match = None
        self._play([prop])

    def _play(self, move: Move) -> None:
        if self._run.ended:
            return
        tray = list(self._table.tray)
        for event in self._run.play(move):
            self._feedback(event, tray)
        if self._run.outcome != "playing":
            self._ended_at = self.app.clock
            self._first_win = self.trip.finish(self.city, self._run)
        elif self._table.is_dead_end():
            self.app.effects.announce(words.DEAD_END)
            self.app.effects.vibrate(40)

    def _feedback(self, event: Event, tray_before: list[int]) -> None:
        effects, tiles = self.app.effects, self._tiles
        if isinstance(event, Picked):
            effects.sound("pick")
        elif isinstance(event, Matched):
            tray = tray_before + [event.tiles[-1]]
            x, y, _ = tiles.clear(self._table, self._layout, tray, event.tiles)
            self._last_match = words.MATCHED.format(name=self._name(event.tiles[0]))
            effects.announce(self._last_match)
            effects.sound("match", FLIGHT_MS)
            effects.vibrate(delay=FLIGHT_MS)
            effects.particles(x, y, _SPARKS, 16, shape="star", ms=650, delay=FLIGHT_MS + 90)
        elif isinstance(event, Refused) and event.tile is not None:
            tiles.wobble(event.tile)
            self.app.toast(words.TRAY_FULL)
        elif isinstance(event, Undone):
            effects.sound("undo")
        elif isinstance(event, Removed):
            effects.sound("remove")
        elif isinstance(event, Shuffled):
            tiles.flip(self._table, self._layout)
            effects.sound("shuffle")

    def _name(self, tile: int) -> Words:
        return self._tiles.elements[self._table.kinds[tile]].name

    def _matches(self) -> int:
        return (len(self._table.kinds) - self._table.tiles_left()) // TRIPLE

    def _caption(self, stuck: bool) -> Node | None:
        y = self._layout.bypass_y + (-52 if self._table.bypass else 4)
        if stuck and not self._run.ended:
            return furniture.caption(words.DEAD_END, y, "stuck")
        if self._table.bypass:
            return None
        if self._teaching and self._matches() < len(words.LESSONS):
            return furniture.caption(words.LESSONS[self._matches()], y, f"lesson-{self._matches()}")
        if self._last_match is None:
            return None
        return furniture.passing_caption(self._last_match, y, str(self._matches()))

    def _paw(self) -> Node | None:
        tile = tile_to_point_at(self._table) if self._teaching and self._matches() < 2 else None
        if tile is None:
            return None
        return furniture.pointing_paw(self._layout.board[tile])

    def _usable(self, prop: Prop) -> bool:
        return self._table.can_use(prop) and not self._run.ended

    def _actions(self, stuck: bool) -> Node:
        ui, y = self.app.ui, self._layout.props_y

        def use(prop: Prop) -> Handler | None:
            return (lambda: self._use(prop)) if self._usable(prop) else None

        def share() -> None:
            self.trip.share(self.city, self._run)

        restart = None if self._run.ended else self._restart
        buttons = [furniture.action(ui, "restart", "restart", words.RESTART, 45, y, restart)]
        for place, prop in enumerate(PROPS):
            name, left, x = words.PROP_NAMES[prop], self._table.props[prop], 120 + 75 * place
            buttons.append(
                furniture.action(ui, prop, _SYMBOLS[prop], name, x, y, use(prop), left, stuck)
            )
        buttons.append(furniture.action(ui, "share", "share", SHARE, 345, y, share))
        return group(buttons, key="actions")

    def _restart(self) -> None:
        def restart() -> None:
            self.trip.finish(self.city, self._run)
            self.trip.play_again(self.city, self._run)

        if self._run.log and not self._table.is_dead_end():
            self.app.confirm(words.ASK_RESTART, words.RESTART, restart)
        else:
            restart()

    def _leave(self) -> None:
        self.trip.leave(self.city, self._run)
