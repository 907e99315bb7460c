"""How a pond stands against its goals, and what a day brought."""

from minicade.core.text import Text, Words, join, listing

from ..rules.goals import aim_on, measure, shortfall
from ..rules.grid import CELL_NAMES
from ..rules.history import Entry
from ..rules.level import Goal
from ..rules.scores import SCORES
from ..rules.state import Pond
from .names import NAMES, plural, species_name

ACTS = Text("Acts {acts}", "{acts} 次行动")

_DATE = Text("Day {day} of {last} · {season}", "第 {day}/{last} 天 · {season}")
_AT_LEAST = Text("{what} {now}/{bound}{tick}", "{what} {now}/{bound}{tick}")
_AT_MOST = Text("{what} {now} (at most {bound}){tick}", "{what} {now}（至多 {bound}）{tick}")
_AT_END = Text("At the end: {goals}", "最后一天：{goals}")
_GOAL = Text("Goal: {goals}", "目标：{goals}")
_AIM = Text("Aim for day {day}: {goal}", "第 {day} 天的小目标：{goal}")
_VERDICTS = {
    "won": (Text("The pond lives on", "池塘生生不息"), Text("The pond did it", "池塘做到了")),
    "lost": (Text("The pond fell silent", "池塘归于沉寂"), Text("Not this time", "这次没成功")),
}
_SO_FAR = Text("The story so far", "到目前为止")
_NEW_SPECIES = Text("New species: {name}", "新物种：{name}")
_HATCHED = Text("{name} hatched", "{name}孵化")
_FATES = {
    "born": Text("{name} was born", "{name}出生"),
    "mutated": Text("{name} was born by mutation", "{name}经突变出生"),
    "starved": Text("{name} starved", "{name}饿死"),
    "eaten": Text("{name} was eaten", "{name}被吃掉"),
    "aged": Text("{name} died of old age", "{name}老死"),
    "froze": Text("{name} died of cold", "{name}冻死"),
    "scorched": Text("{name} died of heat", "{name}热死"),
}
_BY_MUTATION = Text(" (a mutation)", "（突变）")
_FROM_A_SPORE = Text(" (from a spore)", "（孢子孵化）")


def date_text(pond: Pond) -> Text:
    last = pond.level.first_day + pond.level.days - 1
    return _DATE.format(day=pond.shown_day, last=last, season=NAMES[pond.season])


def verdict(outcome: str, has_goals: bool) -> Text:
    return _VERDICTS[outcome][has_goals] if outcome in _VERDICTS else _SO_FAR


def _progress(pond: Pond, goal: Goal) -> Text:
    now, pattern = measure(pond, goal.count), _AT_MOST if goal.at_most else _AT_LEAST
    tick = "" if shortfall(pond, goal) else "✓"
    return pattern.format(what=plural(goal.count), now=now, bound=goal.bound, tick=tick)


def counted(what: str, count: int) -> Text:
    return join(" ", [plural(what), str(count)])


def goals_text(pond: Pond, between: str = " · ") -> Words:
    """With no goals, it is the season's aim, and at the end what lives there."""
    level = pond.level
    if level.goals:
        goals = join(between, [_progress(pond, goal) for goal in level.goals])
        return (_AT_END if level.hold else _GOAL).format(goals=goals)
    if pond.outcome != "playing":
        return listing(*[counted(what, measure(pond, what)) for what in ("life", "species")])
    aim = aim_on(pond, pond.shown_day)
    return _AIM.format(day=aim.last_day, goal=_progress(pond, aim.goal))


def scores_text(scores: list[int]) -> Words:
    return listing(*[counted(name, value) for name, value in zip(SCORES, scores)])


def entry_text(entry: Entry) -> Words:
    name: Words = species_name(entry.species)
    if entry.what == "species":
        origin = _BY_MUTATION if entry.cause == "mutated" else _FROM_A_SPORE
        words = _NEW_SPECIES.format(name=join("", [name, origin]))
    else:
        words = _FATES.get(entry.cause, _HATCHED).format(name=name)
    return listing(words, " ".join([CELL_NAMES[cell] for cell in sorted(entry.cells)]))
