"""A fridge door, with a row of magnets from every city."""

from minicade.core.layout import column, grid, placed, scrolling, size_of, sized
from minicade.core.rules import Json
from minicade.core.scene import Node, circle, group, image, linear, motion, rect, text
from minicade.core.text import Words

from .. import words
from ..world import City, Element
from .look import THEME, TILE, heading, magnet, note
from .page import CatsPage
from .routes import CatsRoutes

_WIDTH = 366
_STEEL = "#8fb9b6"


class FridgeScreen(CatsPage):
    def __init__(self, routes: CatsRoutes) -> None:
        super().__init__(routes)
        self._earned = {city.id: self.progress.magnets(city) for city in self.world.cities}
        self._failed = False
        self._nudged: tuple[str, int] = ("", 0)  # the element last tapped, and how many taps

    def on_show(self) -> None:
        self._failed = False
        for city in self.world.cities:
            if self._earned[city.id]:
                self.app.load_package(city.id, lambda data: None, self._fail)

    def title(self) -> Words:
        return words.FRIDGE

    def subtitle(self) -> Words:
        earned = sum([len(magnets) for magnets in self._earned.values()])
        total = sum([city.elements for city in self.world.cities])
        return words.MAGNETS.format(earned=earned, total=total)

    def backdrop(self) -> Node:
        return self.app.ui.backdrop("#ffe3b8")

    def below(self, width: float) -> list[Node | None]:
        retry = self.app.ui.button("retry", words.RETRY, tap=self.on_show, w=min(width, 240))
        return [retry] if self._failed else []

    def body(self, width: float, height: float) -> Node:
        reached = [city for city in self.world.cities if self._is_near(city)]
        freezer, door = self._freezer(), column(*[self._city(city) for city in reached], gap=18)
        rest = height - size_of(freezer)[1] - 72
        doors = column(_door(freezer, 0), _door(door, rest - 40), gap=8)
        return scrolling(sized([doors], width, size_of(doors)[1] + 16), width, height)

    def _is_near(self, city: City) -> bool:
        """The door keeps room for the cities that are open, and for the next one."""
        return self.progress.is_open(city) or self.progress.is_open(
            self.world.neighbour(city, -1) or city
        )

    def _freezer(self) -> Node:
        """It holds a snapshot of each cat that is found."""
        photos = [
            group(_photo(city), rotate=number * 7 % 13 - 6).on(city.cat_name)
            for number, city in enumerate(self.world.cities)
            if self.progress.has_cat(city)
        ]
        paper = [rect(230, 76, fill="#fff3a6"), note(words.FRIDGE_NOTE, 206, lines=3)]
        pin = circle(7, y=-38, fill=THEME.accent)
        return grid(photos, columns=3) if photos else group(paper + [pin], rotate=-3)

    def _city(self, city: City) -> Node:
        loaded = city.id in self.app.packages
        elements = self.routes.campaign.pack(city).elements if loaded else []
        cells = [
            self._magnet(elements[n]) if loaded and n in self._earned[city.id] else _empty_place()
            for n in range(city.elements)
        ]
        return column(heading(city.name, 19, 280, "#3d6866"), grid(cells, columns=5, gap=2), gap=6)

    def _magnet(self, element: Element) -> Node:
        def nudge() -> None:
            self._nudged = (element.id, self._nudged[1] + 1)
            self.app.toast(element.name)

        node = self.app.ui.tappable(
            "magnet-" + element.id, element.name, tap=nudge, face=[magnet(element)]
        )
        if self._nudged[0] == element.id:
            node.props["play"] = [motion(420, token=self._nudged[1], rotate=[0, -14, 10, -5, 0])]
        return node

    def _fail(self, reason: Json) -> None:
        self._failed = True


def _door(content: Node, least: float) -> Node:
    height = max(least, size_of(content)[1]) + 40
    enamel = linear(-_WIDTH / 2, 0, _WIDTH / 2, 0, "#e6f8f3", "#c9ece4", "#b7e2da")
    handle = min(110, height / 2)
    parts = [
        rect(_WIDTH, height, radius=28, fill=enamel, stroke=_STEEL, line_width=2.5),
        rect(
            12, handle, x=-164, y=30 + (handle - height) / 2, radius=6, fill="#fff", stroke=_STEEL
        ),
        placed(content, 12, 20 + (size_of(content)[1] - height) / 2),
    ]
    return sized(parts, _WIDTH, height)


def _photo(city: City) -> list[Node]:
    return [
        rect(84, 96, fill="#ffffff", stroke=_STEEL, line_width=1),
        rect(72, 68, y=-8, fill=city.colour),
        image(city.cat_file, 64, 64, y=-7),
        text(city.cat_name, 12, y=37, width=76, fill=THEME.ink, silent=True),
        circle(6, y=-47, fill=THEME.accent),
    ]


def _empty_place() -> Node:
    return sized([circle(19, stroke=_STEEL, line_width=1.5, dash=[3, 6])], TILE, TILE)
