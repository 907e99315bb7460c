"""A continent's cities, in the order in which they open."""

from __future__ import annotations

from typing import TYPE_CHECKING

from minicade.core.icons import STAR, icon
from minicade.core.scene import Node, path, scroller, text
from minicade.core.stage import CENTRE

from .. import words
from ..atlas import LEVELS, City, Continent
from ..look import THEME, card, ink_on, portrait
from .page import Page

if TYPE_CHECKING:
    from ..trip import Trip

_ROW = 108


class CitiesScreen(Page):
    def __init__(self, trip: Trip, continent: Continent) -> None:
        super().__init__(trip)
        self._continent = continent

    def on_show(self) -> None:
        for city in self._continent.cities:
            self.app.expect_package(city.id)

    def view(self) -> list[Node | None]:
        stage, continent = self.app.stage, self._continent
        rows = [self._row(city, place) for place, city in enumerate(continent.cities)]
        return [
            self.sky(continent.colour, self.app.content["skyline"]),
            self.app.ui.top_bar(continent.name, self.trip.home, ink_on(continent.colour)),
            scroller(rows, stage.top + 72, stage.height, _ROW * len(rows) + 40),
        ]

    def _row(self, city: City, place: int) -> Node:
        is_open, before = self.progress.is_open(city), city.neighbour(-1)
        note = city.tagline if is_open or not before else words.FIND_FIRST.format(city=before.name)
        ink = THEME.ink if is_open else THEME.soft_ink
        face = [
            card(346, _ROW - 16),
            portrait(city, self.progress.has_cat(city), 36, -126),
            text(city.name, 21, x=-76, y=-15, align="left", width=170, bold=True, fill=ink),
            text(note, 14, x=-76, y=16, align="left", width=178, fill=THEME.soft_ink),
        ]
        if is_open:
            stars = f"{sum(self.progress.stars(city))}/{3 * LEVELS}"
            face.append(path(STAR, x=136, y=-11, fill="#ffc531", stroke="#d98a00", line_width=1.6))
            face.append(text(stars, 14, x=136, y=17, bold=True, fill=THEME.soft_ink))
        else:
            face.append(icon("lock", THEME.soft_ink, 136, size=26))

        def visit() -> None:
            if is_open:
                self.trip.levels(city)
            else:
                self.app.toast(note)

        label = city.name if is_open else words.LOCKED.format(name=city.name)
        y = (place + 0.5) * _ROW
        return self.app.ui.tappable("city-" + city.id, label, CENTRE, y, visit, face)
