"""A city's levels, along a trail of paw prints that climbs to its cat, and on to its challenges."""

from minicade.core.icons import icon
from minicade.core.labels import LOCKED_NAME
from minicade.core.layout import column, placed, scrolling, sized
from minicade.core.scene import Node, circle, group, image, path, repeated, text
from minicade.core.text import Words
from minicade.core.theme import ink_on, mix

from .. import words
from ..rules.deal import STORY_LEVELS
from .cat_box import cat_in_box
from .look import BECKON, CROWN, GOLD, PAW, THEME, card, heading, note
from .page import CityPage

_ACROSS = (-116, 0, 116, 0)


class CityScreen(CityPage):
    def on_show(self) -> None:
        following = self.world.neighbour(self.city, 1)
        if following:
            self.app.expect_package(following.id)

    def title(self) -> Words:
        return self.city.name

    def subtitle(self) -> Words:
        return self.city.tagline

    def go_back(self) -> None:
        self.routes.go("levels", self.city)

    def below(self, width: float) -> list[Node | None]:
        city, wins, inner = self.city, self.progress.wins(self.city), width - 24
        found = wins == STORY_LEVELS
        first = heading(city.cat_name if found else words.CLOSER[wins], 18, inner)
        second = note(city.fun_fact if found else words.WIN_ALL, inner, lines=2)
        return [card(column(first, second, gap=0), 12)]

    def body(self, width: float, height: float) -> Node:
        stars, is_open = self.progress.stars(self.city), self.progress.open_levels(self.city)
        step = max(58, min(76, (height - 130) / 7))
        # The cat has a place of its own on the trail, after the sixth level.
        stops = len(stars) + 1
        spots = [(_ACROSS[n % 4], ((stops - 1) / 2 - n) * step) for n in range(stops)]
        nodes = [
            _paw_prints(spots[n], spots[n + 1], stars[n - (n >= STORY_LEVELS)] > 0)
            for n in range(stops - 1)
        ]
        x, y = spots.pop(STORY_LEVELS)
        nodes.append(placed(self._cat(), x, y - 26))
        current = stars.index(0) if 0 in stars else STORY_LEVELS - 1
        for n, (x, y) in enumerate(spots):
            nodes.append(placed(self._level(n + 1, stars[n], is_open[n], n == current), x, y))
        whole = sized(nodes, width, max(height, (stops - 1) * step + 130))
        return scrolling(whole, width, height, spots[current][1])

    def _cat(self) -> Node:
        city, wins = self.city, self.progress.wins(self.city)
        box = cat_in_box(city, wins)
        if wins < STORY_LEVELS:
            return box
        return self.app.ui.tappable(
            "postcard", words.POSTCARD, tap=lambda: self.routes.go("postcard", city), face=[box]
        )

    def _level(self, number: int, stars: int, is_open: bool, is_next: bool) -> Node:
        level, key = self.routes.campaign.level(self.city, number), f"level-{number}"
        name, challenge = self.routes.campaign.title(level), number > STORY_LEVELS
        crown = path(CROWN, y=-40, scale=1.5, fill=GOLD, stroke=THEME.ink, line_width=1.4)
        if not is_open:
            disc = circle(27, fill="#fffaf099", stroke="#ffffff", line_width=2)
            face = [disc, icon("lock", THEME.soft_ink, size=22), crown if challenge else None]
            return group(face, key=key, disabled=True).on(LOCKED_NAME.format(name=name))
        colour = "#5b3a8c" if challenge else self.city.colour if stars else GOLD
        face = [
            circle(33, y=5, fill=mix(colour, "#301808", 0.4)),
            circle(33, fill=colour, stroke="#ffffff", line_width=4),
            text(str(number), 32, bold=True, fill=ink_on(colour, THEME.ink)),
            crown if challenge else None,
            self.app.ui.stars(stars, y=36, size=22) if stars else None,
        ]
        if is_next and not stars:
            mascot = None if challenge else image("mascot", 54, 54, y=-46)
            face = [circle(36), group([mascot, group(face)], play=repeated(BECKON, 2))]
        keys = [str(number)] if number < 10 else []
        return self.app.ui.tappable(
            key, name, tap=lambda: self.routes.play(level), face=face, keys=keys
        )


def _paw_prints(start: tuple[float, float], end: tuple[float, float], walked: bool) -> Node:
    across, up = end[0] - start[0], end[1] - start[1]
    prints = [
        path(
            PAW,
            x=start[0] + across * share,
            y=start[1] + up * share + side,
            rotate=60 if across > 0 else -60,
            scale=0.66,
            fill="#ffffff" if walked else "#ffffff73",
        )
        for share, side in ((0.36, 5), (0.5, -6), (0.64, 5))
    ]
    road = f"M{start[0]} {start[1]}L{end[0]} {end[1]}"
    return group([path(road, stroke="#4a2c2024", line_width=36)] + prints)
