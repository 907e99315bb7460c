"""What the result panel says and shows: the cat coming closer, and the magnets earned."""

from minicade.core.layout import column, fit, row, sized
from minicade.core.scene import Node, image, text
from minicade.core.text import Words
from minicade.kit.level import Level

from .. import words
from ..campaign import CatsCampaign
from ..rules.deal import STORY_LEVELS
from ..rules.table import Table
from ..world import City, Element
from .cat_box import cat_in_box
from .look import THEME, magnet, note, popping

_WIDTH = 282


def result_headline(city: City, level: Level, won: bool, found_cat: bool) -> Words:
    if not won:
        return words.LOST
    if found_cat:
        return words.CAT_FOUND.format(cat=city.cat_name)
    return words.CHALLENGE_WON if level.extra["level"] > STORY_LEVELS else words.WON


def result_rows(
    campaign: CatsCampaign, level: Level, table: Table, first_win: bool
) -> list[Node | None]:
    city, number = campaign.city(level), level.extra["level"]
    wins, mascot = campaign.progress.wins(city), image("mascot", 110, 110)
    if not table.is_cleared():
        box = fit(cat_in_box(city, wins), 120, 120)
        return [box, note(words.SO_CLOSE.format(count=table.tiles_left()), _WIDTH)]
    if level.kind == "draft":
        return [mascot, note(words.READY.format(city=city.name), _WIDTH, lines=2)]
    praise = note(words.NO_PROPS if table.stars() == 3 else words.FEWER_PROPS, _WIDTH)
    if level.kind == "daily":
        return [mascot, note(words.STREAK.format(days=campaign.streak()), _WIDTH), praise]
    if not (first_win and number <= STORY_LEVELS):
        return [fit(cat_in_box(city, wins), 130, 130) if number else mascot, praise]
    # The box itself comes nearer, too.
    box = fit(cat_in_box(city, wins, rising=True), 200, 104 + 10 * wins, 1.2)
    elements = campaign.pack(city).elements
    magnets = [_new_magnet(elements[n], seat) for seat, n in enumerate(city.magnets(number))]
    closer, earned = note(words.CLOSER[wins], _WIDTH, size=15), row(*magnets, gap=4, key="magnets")
    if campaign.app.stage.zoom > 1:  # a phone that is held sideways has little height
        return [fit(row(box, earned, gap=0), _WIDTH, 120), closer]
    return [column(box, closer, gap=4), earned, praise if table.stars() < 3 else None]


def _new_magnet(element: Element, seat: int) -> Node:
    name = text(element.name, 12, width=88, fill=THEME.ink)
    return sized([popping(column(magnet(element), name, gap=4), 900 + 160 * seat)], 90, 80)
