"""The pile and the tray, and the sounds and sparks of what happens on them."""

from collections.abc import Callable

from minicade.core.layout import sized
from minicade.core.rules import Event
from minicade.core.run import Run
from minicade.core.scene import Node, group, motion, text
from minicade.core.text import Words
from minicade.kit.lessons import pointer
from minicade.kit.page import Page

from .. import words
from ..rules.events import Matched, Picked, Refused, Removed, Rewarded, Shuffled, Undone
from ..rules.table import REVIVE, Table
from ..world import Element
from .look import THEME, lettering
from .table_layout import TableLayout, tray_order
from .tiles import FLIGHT_MS, Tiles
from .tray import CROWDED, shelf, tray

_CHAIN_MS = 3500  # a triple that comes this soon after the last one continues a chain
_CHAIN_SEMITONES = (0, 2, 4, 7, 9, 12)
_SPARKS = ("#ffd45c", "#ffffff", "#ff9f43", "#ff8fb3", "#7fe0ff", "#a6f08f")
_FLOAT = motion(1300, "linear", FLIGHT_MS, essential=True, alpha=[0, 1, 1, 1, 1, 1, 0])
_RISE = motion(400, "back", FLIGHT_MS, scale=[0.4, 1])


def pile_picture(run: Run[Table], elements: list[Element]) -> Node:
    """The pile as it was dealt, which gives no solution away."""
    tiles = Tiles(run.rules.start(run.level), elements, lambda tile: None)
    return sized([tiles.view(TableLayout(run.level, 440, 300, True, False))], 440, 300)


class Board:
    def __init__(
        self, page: Page, run: Run[Table], elements: list[Element], pick: Callable[[int], object]
    ) -> None:
        self._page, self._level, self._table = page, run.level, run.state
        self._tiles = Tiles(run.state, elements, pick)
        self._tiles.deal()
        self._room: tuple[float, float, bool, bool] | None = None
        self._tray_before: list[int] = []
        self._matched: Words | None = None
        self._chain = 0
        self._chain_until = 0

    def view(self, width: float, height: float, pointed: int | None) -> Node:
        table = self._table
        has_shelf = table.uses("remove") > 0 or REVIVE in table.rewards
        room = (width, height, self._page.app.stage.zoom > 1, has_shelf)
        if room != self._room:
            self._room, self._layout = room, TableLayout(self._level, *room)
        layout = self._layout
        names = [self._tiles.element(tile).name for tile in tray_order(table, table.tray)]
        parts = [
            tray(layout, names, self._page.memo),
            shelf(layout, len(table.bypass)) if table.bypass else None,
            self._tiles.view(layout),
            self._cheer(),
            None if pointed is None else pointer(*layout.board[pointed][:2]),
        ]
        return group(parts, key="table")

    def before_move(self, tile: int | None) -> None:
        self._tray_before = list(self._table.tray)
        self._tiles.settle(tile)

    def feedback(self, event: Event) -> None:
        app = self._page.app
        if isinstance(event, Picked):
            app.effects.sound("pick")
            if len(self._table.tray) >= CROWDED > len(self._tray_before):
                app.effects.sound("warn", FLIGHT_MS)
                app.effects.announce(words.ONE_SLOT)
        elif isinstance(event, Matched):
            self._match(event.tiles)
        elif isinstance(event, Refused) and event.tile is not None:
            self._tiles.wobble(event.tile)
            app.effects.sound("warn")
            app.effects.announce(words.TRAY_FULL)
        elif isinstance(event, Undone):
            self._matched, self._chain_until = None, 0
            app.effects.sound("undo")
        elif isinstance(event, Removed):
            app.effects.sound("remove")
        elif isinstance(event, Rewarded):
            app.effects.sound("match", pitch=1.5)
        elif isinstance(event, Shuffled):
            self._tiles.flip(self._layout)
            app.effects.sound("shuffle")

    def _match(self, triple: list[int]) -> None:
        """Each link of a chain sounds higher and throws more sparks."""
        app, effects = self._page.app, self._page.app.effects
        self._chain = self._chain + 1 if app.clock < self._chain_until else 1
        self._chain_until = app.clock + _CHAIN_MS
        self._matched = self._tiles.element(triple[0]).name
        link = min(self._chain, len(_CHAIN_SEMITONES)) - 1
        order = tray_order(self._table, self._tray_before + triple[-1:])
        x, y = self._page.to_stage(*self._tiles.clear(self._layout, triple, order)[:2])
        effects.announce(words.MATCHED.format(name=self._matched))
        effects.sound("match", FLIGHT_MS, pitch=2 ** (_CHAIN_SEMITONES[link] / 12))
        effects.vibrate(delay=FLIGHT_MS)
        effects.particles(
            x,
            y,
            _SPARKS[: 2 + link],
            count=12 + 6 * link,
            speed=220 + 40 * link,
            size=5 + link / 2,
            shape="star",
            ms=650 + 60 * link,
            delay=FLIGHT_MS + 90,
        )

    def _cheer(self) -> Node | None:
        """The name of what was cleared, or the length of a chain. It fades by itself."""
        if self._matched is None:
            return None
        if self._chain > 1:
            shown = lettering(
                words.CHAIN.format(count=self._chain), 22 + 2 * min(self._chain, 6), 200
            )
        else:
            shown = text(self._matched, 18, width=200, bold=True, fill="#ffffff", stroke=THEME.ink)
            shown.props["line_width"] = 5
        key = f"cheer-{self._chain_until}"
        return group(
            [shown],
            key=key,
            y=self._layout.board_bottom - 16,
            alpha=0,
            play=[_FLOAT, _RISE],
            silent=True,
        )
