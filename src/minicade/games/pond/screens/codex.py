"""Every rule, open from the start, and the species found so far."""

from minicade.core.app import App
from minicade.core.icons import icon
from minicade.core.scene import Handler, Memo, Node, group, scroller, text
from minicade.core.screen import Screen
from minicade.core.stage import CENTRE
from minicade.core.text import Text, Words, join

from ..records import species_found
from ..rules.parameters import laws_for
from ..rules.species import KINDS, TRAITS
from ..rules.spores import SPORE_TABLE
from ..rules.state import Pond
from ..rules.terrain import TERRAIN_RULES
from ..wording import lore
from ..wording.names import CODEX, NAMES, kind_name, name_for
from .drawing.creatures import SPORE, badge, species_art
from .drawing.ground import ground_art
from .drawing.look import GOLD, INK, SAGE
from .drawing.paper import paper
from .drawing.parts import LEFT, card, heading, medallion, prose, shrunk

_TABS = [
    Text("Life", "生命"),
    Text("Land", "地形"),
    Text("Traits", "性状"),
    Text("Species", "物种"),
]
_SPORES = Text(
    "Its six neighbours decide what a spore becomes. The first match below wins.",
    "孢子长成什么，由周围六格决定。按下面的顺序，先满足的算数。",
)
_SURVIVAL = Text("Staying alive", "生存")
_LIMITS = Text(
    "Below {cold_limit}° or above {heat_limit}°, a plain creature may die. Mud is {mud_warmth}° "
    "warmer. Neighbours of one kind share their food, and dry air makes those far from water "
    "thirst. {mutation_chance} of offspring mutate.",
    "低于 {cold_limit}° 或高于 {heat_limit}° 时，普通生物可能死亡。泥比别处暖 {mud_warmth}°。"
    "同类相邻会分走食物；空气干燥时，离水远的生物会口渴。{mutation_chance} 的后代会突变。",
)
_SKIPPED = Text(
    "These rules skip any cell that holds something. Much water halves condensation, and little "
    "water halves evaporation.",
    "有东西的格子不受这些规则影响。水多时凝结减半，水少时蒸发减半。",
)
_CHANCE = Text("{chance} a day", "每天 {chance}")
_COST = Text("costs {energy} energy a day", "每天多耗 {energy} 能量")
_FOUND = Text("Species found: {count}", "已发现 {count} 个物种")
_MORE = Text("Older", "更早")
_NEWER = Text("Newer", "较新")
_PAGE = 30


class CodexScreen(Screen):
    def __init__(self, app: App, back: Handler, pond: Pond | None) -> None:
        super().__init__(app)
        self._back = back
        self._laws = laws_for({}) if pond is None else pond.laws
        self._tab = self._page = 0
        self._memo = Memo()

    def _choose(self, tab: int, page: int = 0) -> None:
        self._tab, self._page = tab, page

    def view(self) -> list[Node | None]:
        app = self.app
        return [
            paper(app),
            self._memo.get("list", (self._tab, self._page, app.stage), self._list),
            app.ui.top_bar(CODEX, self._back, INK),
            app.ui.choices("tab", _TABS, self._tab, CENTRE, app.stage.top + 88, self._choose, 366),
        ]

    def _list(self) -> Node:
        entries = [self._life, self._land, self._traits, self._species][self._tab]()
        cards, y = [], 4.0
        for height, content in entries:
            cards.append(card(height, content, y))
            y += height + 8
        stage, key = self.app.stage, f"list-{self._tab}-{self._page}"
        return scroller(cards, stage.top + 116, stage.bottom, y + 4, key)

    def _life(self) -> list[tuple[int, list[Node]]]:
        entries = [_entry(medallion(SPORE, 0, 0), NAMES["spore"], _SPORES, 84)]
        for kind, _ in SPORE_TABLE:
            about = lore.filled(lore.KIND_LORE[KINDS[kind]], self._laws)
            entries.append(
                _entry(medallion(species_art(kind, []), 0, 0), kind_name(kind), about, 98)
            )
        limits = prose(lore.filled(_LIMITS, self._laws), 72, lines=4)
        return entries + [(120, [heading(_SURVIVAL, 22), limits])]

    def _land(self) -> list[tuple[int, list[Node]]]:
        entries = [(68, [prose(_SKIPPED, 34, lines=3)])]
        for rule in TERRAIN_RULES:
            change = [
                shrunk(ground_art(rule.before), -10, -15, 0.55),
                shrunk(ground_art(rule.after), 10, 15, 0.55),
                icon("M-7-8V0Q-7 6 0 6H6M2 2 6 6 2 10", SAGE, -16, 12, 15),
            ]
            chance = _CHANCE.format(chance=lore.plain_value(rule.name + "_chance", self._laws))
            about = lore.why(rule.name, self._laws)
            entries.append(_entry(group(change), lore.RULE_TITLES[rule.name], about, 78, chance))
        return entries

    def _traits(self) -> list[tuple[int, list[Node]]]:
        return [
            _entry(
                badge(trait, radius=19),
                NAMES[trait],
                lore.filled(lore.TRAIT_LORE[trait], self._laws),
                70,
                _COST.format(energy=lore.plain_value(trait + "_upkeep", self._laws)),
            )
            for trait in TRAITS
        ]

    def _species(self) -> list[tuple[int, list[Node]]]:
        found, page, ui = species_found(self.app.saves), self._page, self.app.ui
        found.reverse()
        header = [heading(_FOUND.format(count=len(found)), 30, width=220)]
        if len(found) > _PAGE:
            newer = (lambda: self._choose(self._tab, page - 1)) if page else None
            more = (page + 1) * _PAGE < len(found)
            older = (lambda: self._choose(self._tab, page + 1)) if more else None
            header.append(ui.icon_button("newer", "back", _NEWER, 100, 30, newer))
            header.append(ui.icon_button("older", "next", _MORE, 151, 30, older))
        entries = [(60, header)]
        for kind, traits in found[page * _PAGE : (page + 1) * _PAGE]:
            about: list[Words] = [NAMES[name] for name in [KINDS[kind]] + traits]
            art = medallion(species_art(kind, traits), 0, 0, 25)
            entries.append(_entry(art, name_for(kind, traits), join(" · ", about), 64))
        return entries


def _entry(
    art: Node, title: Words, about: Words, height: int, aside: Words | None = None
) -> tuple[int, list[Node]]:
    content = [
        shrunk(art, LEFT + 22, height / 2, 1),
        heading(title, 20, LEFT + 58, 276 if aside is None else 120),
        prose(about, 13 + height / 2, LEFT + 58, 280, (height - 30) // 17),
    ]
    if aside is not None:
        content.append(text(aside, 12, x=-LEFT, y=20, align="right", width=150, fill=GOLD))
    return height, content
