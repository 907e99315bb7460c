"""A continent's cities as islands, joined by the route that the player has flown."""

from minicade.core.icons import STAR, icon
from minicade.core.labels import LOCKED_NAME
from minicade.core.layout import placed, row, scrolling, sized
from minicade.core.scene import Node, group, image, motion, path, rect, repeated, text
from minicade.core.text import Words

from .. import words
from ..world import City
from .cat_box import cat_in_box
from .look import GOLD, THEME, card, heading
from .page import CatsPage
from .routes import CatsRoutes
from .scenery import CLOUD, sea

_STEP = 176
_ASIDE = 70
_HOVER = repeated(motion(1400, "in_out", y=[0, -8, 0]), 2)


class JourneyScreen(CatsPage):
    def __init__(self, routes: CatsRoutes, city: City | None = None) -> None:
        super().__init__(routes)
        self._here = routes.current_city()
        self._shown = city or self._here

    def on_show(self) -> None:
        self.app.expect_package(self._shown.id)

    def title(self) -> Words:
        return self.world.continent_of(self._shown).name

    def subtitle(self) -> Words:
        found = [self.progress.has_cat(city) for city in self._cities()]
        return words.CATS_FOUND.format(found=sum(found), total=len(found))

    def title_ink(self) -> str:
        return "#10384f"

    def backdrop(self) -> Node:
        return self.memo.get("sea", self.app.stage, lambda: sea(self.app.stage))

    def below(self, width: float) -> list[Node | None]:
        """The ways to the continents before and after this one."""
        continents = self.world.continents
        at = continents.index(self.world.continent_of(self._shown))

        def button(step: int, symbol: str) -> Node | None:
            if not 0 <= at + step < len(continents):
                return None
            other = continents[at + step]

            def show() -> None:
                self.routes.go("levels", other.cities[0])

            key = "continent-" + other.id
            return self.app.ui.button(key, other.name, tap=show, w=width / 2 - 6, symbol=symbol)

        return [row(button(-1, "back"), button(1, "next"))] if len(continents) > 1 else []

    def body(self, width: float, height: float) -> Node:
        cities = self._cities()
        spots = [
            (_ASIDE if n % 2 else -_ASIDE, (n - (len(cities) - 1) / 2) * _STEP)
            for n in range(len(cities))
        ]
        nodes = [self._flight(city, spot) for city, spot in zip(cities[1:], spots)]
        nodes += [placed(self._island(city, x), x, y) for city, (x, y) in zip(cities, spots)]
        whole = sized(nodes, width, len(cities) * _STEP + 40)
        return scrolling(whole, width, height, spots[cities.index(self._shown)][1])

    def _cities(self) -> list[City]:
        return self.world.continent_of(self._shown).cities

    def _flight(self, to: City, start: tuple[float, float]) -> Node:
        (x, y), flown = start, self.progress.is_open(to)
        way = 1 if x < 0 else -1
        curve = f"M{x + way * 90} {y + 10}q{way * 120} 0 {way * 84} {_STEP - 70}"
        line = path(curve, stroke="#ffffff" if flown else "#ffffff80", line_width=4, dash=[2, 11])
        plane = image("plane", 50, 50, x=x + way * 170, y=y + 34, rotate=90 - way * 40)
        return group([line, plane if to is self._here else None])

    def _island(self, city: City, x: float) -> Node:
        is_open, stars = self.progress.is_open(city), self.progress.stars(city)
        way = 1 if x < 0 else -1
        face: list[Node | None] = [rect(220, 164), image("island", 232, 116, y=22)]
        if city.landmark:
            face.append(image(city.landmark, 92, 92, x=-way * 24, y=-22))
        if is_open:
            box = group([cat_in_box(city, self.progress.wins(city))], x=way * 46, y=-6, scale=0.52)
            star = path(STAR, scale=0.7, fill=GOLD, stroke="#d98a00", line_width=1.6)
            count = text(f"{sum(stars)}/{3 * len(stars)}", 13, fill=THEME.soft_ink)
            face += [box, _sign(city.name, star, count)]
        else:
            clouds = ((-50, 22, 1.5), (46, 16, 1.7), (0, 36, 1.6))
            face += [path(CLOUD, x=a, y=b, scale=size, fill="#f4fbffee") for a, b, size in clouds]
            face.append(_sign(city.name, icon("lock", THEME.soft_ink, size=16)))
        if city is self._here:
            face.append(group([image("mascot", 56, 56, play=_HOVER)], x=-way * 88, y=-34))
        label = city.name if is_open else LOCKED_NAME.format(name=city.name)
        return self.app.ui.tappable(
            "city-" + city.id, label, tap=lambda: self._enter(city), face=face
        )

    def _enter(self, city: City) -> None:
        before = self.world.neighbour(city, -1)
        if before and not self.progress.is_open(city):
            self.app.toast(words.FIND_FIRST.format(city=before.name))
        else:
            self.routes.visit("city", city)


def _sign(name: Words, *after: Node) -> Node:
    return placed(card(row(heading(name, 18, 104), *after, gap=4), 6), 0, 66)
