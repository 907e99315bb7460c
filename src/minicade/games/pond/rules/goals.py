"""What a level asks for, and whether the pond has it."""

from minicade.core.rules import Outcome

from .grid import TERRAINS
from .level import Goal
from .species import KINDS
from .state import Pond


def measure(pond: Pond, what: str) -> int:
    """Cells of a terrain, creatures of a kind or with a trait, or one of the three totals."""
    if what in TERRAINS:
        return pond.terrain.count(TERRAINS.index(what))
    if what in KINDS:
        return pond.headcount()[KINDS.index(what)]
    if what == "life":
        return len(pond.population())
    if what == "kinds":
        return len(KINDS) - pond.headcount().count(0)
    if what == "species":
        return len(pond.new_species())
    return sum([what in creature.species.traits for creature in pond.population()])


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
