"""Every rule, open from the start, and the species found so far."""

from minicade.core.layout import column, row
from minicade.core.scene import Node, text
from minicade.core.text import Text, Words, listing
from minicade.kit.controls import Control

from ..records import species_found
from ..routes import PondRoutes
from ..rules.life_cycle import SPORE_TABLE
from ..rules.parameters import laws_for
from ..rules.species import KINDS, TRAITS
from ..rules.terrain import TERRAIN_RULES
from ..session import PlaySession
from ..wording import lore
from ..wording.names import CODEX, NAMES, kind_name, name_for
from .drawing.creatures import SPORE, medallion, species_icon
from .drawing.ground import swatch
from .drawing.look import GOLD, SAGE
from .drawing.parts import card, card_list, heading, paging, prose, tabs
from .pages import PondPage

_TABS = [
    Text("Life", "生命"),
    Text("Land", "地形"),
    Text("Traits", "性状"),
    Text("Species", "物种"),
]
_SURVIVAL = Text("Staying alive", "生存")
_CHANCE = Text("{chance} a day", "每天 {chance}")
_COST = Text("costs {energy} energy a day", "每天多耗 {energy} 能量")
_FOUND = Text("Species found: {count}", "已发现 {count} 个物种")
_PAGE = 30


class CodexScreen(PondPage):
    def __init__(self, routes: PondRoutes, session: PlaySession | None = None) -> None:
        super().__init__(routes)
        self._session, self.holds_run = session, session is not None
        self._laws = laws_for({}) if session is None else session.pond.laws
        self._found = species_found(self.app.saves)
        self._tab = self._page = 0

    def _choose(self, tab: int, page: int = 0) -> None:
        self._tab, self._page = tab, page

    def _about(self, section: str, name: str) -> Text:
        return lore.look_up(self.app.content["codex"], section, name, self._laws)

    def title(self) -> Words:
        return CODEX

    def go_back(self) -> None:
        if self._session is None:
            super().go_back()
        else:
            self.routes.resume(self._session.run)

    def above(self, width: float) -> list[Node | None]:
        return [tabs(self.app, _TABS, self._tab, self._choose, width)]

    def controls(self) -> list[Control]:
        count = len(self._found) if self._tab == 3 else 0
        return paging(self._page, count, _PAGE, lambda page: self._choose(3, page))

    def body(self, width: float, height: float) -> Node:
        key = f"list-{self._tab}-{self._page}"
        cards = [self._life, self._land, self._traits, self._species][self._tab]
        return card_list(self.memo, key, cards, width, height)

    def _life(self) -> list[Node]:
        cards = [_entry(medallion(SPORE, 25), NAMES["spore"], self._about("notes", "spores"), 3)]
        for kind, _ in SPORE_TABLE:
            about = self._about("kinds", KINDS[kind])
            cards.append(_entry(species_icon(kind, []), kind_name(kind), about, 3))
        return cards + [card(heading(_SURVIVAL), prose(self._about("notes", "survival"), lines=4))]

    def _land(self) -> list[Node]:
        cards = [card(prose(self._about("notes", "terrain"), lines=3))]
        for rule in TERRAIN_RULES:
            arrow = text("↓", 11, fill=SAGE)
            art = column(swatch(rule.before), arrow, swatch(rule.after), gap=0, width=50)
            chance = _CHANCE.format(chance=lore.plain_value(rule.name + "_chance", self._laws))
            title, about = self._about("ruleTitles", rule.name), self._about("causes", rule.name)
            cards.append(_entry(art, title, about, 2, chance))
        return cards

    def _traits(self) -> list[Node]:
        cards = []
        for place, trait in enumerate(TRAITS):
            cost = _COST.format(energy=lore.plain_value(trait + "_upkeep", self._laws))
            about = self._about("traits", trait)
            cards.append(_entry(species_icon(place % 2, [trait]), NAMES[trait], about, 2, cost))
        return cards

    def _species(self) -> list[Node]:
        cards = [card(heading(_FOUND.format(count=len(self._found))))]
        for kind, traits in self._found[self._page * _PAGE :][:_PAGE]:
            about = listing(*[NAMES[name] for name in [KINDS[kind]] + traits])
            cards.append(_entry(species_icon(kind, traits), name_for(kind, traits), about, 1))
        return cards


def _entry(art: Node, title: Words, about: Words, lines: int, aside: Words = "") -> Node:
    note = text(aside, 12, align="right", width=150, fill=GOLD) if aside else None
    top = row(heading(title, 122 if aside else 272), note, gap=0)
    return card(row(art, column(top, prose(about, 272, lines), gap=0)))
