"""Births, deaths and new species, day by day, for the pond or for one cell."""

from minicade.core.layout import row
from minicade.core.scene import Node
from minicade.core.text import Text, Words
from minicade.kit.controls import Control

from ..routes import PondRoutes
from ..rules.grid import CELL_NAMES
from ..rules.history import Entry, entries
from ..session import PlaySession
from ..wording.names import CHRONICLE, DAY
from ..wording.progress import entry_text
from .drawing.creatures import medallion, species_art
from .drawing.look import CREAM, GOLD
from .drawing.parts import WAITING, card, card_list, heading, paging, prose, tabs
from .pages import SessionPage

_FILTERS = ("", "birth", "death", "species")
_TABS = [
    Text("All", "全部"),
    Text("Births", "出生"),
    Text("Deaths", "死亡"),
    Text("Species", "新物种"),
]
_INKS = {"birth": CREAM, "death": "#ffb3a0", "species": GOLD}
_ONE_CELL = Text("Cell {cell}", "{cell} 格")
_WHOLE = Text("Whole pond", "整片池塘")
_NOTHING = Text("Nothing of the kind has happened yet.", "还没有发生过这样的事。")
_DAYS_A_PAGE = 8


class ChronicleScreen(SessionPage):
    def __init__(self, routes: PondRoutes, session: PlaySession, cell: int | None = None) -> None:
        super().__init__(routes, session)
        self._cell, self._tab, self._page = cell, 0, 0
        self._days: list[tuple[int, list[Entry]]] = []

    def on_show(self) -> None:
        self.app.start_work(self.session.recall(), lambda _: self._choose(0))

    def _choose(self, tab: int) -> None:
        self._tab, self._page, self._days = tab, 0, []
        self.ready = len(self.session.mornings) > self.session.pond.days_played
        for picture in self.session.mornings:
            found = [one for one in entries(picture, self._cell) if _FILTERS[tab] in ("", one.what)]
            if found:
                self._days.insert(0, (picture.day, found))

    def _turn(self, page: int) -> None:
        self._page = page

    def _widen(self) -> None:
        self._cell = None
        self._choose(self._tab)

    def title(self) -> Words:
        return CHRONICLE

    def subtitle(self) -> Words:
        return _WHOLE if self._cell is None else _ONE_CELL.format(cell=CELL_NAMES[self._cell])

    def above(self, width: float) -> list[Node | None]:
        return [tabs(self.app, _TABS, self._tab, self._choose, width)]

    def controls(self) -> list[Control]:
        whole = [] if self._cell is None else [Control("whole", "map", _WHOLE, self._widen)]
        return whole + paging(self._page, len(self._days), _DAYS_A_PAGE, self._turn)

    def body(self, width: float, height: float) -> Node:
        key = f"list-{self._cell}-{self._tab}-{self._page}"
        return card_list(self.memo, key, self._cards, width, height) if self.ready else WAITING

    def _cards(self) -> list[Node]:
        cards = [
            card(heading(DAY.format(day=day)), *[_line(one) for one in found], gap=3)
            for day, found in self._days[self._page * _DAYS_A_PAGE :][:_DAYS_A_PAGE]
        ]
        return cards or [card(prose(_NOTHING))]


def _line(entry: Entry) -> Node:
    art = medallion(species_art(entry.species.kind, entry.species.traits), 15)
    return row(art, prose(entry_text(entry), 294, 2, _INKS[entry.what]), gap=10)
