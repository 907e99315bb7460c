"""The postcard of a city whose cat is found."""

from minicade.core.labels import CONTINUE, SHARE
from minicade.core.layout import column, fit, row, sized
from minicade.core.scene import Node, group, image, motion, path, rect, text
from minicade.core.text import Words
from minicade.kit.controls import Control, button_row, primary_control, text_button
from minicade.kit.result import celebrate

from .. import words
from ..rules.deal import STORY_LEVELS
from ..world import City
from .look import CROWN, THEME, card, lettering
from .page import CityPage
from .passport import stamp
from .routes import CatsRoutes
from .scenery import skyline

_STAMPED_AT = 1100
_ARRIVE = motion(600, "back", scale=[0.3, None], rotate=[-24, None])
_THUMP = motion(220, "in", _STAMPED_AT, scale=[3, None], alpha=[0, None])


def postcard(city: City, silhouettes: list[str]) -> Node:
    """350 by 280."""
    view = [
        skyline(city.colour, silhouettes, 330, 260, 26),
        image(city.cat_file, 168, 168, x=70, y=50, rotate=8),
    ]
    greeting = text(words.GREETINGS, 19, width=190, bold=True, fill="#ffffff", stroke=THEME.ink)
    greeting.props["line_width"] = 4
    parts = [
        rect(350, 280, fill="#ffffff"),
        group(view, clip=(-165, -130, 330, 260)),
        group([column(greeting, lettering(city.name, 46, 210), gap=0)], x=-46, y=-76, rotate=-5),
        rect(54, 62, x=124, y=-86, fill="#ffffff", stroke="#ffffff", line_width=6, dash=[0.1, 8]),
        rect(46, 54, x=124, y=-86, fill="#fff0c9"),
        image(city.landmark or "mascot", 42, 42, x=124, y=-86),
        path("M78-70q8-7 16 0t16 0M78-62q8-7 16 0t16 0", stroke="#4a2c20aa", line_width=1.6),
    ]
    return sized(parts, 350, 280)


class PostcardScreen(CityPage):
    def __init__(self, routes: CatsRoutes, city: City, just_found: bool = False) -> None:
        super().__init__(routes, city)
        self._just_found = just_found

    def on_show(self) -> None:
        if self._just_found:
            celebrate(self.app, bursts=4)
            self.app.effects.sound("stamp", _STAMPED_AT + 200)
            self.app.effects.vibrate(40, _STAMPED_AT + 200)

    def title(self) -> Words:
        return self.city.cat_name

    def subtitle(self) -> Words:
        return words.NEW_STAMP if self._just_found else words.POSTCARD

    def go_back(self) -> None:
        self.routes.go("passport")

    def body(self, width: float, height: float) -> Node:
        city = self.city
        front = group([self._postcard()], rotate=-2, enter=_ARRIVE)
        mark = group([stamp(city, self.world.cities.index(city))], enter=_THUMP)
        fact = text(city.fun_fact, 16, width=206, lines=4, fill=THEME.ink)
        return fit(column(front, card(row(fact, mark)), gap=22), width - 44, height - 10, 1.4)

    def below(self, width: float) -> list[Node | None]:
        city, routes, ui, width = self.city, self.routes, self.app.ui, min(width, 330)
        others = [Control("share", "share", SHARE, self.on_menu_share)]
        if len(city.level_ids) > STORY_LEVELS:
            level = routes.campaign.level(city, STORY_LEVELS + 1)
            others.append(Control("challenge", CROWN, words.CHALLENGE, lambda: routes.play(level)))
        if width < 330:
            buttons = [text_button(ui, control, width) for control in others]
        else:
            buttons = [button_row(ui, others, width, 52)]
        onward = text_button(ui, self._onward(), width, 58) if self._just_found else None
        return [column(onward, *buttons, sized([], 0, 8))]

    def _postcard(self) -> Node:
        return postcard(self.city, self.routes.campaign.pack(self.city).silhouettes)

    def _onward(self) -> Control:
        routes, following = self.routes, self.world.neighbour(self.city, 1)
        if following:
            label = words.NEXT_CITY.format(city=following.name)
            return primary_control("onward", label, lambda: routes.visit("city", following))
        done = all(self.progress.has_cat(city) for city in self.world.cities)
        where = "ending" if done else "levels"
        return primary_control("onward", CONTINUE, lambda: routes.go(where))

    def on_menu_share(self) -> None:
        """The friend gets the first deal of the level that finds the cat."""
        city = self.city
        code = self.routes.campaign.pack(city).levels[STORY_LEVELS - 1][0]
        title = words.SHARE_CAT.format(cat=city.cat_name, city=city.name)
        self.app.share(title, [city.id, code], picture=fit(self._postcard(), 500, 400, 2))
