"""A screen about one city, whose package is loaded."""

from __future__ import annotations

from typing import TYPE_CHECKING

from minicade.core.scene import Handler, Node, group, text
from minicade.core.text import Words

from ..atlas import City
from ..look import THEME, TILE, ink_on, tile_face
from .page import Page

if TYPE_CHECKING:
    from ..trip import Trip


class CityPage(Page):
    def __init__(self, trip: Trip, city: City) -> None:
        super().__init__(trip)
        self.city = city
        self.pack = trip.pack(city)

    def skyline(self, ground: float = 40) -> Node:
        return self.sky(self.city.colour, self.pack.silhouettes, ground)

    def top_bar(self, title: Words, back: Handler) -> Node:
        return self.app.ui.top_bar(title, back, ink_on(self.city.colour))

    def magnet(self, place: int, x: float, y: float, size: float) -> Node:
        """An element's fridge magnet, a little askew, above its name."""
        element = self.pack.elements[place]
        face = group(
            tile_face(element, place), scale=size / TILE, rotate=(place * 5) % 11 - 5, silent=True
        )
        name = text(
            element.name,
            11.5,
            y=size / 2 + 7,
            valign="top",
            width=size + 22,
            lines=2,
            fill=THEME.ink,
        )
        return group([face, name], x=x, y=y)
