"""What has happened in a pond: the day's news, and its whole story in a few sentences."""

from minicade.core.text import Text, Words

from ..rules.goals import aim_on
from ..rules.grid import GRASS, ICE, MUD, TERRAINS, WATER
from ..rules.history import DEATHS
from ..rules.scores import lost_terrains, populations
from ..rules.seasons import season
from ..rules.species import KINDS
from ..rules.state import Pond
from .names import NAMES, plural, terrain_name

_NOW_EXTINCT = Text("{what} have died out.", "{what}灭绝了。")
_GONE = Text("{what} has gone from the pond.", "池塘里没有{what}了。")
_MANY_DIED = Text("{count} creatures died in one day.", "一天之内死了 {count} 个生物。")
_NEW_TRAIT = Text("A new trait has arisen: {trait}.", "出现了新的性状：{trait}。")
_MET = Text("Aim met! {season} brings a new one.", "小目标达成！{season}天有新的目标。")
_MISSED = Text("Aim missed. {season} brings a new one.", "小目标没达成。{season}天有新的目标。")
_LEAST_DIE_OFF = 5

_BALANCED = Text(
    "Water, grass and mud are all still here, each giving way to the next.",
    "水、草、泥都还在，彼此消长。",
)
_LOST = Text("{what} was last seen on day {day}. {cause}", "{what}最后出现在第 {day} 天。{cause}")
_NEVER = Text("{what} never lasted a day here. {cause}", "这里的{what}从未留存过一天。{cause}")
_WHY_LOST = {
    WATER: Text("It returns only when damp air condenses.", "只有潮湿的空气凝结，水才会回来。"),
    GRASS: Text("Grass spreads only from other grass.", "草只能从别的草蔓延而来。"),
    MUD: Text(
        "Mud sinks, bakes or grows over, and forms only where grass meets water.",
        "泥会沉陷、干裂或返青，而且只在草与水相接处形成。",
    ),
}
_LIFELESS = Text("Nothing ever lived here.", "这里从未有过生命。")
_DIED_OUT = Text(
    "{what} died out on day {day} ({season}).", "{what}在第 {day} 天（{season}）灭绝。"
)
_LEADING = Text("{what} are the most numerous, at {count}.", "{what}数量最多，有 {count} 个。")


def notable(pond: Pond) -> list[Words]:
    """The events of the day just played, the weightiest first."""
    news: list[Words] = []
    today, before = pond.census[-1], pond.census[-2:][0]
    for kind, name in enumerate(KINDS):
        if before[len(TERRAINS) + kind] and not today[len(TERRAINS) + kind]:
            news.append(_NOW_EXTINCT.format(what=plural(name)))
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


def _last_day_with(counts: list[int], pond: Pond) -> int | None:
    days = [pond.level.first_day + index for index, count in enumerate(counts) if count]
    return days[-1] if days else None


def explain(pond: Pond) -> list[Text]:
    lines = []
    for ground in lost_terrains(pond):
        counts = [row[ground] + (row[ICE] if ground == WATER else 0) for row in pond.census]
        day = _last_day_with(counts, pond)
        pattern = _NEVER if day is None else _LOST
        lines.append(pattern.format(what=terrain_name(ground), day=day, cause=_WHY_LOST[ground]))
    lines = lines or [_BALANCED]
    heads = pond.headcount()
    if max(heads):
        lines.append(_LEADING.format(what=plural(KINDS[heads.index(max(heads))]), count=max(heads)))
    for kind, counts in enumerate(populations(pond)):
        day = _last_day_with(counts, pond)
        if day is not None and not heads[kind]:
            when = NAMES[season(pond.laws, day + 1)]
            lines.append(_DIED_OUT.format(what=plural(KINDS[kind]), day=day + 1, season=when))
    return lines if pond.species else lines + [_LIFELESS]
