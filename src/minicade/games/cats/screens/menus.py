"""The kit's title, daily and ending, in City Cats' look."""

from minicade.core.layout import column, fit, grid, row, sized
from minicade.core.scene import Node, group, image, motion, text
from minicade.core.text import Words
from minicade.core.theme import mix
from minicade.kit.controls import Control
from minicade.kit.daily import DailyScreen
from minicade.kit.ending import EndingScreen
from minicade.kit.lessons import has_learnt
from minicade.kit.level import Level
from minicade.kit.title import TitleScreen

from .. import words
from ..world import World
from .look import THEME, card, heading, lettering, note, popping, tile_body
from .routes import CatsRoutes
from .scenery import SKY, sky

_NOD = motion(2600, "in_out", rotate=[0, 6, -6, 0])
# Where landmark tiles float about the mascot: x, y, angle and scale.
_FLOATING = ((-128, 52, -14, 1), (130, 48, 12, 1), (-122, -34, 10, 0.84), (124, -40, -9, 0.84))


def _silhouettes(world: World) -> list[str]:
    return [city.silhouette for city in world.cities if city.silhouette]


class CatsTitle(TitleScreen):
    routes: CatsRoutes

    def backdrop(self) -> Node:
        stage, world = self.app.stage, self.routes.campaign.world
        return self.memo.get("sky", stage, lambda: sky(stage, SKY, _silhouettes(world), 24))

    def logo(self) -> Node:
        """The mascot is no city's cat, so it gives none away."""
        files = [city.landmark for city in self.routes.campaign.world.cities if city.landmark]
        parts = []
        for n, (file, (x, y, angle, scale)) in enumerate(zip(files, _FLOATING)):
            sway = motion(1800 + 200 * n, "in_out", rotate=[angle, -angle / 2, angle])
            face = tile_body("#ffffff") + [image(file, 50, 50)]
            parts.append(group(face, x=x, y=y, rotate=angle, scale=scale, play=[sway]))
        parts.append(image("mascot", 168, 168, y=-34, play=[_NOD]))
        return sized(parts + [image("suitcase", 176, 98, y=62)], 340, 226)

    def lettering(self, width: float) -> Node:
        return sized([lettering(self.app.title, 64, width - 20)], width, 98, "title")

    def tagline(self, width: float) -> Node:
        return text(self.app.game.blurb, 15, width=width, fill=THEME.ink)

    def next_level(self) -> Level:
        campaign = self.routes.campaign
        is_new = not (has_learnt(self.app, "matching") or any(campaign.all_stars()))
        return self.routes.unfinished() or (campaign.warm_up() if is_new else super().next_level())

    def menu(self) -> list[Control]:
        routes = self.routes
        continent = routes.campaign.world.continent_of(routes.current_city())
        own = [
            Control("continent-" + continent.id, "map", words.MAP, lambda: routes.go("levels")),
            Control("album", "book", words.PASSPORT, lambda: routes.go("passport")),
            Control("fridge", _FRIDGE, words.FRIDGE, lambda: routes.go("fridge")),
        ]
        others = [control for control in super().menu() if control.key != "levels"]
        return own[:1] + others[:1] + own[1:] + others[1:]


_FRIDGE = "M-5-10H5Q7-10 7-8V8Q7 10 5 10H-5Q-7 10-7 8V-8Q-7-10-5-10ZM-7-2H7M-3-7V-5M-3 2V5"


class CatsDaily(DailyScreen):
    routes: CatsRoutes

    def __init__(self, routes: CatsRoutes) -> None:
        super().__init__(routes)
        self._city = routes.campaign.city(routes.campaign.daily(routes.app.today))

    def title(self) -> Words:
        return words.DAILY

    def backdrop(self) -> Node:
        stage, city = self.app.stage, self._city
        pale = mix(city.colour, "#ffffff", 0.4)
        silhouettes = [city.silhouette] if city.silhouette else []
        return self.memo.get("sky", stage, lambda: sky(stage, pale, silhouettes, 150))

    def banner(self) -> Node:
        city = self._city
        today = heading(words.TODAY_IN.format(city=city.name), 22, 230)
        lines = column(today, note(words.SAME_FOR_ALL, 230, size=13), gap=2)
        return card(row(image(city.landmark or "mascot", 66, 66), lines))


class CatsEnding(EndingScreen):
    routes: CatsRoutes

    def backdrop(self) -> Node:
        stage, world = self.app.stage, self.routes.campaign.world
        return self.memo.get("sky", stage, lambda: sky(stage, "#ffb648", _silhouettes(world)))

    def picture(self) -> Node:
        cats = [
            popping(image(city.cat_file, 104, 104, play=[_NOD]), 200 + 120 * n)
            for n, city in enumerate(self.routes.campaign.world.cities)
        ]
        return fit(grid(cats, columns=max(3, int(len(cats) ** 0.5) + 1), gap=4), 340, 240)

    def headline(self) -> Words:
        return words.ALL_FOUND

    def lines(self) -> list[Words]:
        waiting = self.routes.campaign.next_level() is not None
        return super().lines()[:1] + [words.CHALLENGES_WAIT] if waiting else super().lines()
