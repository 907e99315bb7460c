"""A city's fridge door."""

from minicade.core.scene import Node, group, linear, rect, text
from minicade.core.stage import CENTRE

from .. import words
from ..atlas import LEVELS
from ..look import THEME, portrait
from .city_page import CityPage


class FridgeScreen(CityPage):
    """The cat in the freezer door's photo, and the magnets earned on the door below."""

    def view(self) -> list[Node | None]:
        city, stars = self.city, self.progress.stars(self.city)
        won = [level for level in range(1, LEVELS + 1) if stars[level - 1]]
        earned = [place for level in won for place in self.pack.magnets(level)]
        found = len(won) == LEVELS
        count = words.MAGNETS.format(earned=len(earned), total=len(self.pack.elements))
        name, note = (city.cat_name, city.fun_fact) if found else (words.UNKNOWN_CAT, words.WIN_ALL)
        fridge = self._door(76, 152) + self._door(376, 432)
        fridge += [
            portrait(city, found, 52, -88, 76),
            text(name, 21, x=-22, y=38, align="left", width=180, bold=True, fill=THEME.ink),
            text(
                note,
                14,
                x=-22,
                y=58,
                align="left",
                valign="top",
                width=180,
                lines=4,
                fill=THEME.ink,
            ),
            text(count, 14, y=180, bold=True, fill=THEME.soft_ink),
        ]
        for place in range(len(self.pack.elements)):
            x, y = (place % 4 - 1.5) * 77 + 10, 228 + place // 4 * 96
            if place in earned:
                fridge.append(self.magnet(place, x, y - 2, 52))
            else:
                fridge.append(
                    rect(52, 52, x=x, y=y, radius=11, stroke="#9db5b8", dash=[5, 6], line_width=2)
                )
        return [
            self.skyline(),
            self.top_bar(city.name, self.trip.album),
            group(fridge, x=CENTRE, y=self.app.stage.middle - 266),
        ]

    def _door(self, y: float, height: float) -> list[Node]:
        enamel = linear(-178, 0, 178, 0, "#f7fdfc", "#e2f2f1")
        return [
            rect(356, height, y=y, radius=26, fill=enamel, stroke="#9db5b8", line_width=2),
            rect(8, height / 3, x=-162, y=y, radius=4, fill="#b7c9cc"),
        ]
