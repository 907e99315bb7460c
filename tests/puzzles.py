"""Small games for the solver's tests, and a plain breadth-first search to hold it against."""

import json
import shutil
from collections import deque
from pathlib import Path

from hypothesis import strategies as st

from minicade.core.rules import InvalidMove, Rules

TESTS = Path(__file__).parent
CRATES = TESTS.parent / "examples" / "02_crates"
RELEASED_GAME = TESTS / "released" / "fixtures" / "my-game"
PROPOSER = """

LEVEL_SIZES = range(1, 5)


def propose_level(size, rng):
    side = 3
    return make_level(side, [rng.below(side**2) for _ in range(size)])
"""


def copy_of(game, folder):
    """The game's source, without the levels that it ships."""
    ignored = shutil.ignore_patterns("content", "__pycache__")
    return shutil.copytree(game, folder / "game", ignore=ignored)


class Maze(Rules):
    """One-way `doors` between rooms: from room 0 to one of the `exits`, within `limit` moves."""

    def start(self, level):
        return {"level": level, "room": 0, "made": 0}

    def apply(self, state, move):
        if move not in self.moves(state):
            raise InvalidMove(move)
        state["room"], state["made"] = move[1], state["made"] + 1
        return []

    def moves(self, state):
        doors = state["level"]["doors"][state["room"]] if self.outcome(state) == "playing" else []
        return [["go", room] for room in doors]

    def outcome(self, state):
        level, room = state["level"], state["room"]
        if room in level["exits"]:
            return "won"
        return "playing" if level["doors"][room] and state["made"] < level["limit"] else "lost"

    def dump(self, state):
        return [state["room"], state["made"]]

    def load(self, level, data):
        return {"level": level, "room": data[0], "made": data[1]}


class HookedMaze(Maze):
    """Its bound is never too high, but jumps about, which is the hard case for A*."""

    def search_key(self, state):
        return state["room"]

    def search_copy(self, level, state):
        return dict(state)

    def search_bound(self, state):
        return (self._distance(state) or 0) * (state["room"] % 3) // 2

    def search_dead_end(self, state):
        return state["room"] % 2 == 0 and self._distance(state) is None

    def _distance(self, state):
        level, rooms = state["level"], {state["room"]}
        for distance in range(len(level["doors"])):
            if rooms & set(level["exits"]):
                return distance
            rooms = {other for room in rooms for other in level["doors"][room]}
        return None


@st.composite
def mazes(draw):
    dice, size = draw(st.randoms(use_true_random=True)), draw(st.integers(6, 30))
    doors = [
        sorted({min(size - 1, max(0, room + dice.randint(-3, 4))) for _ in range(3)})
        for room in range(size)
    ]
    return {"doors": doors, "exits": [size - 1], "limit": dice.randint(2, size)}


def corridor(length, limit=10_000):
    """Rooms in a row, with doors both ways."""
    doors = [[max(0, room - 1), room + 1] for room in range(length)]
    return {"doors": [*doors, []], "exits": [length], "limit": limit}


def fewest_moves(rules, level, moves=()):
    """From after `moves`, or None if there is no win. It uses no hook."""
    state = rules.start(level)
    for move in moves:
        rules.apply(state, move)
    queue, seen = deque([(rules.dump(state), 0)]), set()
    while queue:
        data, made = queue.popleft()
        if rules.outcome(rules.load(level, data)) == "won":
            return made
        for move in rules.moves(rules.load(level, data)):
            after = rules.load(level, data)
            rules.apply(after, move)
            if (text := json.dumps(rules.dump(after))) not in seen:
                seen.add(text)
                queue.append((rules.dump(after), made + 1))
    return None
