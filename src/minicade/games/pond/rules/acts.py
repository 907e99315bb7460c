"""What the player may do. None of it touches a creature."""

from dataclasses import dataclass

from minicade.core.rules import Event, InvalidMove, Move

from .grid import CELL_NAMES, EMPTY, GRASS, ICE, MUD, NEIGHBOURS, STONE, WATER, cell_named
from .level import TOOLS
from .state import Pond, Remnant

NUDGES = ("warm", "cool", "wet", "dry")

# The terrain that each tool works on.
_WORKS_ON = {
    "spore": (EMPTY, WATER, GRASS, MUD),
    "dig": (EMPTY, GRASS, MUD),
    "fill": (WATER, ICE),
    "stone": (EMPTY, WATER, GRASS, MUD, ICE),
    "move": (EMPTY, WATER, GRASS, MUD, ICE),
}
_LEAVES = {"dig": WATER, "fill": MUD, "stone": STONE, "move": STONE}


@dataclass
class Acted(Event):
    tool: str
    cells: list[int]


@dataclass
class Refused(Event):
    reason: str


def parse_act(move: Move) -> tuple[str, list[int]]:
    """The tool and its cells: `["warm"]`, `["dig", "C4"]` or `["move", "C4", "C5"]`."""
    if isinstance(move, list) and move and move[0] in TOOLS:
        cells = [cell for cell in [cell_named(name) for name in move[1:]] if cell is not None]
        wanted = 0 if move[0] in NUDGES else 2 if move[0] == "move" else 1
        if len(cells) == len(move) - 1 == wanted:
            return move[0], cells
    raise InvalidMove(f"not a Pond move: {move}")


def as_move(tool: str, cells: list[int]) -> Move:
    return [tool] + [CELL_NAMES[cell] for cell in cells]


def cost(pond: Pond, tool: str) -> int:
    if pond.level.unlimited or (tool == "spore" and pond.free_spores > 0):
        return 0
    return pond.laws["weather_cost" if tool in NUDGES else tool + "_cost"]


def obstacle(pond: Pond, tool: str, cells: list[int]) -> str | None:
    """Why an act is not allowed, or None if it is."""
    if pond.outcome != "playing":
        return "over"
    if tool not in pond.level.tools:
        return "locked"
    if cost(pond, tool) > pond.points:
        return "points"
    if tool in NUDGES:
        nudged = pond.warmth_nudge if tool in ("warm", "cool") else pond.damp_nudge
        return "nudged" if nudged else None
    if tool == "move" and pond.terrain[cells[0]] != STONE:
        return "no_stone"
    if tool == "move" and cells[1] not in NEIGHBOURS[cells[0]]:
        return "too_far"
    if not pond.is_free(cells[-1]):
        return "occupied"
    return None if pond.terrain[cells[-1]] in _WORKS_ON[tool] else "ground"


def act(pond: Pond, move: Move) -> Event:
    tool, cells = parse_act(move)
    reason = obstacle(pond, tool, cells)
    if reason is not None:
        return Refused(reason)
    pond.tomorrow = None
    pond.points -= cost(pond, tool)
    pond.acts.append((pond.days_played, as_move(tool, cells)))
    if tool in ("warm", "cool"):
        pond.warmth_nudge = 1 if tool == "warm" else -1
    elif tool in ("wet", "dry"):
        pond.damp_nudge = 1 if tool == "wet" else -1
    elif tool == "spore":
        pond.free_spores = max(0, pond.free_spores - 1)
        pond.put(cells[0], Remnant("spore", pond.day), "spore")
    else:
        pond.reshape(cells[-1], _LEAVES[tool], tool)
        if tool == "move":
            pond.reshape(cells[0], EMPTY, "moved_off")
    return Acted(tool, cells)


def choices(pond: Pond, tool: str) -> list[list[int]]:
    """The cells of every allowed use of a tool."""
    if tool == "move":
        stones = [cell for cell, ground in enumerate(pond.terrain) if ground == STONE]
        tries = [[stone, target] for stone in stones for target in NEIGHBOURS[stone]]
    else:
        tries = [[]] if tool in NUDGES else [[cell] for cell, _ in enumerate(pond.terrain)]
    return [cells for cells in tries if obstacle(pond, tool, cells) is None]
