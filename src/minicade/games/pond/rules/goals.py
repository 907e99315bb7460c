"""What a level asks for, or else a season's optional aim, and whether the pond has it."""

from dataclasses import dataclass

from minicade.core.rng import stable_hash
from minicade.core.rules import Outcome

from .grid import TERRAINS
from .level import Goal
from .seasons import season, seasons_passed
from .species import KINDS, TRAITS
from .state import Pond

# What is counted, the percentage of its count at the season's start, how many more, and the most.
_AIMS = {
    "spring": [("life", 100, 6, 30), ("kinds", 100, 1, 4)],
    "summer": [("kinds", 100, 1, 4), ("life", 100, 8, 32), ("alga", 100, 4, 14)],
    "autumn": [("mud", 100, 4, 14), ("fungus", 100, 3, 10), ("animal", 100, 3, 10)],
    "winter": [("life", 50, 2, 20), ("kinds", 100, 0, 4)],
}


@dataclass(frozen=True)
class Aim:
    """For a pond that has no goals. It changes nothing in the pond."""

    goal: Goal
    last_day: int  # on which it is judged
    met: bool


def measure(pond: Pond, what: str) -> int:
    """Cells of a terrain, creatures of a kind or with a trait, or one of the three totals."""
    if what == "species":
        return len(pond.new_species())
    if what in TRAITS:
        return sum([what in creature.species.traits for creature in pond.population()])
    return _count(pond.counts(), what)


def _count(row: bytes, what: str) -> int:
    """From a row of the census."""
    heads = list(row[len(TERRAINS) :])
    if what in ("life", "kinds"):
        return sum(heads) if what == "life" else len(KINDS) - heads.count(0)
    return row[(TERRAINS + KINDS).index(what)]


def shortfall(pond: Pond, goal: Goal) -> int:
    """How far the pond is from a goal; 0 when it is met."""
    count = measure(pond, goal.count)
    return max(0, count - goal.bound if goal.at_most else goal.bound - count)


def judge(pond: Pond) -> Outcome:
    """With no goals, a pond that holds life on its last day has won."""
    level = pond.level
    is_last_day = pond.days_played >= level.days
    if level.goals:
        met = all(shortfall(pond, goal) == 0 for goal in level.goals)
        if met and (is_last_day or not level.hold):
            return "won"
    elif is_last_day and pond.population():
        return "won"
    return "lost" if is_last_day else "playing"


def aim_on(pond: Pond, day: int) -> Aim:
    """The aim of the season that this day is in. It follows from how that season began."""
    level, laws, first = pond.level, pond.laws, pond.level.first_day
    number, start, end = seasons_passed(laws, day), day, day
    while start > first and seasons_passed(laws, start - 1) == number:
        start -= 1
    while end < first + level.days - 1 and seasons_passed(laws, end + 1) == number:
        end += 1
    choices = _AIMS[season(laws, day)]
    what, share, more, most = choices[stable_hash(level.seed, number) % len(choices)]
    before = _count(pond.census[start - first - 1], what) if start > first else 0
    bound = max(2, min(most, before * share // 100 + more)) if start > first else min(more + 1, 5)
    met = end <= pond.day and _count(pond.census[end - first], what) >= bound
    return Aim(Goal(what, bound, False), end, met)


def past_aims(pond: Pond) -> list[Aim]:
    aims, day = [], pond.level.first_day
    while day <= pond.day and not pond.level.goals:
        aims.append(aim_on(pond, day))
        day = aims[-1].last_day + 1
    return [aim for aim in aims if aim.last_day <= pond.day]
