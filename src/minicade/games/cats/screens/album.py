"""The album of cats."""

from minicade.core.scene import Node, scroller, text
from minicade.core.stage import CENTRE

from .. import words
from ..atlas import City
from ..look import THEME, card, portrait
from .page import Page

_SKY = "#8fd0c4"
_ROW = 206


class AlbumScreen(Page):
    def view(self) -> list[Node | None]:
        stage, cities = self.app.stage, self.trip.atlas.cities
        found = [self.progress.has_cat(city) for city in cities]
        count = words.CATS_FOUND.format(found=sum(found), total=len(cities))
        photos = [self._photo(city, place, found[place]) for place, city in enumerate(cities)]
        return [
            self.sky(_SKY, self.app.content["skyline"]),
            self.app.ui.top_bar(words.ALBUM, self.trip.home),
            text(count, 15, x=CENTRE, y=stage.top + 72, fill=THEME.ink),
            scroller(photos, stage.top + 92, stage.height, (len(cities) + 1) // 2 * _ROW + 40),
        ]

    def _photo(self, city: City, place: int, found: bool) -> Node:
        name = city.cat_name if found else words.UNKNOWN_CAT
        face = [
            card(166, _ROW - 16),
            portrait(city, found, 56, y=-26),
            text(name, 16, y=50, width=146, bold=True, fill=THEME.ink),
            text(city.name, 13, y=73, width=146, fill=THEME.soft_ink),
        ]
        x, y = CENTRE + (90 if place % 2 else -90), (place // 2 + 0.5) * _ROW
        return self.app.ui.tappable(
            "cat-" + city.id, city.name, x, y, lambda: self.trip.fridge(city), face
        )
