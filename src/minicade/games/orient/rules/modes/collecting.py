"""What Snake and Coins share: take every item, and then reach the exit if there is one."""

from minicade.core.rules import Json
from minicade.core.text import Text

from ..course import Course, Thing
from ..plugin import Plugin, Tally
from ..surroundings import Surroundings

ITEM_POINTS = 10
_NEEDS_ITEMS = Text("this mode needs something to collect", "这个玩法需要可收集的物品")


class Collecting(Plugin):
    bonus_points: int

    def __init__(self, course: Course, around: Surroundings) -> None:
        super().__init__(course, around)
        self.items = course.of("collectible", "control")

    def pickups(self) -> list[Json]:
        """The id and the clock of each item and bonus that is taken."""
        raise NotImplementedError

    def taken(self) -> list[str]:
        return [pickup[0] for pickup in self.pickups()]

    def remaining(self) -> list[Thing]:
        taken = set(self.taken())
        return [item for item in self.items if item.id not in taken]

    def can_take(self, thing: Thing) -> bool:
        return thing.kind in ("collectible", "control", "bonus") and thing.id not in self.taken()

    def is_cleared_at(self, thing: Thing) -> bool:
        """Whether arriving at this object completes the course."""
        goal = self.course.goal
        at_exit = goal is None or goal is thing or self.finish_clock() is not None
        return at_exit and not self.remaining()

    def problem(self) -> Text | None:
        return None if self.items else _NEEDS_ITEMS

    def finish_clock(self) -> float | None:
        return self.at_goal_since(self.pickups()[-1][1] if self.pickups() else -1)

    def points_for(self, thing: Thing) -> int:
        return thing.worth(self.bonus_points if thing.kind == "bonus" else ITEM_POINTS)

    def tally(self, clock: float) -> Tally:
        punches = self.punches_of(self.pickups())
        return Tally(self.state.points, punches, self.misses(self.items, self.taken()))
