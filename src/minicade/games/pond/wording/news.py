"""What is worth stopping for."""

from minicade.core.text import Text, Words

from ..rules.chronicle import DEATHS
from ..rules.goals import aim_on
from ..rules.grid import GRASS, ICE, MUD, TERRAINS, WATER
from ..rules.seasons import season
from ..rules.species import KINDS
from ..rules.state import Pond
from .names import NAMES, plural, terrain_name

_DIED_OUT = Text("{what} have died out.", "{what}灭绝了。")
_GONE = Text("{what} has gone from the pond.", "池塘里没有{what}了。")
_MANY_DIED = Text("{count} creatures died in one day.", "一天之内死了 {count} 个生物。")
_NEW_TRAIT = Text("A new trait has arisen: {trait}.", "出现了新的性状：{trait}。")
_MET = Text("Aim met! {season} brings a new one.", "小目标达成！{season}天有新的目标。")
_MISSED = Text("Aim missed. {season} brings a new one.", "小目标没达成。{season}天有新的目标。")
_LEAST_DIE_OFF = 5


def notable(pond: Pond) -> list[Words]:
    """The events of the day just played, the weightiest first."""
    news: list[Words] = []
    today, before = pond.census[-1], pond.census[-2:][0]
    for kind, name in enumerate(KINDS):
        if before[len(TERRAINS) + kind] and not today[len(TERRAINS) + kind]:
            news.append(_DIED_OUT.format(what=plural(name)))
    deaths = len([cause for _, cause, _ in pond.happenings if cause in DEATHS])
    if deaths >= max(_LEAST_DIE_OFF, sum(before[len(TERRAINS) :]) // 3):
        news.append(_MANY_DIED.format(count=deaths))
    for grounds in ((WATER, ICE), (GRASS,), (MUD,)):
        if any(before[each] for each in grounds) and not any(today[each] for each in grounds):
            news.append(_GONE.format(what=terrain_name(grounds[0])))
    fresh = {trait for one in pond.species if one.day == pond.day for trait in one.traits}
    for trait in sorted(fresh):
        if not any(trait in one.traits for one in pond.species if one.day < pond.day):
            news.append(_NEW_TRAIT.format(trait=NAMES[trait]))
    if pond.season != season(pond.laws, pond.day) and not pond.level.goals:
        verdict = _MET if aim_on(pond, pond.day).met else _MISSED
        news.insert(0, verdict.format(season=NAMES[pond.season]))
    return news
