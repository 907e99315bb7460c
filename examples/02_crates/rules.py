"""Push every crate onto a goal. The keeper walks by himself, so a move is one push.

A level is `{"rows": [...]}` in the usual signs: `#` wall, `.` goal, `$` crate, `*` crate on a goal,
`@` keeper, `+` keeper on a goal. A move is `["push", cell, direction]`; cells count along the rows.
"""

from dataclasses import dataclass

from minicade.core.checks import BadLevel
from minicade.core.rules import Event, InvalidMove, Json, Move, Outcome, Rules
from minicade.core.text import Text

DIRECTIONS = ("up", "right", "down", "left")
MOST_CELLS = 16  # along a side

_BAD_ROWS = Text(
    '"rows" must be 3 to 16 equally long texts of the signs #.$*@+ and space, walled all round',
    '"rows" 必须是 3 到 16 行等长的文字，只含 #.$*@+ 和空格，且四周是墙',
)
_BAD_PIECES = Text(
    "a level needs one keeper, and as many crates as goals",
    "关卡需要一名搬运工，且箱子与目标一样多",
)


class Room:
    """What never changes in a level."""

    def __init__(self, rows: list[str]) -> None:
        self.width, self.height, self.signs = len(rows[0]), len(rows), "".join(rows)
        self.steps = dict(zip(DIRECTIONS, (-self.width, 1, self.width, -1)))
        self.floor, self.goals = self.cells(" .$*@+"), self.cells(".*+")
        self.beside = {
            cell: [cell + step for step in self.steps.values() if cell + step in self.floor]
            for cell in self.floor
        }
        # The fewest pushes from each cell to a goal. A crate on any other cell is lost.
        self.pushes = dict.fromkeys(self.goals, 0)
        reached = list(self.goals)
        for cell in reached:
            for origin in self.beside[cell]:
                if origin not in self.pushes and 2 * origin - cell in self.floor:
                    self.pushes[origin] = self.pushes[cell] + 1
                    reached.append(origin)

    def cells(self, signs: str) -> frozenset[int]:
        return frozenset([cell for cell, sign in enumerate(self.signs) if sign in signs])

    def reach(self, keeper: int, crates: frozenset[int]) -> set[int]:
        """Where the keeper can walk."""
        found, reached = {keeper}, [keeper]
        for cell in reached:
            for other in self.beside[cell]:
                if other not in found and other not in crates:
                    found.add(other)
                    reached.append(other)
        return found


@dataclass
class Yard:
    room: Room
    crates: frozenset[int]
    keeper: int
    reach: set[int]


@dataclass
class Pushed(Event):
    origin: int
    cell: int


def can_push(yard: Yard, crate: int, step: int) -> bool:
    ahead = crate + step
    return crate - step in yard.reach and ahead in yard.room.floor and ahead not in yard.crates


def pushes(yard: Yard) -> list[Move]:
    return [
        ["push", crate, direction]
        for crate in sorted(yard.crates)
        for direction in DIRECTIONS
        if can_push(yard, crate, yard.room.steps[direction])
    ]


def _is_walled(rows: Json) -> bool:
    if not (isinstance(rows, list) and rows and all(isinstance(row, str) for row in rows)):
        return False
    rim = rows[0] + rows[-1] + "".join([row[:1] + row[-1:] for row in rows])
    sides = [len(rows)] + list({len(row) for row in rows})
    is_box = len(sides) == 2 and min(sides) >= 3 and max(sides) <= MOST_CELLS
    return is_box and set(rim) == {"#"} and set("".join(rows)) <= set("# .$*@+")


class CrateRules(Rules[Yard]):
    def start(self, level: Json) -> Yard:
        if not (isinstance(level, dict) and _is_walled(level.get("rows"))):
            raise BadLevel(_BAD_ROWS)
        room = Room(level["rows"])
        crates, keepers = room.cells("$*"), room.cells("@+")
        if len(keepers) != 1 or len(crates) != len(room.goals):
            raise BadLevel(_BAD_PIECES)
        return Yard(room, crates, min(keepers), room.reach(min(keepers), crates))

    def apply(self, state: Yard, move: Move) -> list[Event]:
        if len(move) != 3 or move[0] != "push" or move[2] not in DIRECTIONS:
            raise InvalidMove(f"{move} is not a push")
        crate, step = move[1], state.room.steps[move[2]]
        if crate not in state.crates or not can_push(state, crate, step):
            raise InvalidMove(f"{move} cannot be played")
        state.crates = state.crates ^ frozenset((crate, crate + step))
        state.keeper, state.reach = crate, state.room.reach(crate, state.crates)
        return [Pushed(crate, crate + step)]

    def moves(self, state: Yard) -> list[Move]:
        return [] if state.crates == state.room.goals else pushes(state)

    def outcome(self, state: Yard) -> Outcome:
        if state.crates == state.room.goals:
            return "won"
        for crate in state.crates:
            for step in state.room.steps.values():
                if can_push(state, crate, step):
                    return "playing"
        return "lost"

    def dump(self, state: Yard) -> Json:
        return {"crates": sorted(state.crates), "keeper": state.keeper}

    def load(self, level: Json, data: Json) -> Yard:
        room, crates = Room(level["rows"]), frozenset(data["crates"])
        return Yard(room, crates, data["keeper"], room.reach(data["keeper"], crates))

    # The rest is optional. It makes the solver and the hints faster, and the players wiser.

    def search_key(self, state: Yard) -> object:
        return state.crates, min(state.reach)

    def search_copy(self, level: Json, state: Yard) -> Yard:
        return Yard(state.room, state.crates, state.keeper, state.reach)

    def search_bound(self, state: Yard) -> int:
        return sum([state.room.pushes.get(crate, 0) for crate in state.crates])

    def search_dead_end(self, state: Yard) -> bool:
        return not all(crate in state.room.pushes for crate in state.crates)
