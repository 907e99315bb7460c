"""A city's six levels, and the cat that waits at the end."""

from minicade.core.icons import icon
from minicade.core.scene import Node, group, motion, rect, text
from minicade.core.stage import CENTRE

from .. import words
from ..atlas import LEVELS
from ..look import THEME, card, portrait
from .city_page import CityPage

_BECKON = motion(1400, "in_out", scale=[1, 1.05, 1])


class LevelsScreen(CityPage):
    def view(self) -> list[Node | None]:
        stage, city = self.app.stage, self.city
        stars, open_levels = self.progress.stars(city), self.progress.open_levels(city)
        top = stage.top + 76 + max(0, stage.bottom - stage.top - 720) / 3
        levels = [self._level(n, stars[n - 1], n <= open_levels) for n in range(1, LEVELS + 1)]
        return [
            self.skyline(),
            self.top_bar(city.name, lambda: self.trip.cities(city.continent)),
            self._header(top + 80, all(stars)),
            group(levels, x=CENTRE, y=top + 250),
        ]

    def _header(self, y: float, found: bool) -> Node:
        city = self.city
        note = city.fun_fact if found else words.WIN_ALL
        nodes = [
            card(346, 150),
            portrait(city, found, 54, -104),
            text(
                city.tagline,
                20,
                x=-36,
                y=-34,
                align="left",
                width=192,
                lines=2,
                bold=True,
                fill=THEME.ink,
            ),
            text(
                note,
                14,
                x=-36,
                y=0,
                align="left",
                valign="top",
                width=192,
                lines=3,
                fill=THEME.soft_ink,
            ),
        ]
        return group(nodes, x=CENTRE, y=y)

    def _level(self, level: int, stars: int, is_open: bool) -> Node:
        name = words.LEVEL.format(level=level)
        x, y = ((level - 1) % 3 - 1) * 120, (level - 1) // 3 * 132
        if not is_open:
            locked = [
                rect(106, 114, radius=22, fill="#fffaf080"),
                icon("lock", THEME.soft_ink, size=30),
            ]
            return group(locked, key=f"level-{level}", x=x, y=y, disabled=True).on(
                words.LOCKED.format(name=name)
            )
        face = [
            card(106, 114),
            text(str(level), 42, y=-16, bold=True, fill=THEME.ink if stars else THEME.accent),
            self.app.ui.stars(stars, 0, 32, 24),
        ]
        beckoning = face if stars else [group(face, loop=_BECKON)]
        return self.app.ui.tappable(
            f"level-{level}",
            name,
            x,
            y,
            lambda: self.trip.play_level(self.city, level),
            beckoning,
            [str(level)],
        )
