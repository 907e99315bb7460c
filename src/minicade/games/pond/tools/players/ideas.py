"""What a player can work out from the board, the codex and the forecast. It never rolls dice.

Each function gives the acts that are allowed now and would help, with how much.
"""

from typing import TypeAlias

from minicade.core.rules import Move

from ...rules.acts import as_move, choices
from ...rules.grid import (
    CELLS,
    EMPTY,
    GRASS,
    ICE,
    MUD,
    NEIGHBOURS,
    STONE,
    WATER,
    count_beside,
)
from ...rules.life_cycle import SPORE_TABLE, would_become
from ...rules.species import Species
from ...rules.state import Pond
from ...rules.weather import ground_temperatures

Ideas: TypeAlias = list[tuple[float, Move]]

_MAKES = {"dig": WATER, "fill": MUD, "stone": STONE, "move": STONE}
_TOOLS_FOR = {
    WATER: ("dig", "wet"),
    MUD: ("fill",),
    STONE: ("stone",),
    ICE: ("cool",),
    GRASS: ("warm",),
    EMPTY: ("dry",),
}
_FARTHEST = 3  # a stone further off than this gives no hope
_NO_TOOL = 10  # how much worse it is to lack a terrain that the level's tools cannot make


def uses(pond: Pond, *tools: str) -> list[tuple[str, list[int]]]:
    return [(tool, cells) for tool in tools for cells in choices(pond, tool)]


def sowings(pond: Pond, kind: int) -> Ideas:
    """Where the preview shows the kind, by the room that it would have to breed."""
    species = Species(0, kind, [], None, 0, pond.laws)
    return [
        (len(pond.room_for(species, [cell, *NEIGHBOURS[cell]])), as_move("spore", [cell]))
        for (cell,) in choices(pond, "spore")
        if would_become(pond, cell) == kind
    ]


def preparations(pond: Pond, kind: int) -> Ideas:
    """Changes to the ground that bring some cell nearer to hatching the kind."""
    sites = [cell for cell in range(CELLS) if pond.is_free(cell)]
    gaps = {cell: _gap(pond, pond.terrain, cell, kind) for cell in sites}
    least = min(gaps.values(), default=0)
    sites = [cell for cell in sites if gaps[cell] < least + 1]
    ideas: Ideas = []
    for tool, cells in uses(pond, *_MAKES) if least else ():
        terrain = _after(pond, tool, cells)
        gain = least - min(_gap(pond, terrain, cell, kind) for cell in sites)
        if gain > 0:
            ideas.append((gain, as_move(tool, cells)))
    return ideas


def landscaping(pond: Pond, ground: int) -> Ideas:
    """Ways to more of a terrain. For grass, that is moving stones to where they shade less."""
    ideas: Ideas = [(1, as_move(tool, cells)) for tool, cells in uses(pond, *_TOOLS_FOR[ground])]
    for tool, cells in uses(pond, "move") if ground == GRASS else ():
        gain = _shaded(pond.terrain) - _shaded(_after(pond, tool, cells))
        if gain > 0:
            ideas.append((gain, as_move(tool, cells)))
    return ideas


def shelters(pond: Pond, days_ahead: int) -> Ideas:
    """If frost is forecast, mud beside the creatures that can live on it."""
    days = range(pond.day + 1, pond.day + 1 + days_ahead)
    coldest = min(ground_temperatures(pond.laws, day, "night")[GRASS] for day in days)
    exposed = [
        cell
        for cell, creature in pond.living()
        if coldest < creature.species.cold_limit and MUD in creature.species.habitat
    ]
    ideas: Ideas = []
    for tool, cells in uses(pond, "fill") if exposed else ():
        if guests := sum(cell in exposed for cell in NEIGHBOURS[cells[0]]):
            ideas.append((guests, as_move(tool, cells)))
    return ideas


def _after(pond: Pond, tool: str, cells: list[int]) -> list[int]:
    terrain = list(pond.terrain)
    terrain[cells[0]] = EMPTY
    terrain[cells[-1]] = _MAKES[tool]
    return terrain


def _shaded(terrain: list[int]) -> int:
    stones = [cell for cell in range(CELLS) if terrain[cell] == STONE]
    near = {cell for stone in stones for cell in (stone, *NEIGHBOURS[stone])}
    return sum(terrain[cell] not in (WATER, ICE) for cell in near)


def _gap(pond: Pond, terrain: list[int], cell: int, kind: int) -> float:
    """About how many changes a cell is from hatching the kind. An earlier match is in the way."""
    gap: float = _NO_TOOL if terrain[cell] in (STONE, ICE) else 0
    for other, needs in SPORE_TABLE:
        lacks = sum(
            _lack(terrain, cell, ground, pond.laws[name]) * _effort(pond, ground)
            for ground, name in needs
        )
        if other == kind:
            return gap + lacks
        gap += _FARTHEST * (lacks == 0)
    return gap


def _effort(pond: Pond, ground: int) -> int:
    return 1 if any(_MAKES.get(tool) == ground for tool in pond.level.tools) else _NO_TOOL


def _lack(terrain: list[int], cell: int, ground: int, least: int) -> float:
    lack = max(0, least - count_beside(terrain, cell, ground))
    if ground != STONE or not lack:
        return lack
    ring = {cell}
    for steps in range(_FARTHEST + 2):
        ring |= {other for one in ring for other in NEIGHBOURS[one]}
        if steps and any(terrain[one] == STONE for one in ring):
            return lack * steps
    return lack * (_FARTHEST + 2)
