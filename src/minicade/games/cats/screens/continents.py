"""The first screen: the title, the continents, the daily challenge and the album."""

from minicade.core.icons import icon
from minicade.core.scene import Node, group, image, motion, path, scroller, text
from minicade.core.stage import CENTRE

from .. import words
from ..atlas import Continent
from ..look import PAW, THEME, card, cat, portrait
from .page import Page

_SKY = "#ffb45e"
_ROW = 150
_PAW_PRINTS = ((44, 150, -20), (78, 112, 10), (316, 184, 25), (348, 144, -5))


class ContinentsScreen(Page):
    def view(self) -> list[Node | None]:
        stage, ui, atlas = self.app.stage, self.app.ui, self.trip.atlas
        spare = max(0, stage.bottom - stage.top - 440 - _ROW * len(atlas.continents))
        top = stage.top + spare * 0.4
        rows = [self._row(each, place) for place, each in enumerate(atlas.continents)]
        y = stage.bottom - 56
        return [
            self.sky(_SKY, self.app.content["skyline"], 104),
            self._title(top),
            ui.top_bar("", None),
            scroller(rows, top + 320, stage.bottom - 104, _ROW * len(rows)),
            ui.button("daily", words.DAILY, 120, y, self.trip.daily, 196, symbol="calendar"),
            ui.button("album", words.ALBUM, 299, y, self.trip.album, 138, symbol="book"),
        ]

    def _title(self, top: float) -> Node:
        nod = motion(3200, "in_out", rotate=[-4, 4, -4], y=[128, 122, 128])
        prints = [
            path(PAW, x=x, y=y, rotate=turn, scale=1.3, fill="#ffffff66")
            for x, y, turn in _PAW_PRINTS
        ]
        own = self.app.icon
        picture = image(own, 150, 150) if own else cat(self.trip.atlas.cities[0], True, 176)
        mascot = group([picture], x=CENTRE, y=128, loop=nod)
        title = text(
            self.app.title,
            46,
            x=CENTRE,
            y=246,
            width=350,
            bold=True,
            fill="#ffffff",
            stroke=THEME.ink,
            line_width=9,
        )
        blurb = text(words.BLURB, 15, x=CENTRE, y=296, width=350, fill=THEME.ink)
        return group(prints + [mascot, title, blurb], y=top)

    def _row(self, continent: Continent, place: int) -> Node:
        cities = continent.cities
        found = [self.progress.has_cat(city) for city in cities]
        count = words.CATS_FOUND.format(found=sum(found), total=len(cities))
        face = [
            card(346, _ROW - 18),
            path(PAW, x=-142, y=-32, scale=1.2, fill=continent.colour),
            text(
                continent.name,
                24,
                x=-118,
                y=-32,
                align="left",
                width=120,
                bold=True,
                fill=THEME.ink,
            ),
            text(count, 13, x=132, y=-31, align="right", width=124, fill=THEME.soft_ink),
            icon("next", THEME.soft_ink, 149, -32, 18),
        ]
        for seat, city in enumerate(cities[:6]):
            face.append(portrait(city, found[seat], 24, -133 + seat * 53, 25))
        y = (place + 0.5) * _ROW
        return self.app.ui.tappable(
            "continent-" + continent.id,
            continent.name,
            CENTRE,
            y,
            lambda: self.trip.cities(continent),
            face,
        )
