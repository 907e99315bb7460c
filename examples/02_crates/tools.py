"""Proposes levels for `minicade generate`. It runs on CPython only."""

from minicade.core.rng import Rng
from minicade.core.rules import Json
from minicade.studio.tools import Tools

from .rules import Room

# For each size: the floor's width and height, and the crates.
SHAPES = {1: (4, 3, 1), 2: (4, 4, 2), 3: (5, 5, 2), 4: (5, 5, 3), 5: (5, 6, 3), 6: (6, 6, 4)}


def draw(room: Room, goals: set[int], crates: set[int], keeper: int) -> Json:
    """The level, with whatever the keeper could never get to walled up."""
    signs = ["#"] * len(room.signs)
    for cell in room.reach(keeper, frozenset()) | goals | crates:
        piece = 1 if cell in crates else 2 if cell == keeper else 0
        signs[cell] = (".*+" if cell in goals else " $@")[piece]
    starts = range(0, len(signs), room.width)
    return {"rows": ["".join(signs[start : start + room.width]) for start in starts]}


class CrateTools(Tools):
    level_sizes = list(SHAPES)

    def propose_level(self, size: int, rng: Rng) -> Json:
        """Start with the crates on their goals, and pull them away, so that it can be won."""
        width, height, count = SHAPES[size]
        inside = ["".join(rng.choice("    #") for _ in range(width)) for _ in range(height)]
        room = Room(["#" * (width + 2), *(f"#{row}#" for row in inside), "#" * (width + 2)])
        cells = sorted(room.floor)
        if len(cells) <= count:
            return None
        rng.shuffle(cells)
        goals, crates, keeper = set(cells[:count]), set(cells[:count]), cells[count]
        for _ in range(rng.between(2, 20) * size):
            reach = room.reach(keeper, frozenset(crates))
            pulls = [
                (crate, step)
                for crate in sorted(crates)
                for step in room.steps.values()
                if crate + step in reach and crate + 2 * step in reach
            ]
            if pulls:
                crate, step = rng.choice(pulls)
                crates ^= {crate, crate + step}
                keeper = crate + 2 * step
        level = draw(room, goals, crates, keeper)
        pushes = Room(level["rows"]).pushes
        return level if sum(pushes[crate] for crate in crates) >= 2 * size else None

    def alter_level(self, level: Json, rng: Rng) -> Json:
        """Add or take away a wall, or move a crate."""
        room = Room(level["rows"])
        crates, keeper = set(room.cells("$*")), min(room.cells("@+"))
        x, y = rng.between(1, room.width - 2), rng.between(1, room.height - 2)
        row = level["rows"][y]
        if row[x] == " " and rng.below(2):
            crates ^= {rng.choice(sorted(crates)), y * room.width + x}
        elif row[x] in " #":
            level["rows"][y] = row[:x] + ("#" if row[x] == " " else " ") + row[x + 1 :]
        else:
            return None
        return draw(Room(level["rows"]), set(room.goals), crates, keeper)

    def level_key(self, level: Json) -> Json:
        """The least of the level's eight turned and mirrored forms."""
        rows, forms = level["rows"], []
        for _ in range(4):
            rows = ["".join(column) for column in zip(*reversed(rows))]
            forms += [rows, rows[::-1]]
        return min(forms)


TOOLS = CrateTools()
