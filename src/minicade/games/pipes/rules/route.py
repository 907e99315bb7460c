"""A route from S to every E, and the places where the water is going to leave it."""

from collections.abc import Generator
from dataclasses import dataclass

from .attempt import Attempt
from .board import Board
from .pieces import OPPOSITE, openings
from .solver import solve_from, water_after
from .water import Water


@dataclass(frozen=True)
class RoutePiece:
    cell: int
    feeder: int  # the cell before it
    inlet: int  # the side that faces the feeder
    needs: int  # all the openings that the route uses

    def fits(self, masks: list[int]) -> bool:
        return masks[self.cell] & self.needs == self.needs


@dataclass(frozen=True)
class Fault:
    """A piece of the route that is out of line when the water comes to it."""

    cell: int
    side: int  # where the water comes to it
    last_wave: int  # it can be put right until this wave is full


def route_of(board: Board, water: Water) -> list[RoutePiece]:
    """The cells by which water that reaches every end gets there, in its order, without S."""
    needs = dict.fromkeys(board.ends, 0)
    route: list[RoutePiece] = []
    for _, cell in sorted([(water.waves[cell], cell) for cell in water.cells()], reverse=True):
        if cell in needs and cell != board.start:
            inlet = openings(water.inlets[cell])[0]
            feeder = board.neighbour(cell, inlet)
            assert feeder is not None
            needs[feeder] = needs.get(feeder, 0) | OPPOSITE[inlet]
            route.insert(0, RoutePiece(cell, feeder, inlet, needs[cell] | inlet))
    return route


def find_route(attempt: Attempt) -> Generator[None, None, list[RoutePiece] | None]:
    """The route with the fewest turns from here, or None if the attempt can no longer be won."""
    board = attempt.board
    # The attempt goes on between the slices of the search.
    masks, water = list(attempt.masks), Water(attempt.water.waves, attempt.water.inlets)
    taps = yield from solve_from(attempt)
    if taps is None:
        return None
    joined = Board(board.width, masks, board.start, board.ends)
    return route_of(board, water_after(joined, taps, water))


def faults_of(attempt: Attempt, route: list[RoutePiece]) -> list[Fault]:
    """Where the water leaves the route if nothing more is turned. None, if that is a clear."""
    later, masks, faults = attempt.forecast(), attempt.masks, []
    if attempt.is_joined():
        return []
    for piece in route:
        cell, feeder = piece.cell, piece.feeder
        if later.is_wet(cell):
            if not piece.fits(masks):
                faults.append(Fault(cell, openings(later.inlets[cell])[0], later.waves[cell] - 1))
        elif later.is_wet(feeder) and masks[feeder] & OPPOSITE[piece.inlet]:
            faults.append(Fault(cell, piece.inlet, later.waves[feeder]))
    return faults
