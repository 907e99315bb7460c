"""Attempts at a level: lay the ground, build on it, and prove par."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from minicade.core.hexgrid import Axial, distance
from minicade.core.rng import Rng

from ..rules.board import COLORS, TURNS, Board, Cell, Kind
from ..rules.layout import Layout
from ..rules.solver import solve
from ..rules.trails import Trails, on_board
from .builder import Builder
from .shapes import neighbours_in, snug_outline

# A board that needs more would also be too slow for hints on a phone.
_PROOF_BUDGET = 300
_BUILDS_PER_GROUND = 4


@dataclass(frozen=True)
class Recipe:
    shape: str
    tiles: int
    rings: int = 0
    walls: int = 0
    stops: int = 0
    bends: int = 0
    colored_bends: int = 0


@dataclass(frozen=True)
class Candidate:
    layout: Layout
    trails: Trails
    solution: list[int]


def candidates(recipe: Recipe, rng: Rng, attempts: int) -> Iterator[Candidate]:
    """The proved levels among so many attempts. With rings, each needs extra taps."""
    for attempt in range(attempts):
        if attempt % _BUILDS_PER_GROUND == 0:
            builder = Builder(_ground(recipe, rng), rng)
        built = builder.build(recipe.tiles, recipe.rings)
        layout = built and _without_idle_ground(built)
        if layout is None:
            continue
        trails = Trails(layout)
        start = trails.start()
        answer = solve(trails, start, _PROOF_BUDGET)
        extra = len(answer.taps) - len(trails.leaving_taps(start, on_board(start)))
        # One slide may open two rings.
        if answer.verdict == "solved" and 2 * extra >= recipe.rings:
            yield Candidate(layout, trails, answer.taps)


def _ground(recipe: Recipe, rng: Rng) -> Board:
    features: list[tuple[Kind, str | None]] = []
    features += [("wall", None)] * recipe.walls
    features += [("stop", None)] * recipe.stops
    tints = list(COLORS)
    rng.shuffle(tints)
    turns: tuple[Kind, Kind] = ("left", "right")
    features += [(rng.choice(turns), None) for _ in range(recipe.bends)]
    features += [(rng.choice(turns), tints[n % 2]) for n in range(recipe.colored_bends)]
    room = round(recipe.tiles * 1.3) + len(features) + 3 + 2 * recipe.rings
    spots = snug_outline(recipe.shape, room)
    cells = {spot: Cell(*spot) for spot in spots}
    order = list(spots)
    rng.shuffle(order)
    taken: list[Axial] = []
    for kind, color in features:
        # Features read best apart from each other, and matter most away from the edge.
        spot = min(
            (spot for spot in order if spot not in taken),
            key=lambda spot: (
                any(distance(spot, other) < 2 for other in taken),
                -neighbours_in(spots, spot),
            ),
        )
        taken.append(spot)
        cells[spot] = replace(cells[spot], kind=kind, color=color)
    return Board(list(cells.values()))


def _without_idle_ground(layout: Layout) -> Layout | None:
    """Turn unused stops and bends into floor. None if a kind of them is then missing.

    A coloured bend shows what it is only if some tile passes one without turning.
    """
    acted: set[Axial] = set()
    passed: set[Axial] = set()
    for tile in layout.tiles:
        places = layout.board.trail(tile)[0]
        for before, place in zip(places, places[1:]):
            acts = place.dir != before.dir or layout.board.is_stop(place)
            (acted if acts else passed).add((place.q, place.r))
    cells = [
        cell if cell.kind == "wall" or (cell.q, cell.r) in acted else Cell(cell.q, cell.r)
        for cell in layout.board.cells
    ]
    tinted = {(cell.q, cell.r) for cell in cells if cell.color}
    if _sorts(cells) != _sorts(layout.board.cells) or (tinted and not tinted & passed):
        return None
    return Layout(Board(cells), layout.tiles)


def _sorts(cells: list[Cell]) -> set[tuple[str, bool]]:
    return {("bend" if cell.kind in TURNS else cell.kind, bool(cell.color)) for cell in cells}
