"""Builds a board by playing backwards from an empty one, so that it can always be won.

Leaving, backwards, puts down a tile whose trail is clear. A part-way slide, backwards, pulls a
tile away from the one in front of it. Pulling it onto the trail of a tile that it waits for
closes a ring.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from minicade.core.hexgrid import Axial, neighbour
from minicade.core.rng import Rng

from ..rules.board import COLORS, Board, Tile
from ..rules.layout import Layout

_CHOICES = 14  # tiles compared for each one that is put down
_RING_TRIES = 25
_RING_TILES = 4


@dataclass(frozen=True)
class _Route:
    """A tile on a cell, and what lies before it. Sets of cells are bit masks."""

    tile: Tile
    cell: int
    ahead: int
    next_cell: int
    stops: int
    appeal: int  # long trails, and those that use bends and stops, make better puzzles
    bends: frozenset[tuple[Axial, int]]  # each with the direction that it is left in


class Builder:
    def __init__(self, board: Board, rng: Rng) -> None:
        self._board = board
        self._rng = rng
        self._bits = {(cell.q, cell.r): 1 << index for index, cell in enumerate(board.cells)}
        self._routes: dict[Tile, _Route | None] = {}
        self._placed: list[_Route] = []
        self._occupied = 0
        self._floor = {(cell.q, cell.r) for cell in board.cells if cell.kind == "floor"}
        tints = sorted({cell.color for cell in board.cells if cell.color})
        # Tiles in other colours than the bends' all go one way, so one stands for them all.
        self._colors = tints + [color for color in COLORS if color not in tints][:1]
        self._all = [
            route
            for q, r in sorted(self._floor)
            for direction in range(6)
            for color in self._colors
            if (route := self._route(Tile(q, r, direction, color)))
        ]

    def build(self, tiles: int, rings: int) -> Layout | None:
        """A layout in which `rings` rings were closed, or None if the board filled up first."""
        self._placed, self._occupied = [], 0
        choices, closed = self._all, 0
        while len(self._placed) < tiles:
            choices = self._still_open(choices)
            if not choices:
                return None
            # Rings need room, so they come early. They are then the last thing a player meets.
            due = closed < rings and len(self._placed) >= (closed + 0.3) * tiles * 0.5 / rings - 2
            if due and self._add_ring(choices, tiles):
                choices, closed = self._all, closed + 1
            else:
                self._put(self._most_tangled(choices))
        return self._layout() if closed == rings else None

    def _still_open(self, routes: list[_Route]) -> list[_Route]:
        return [route for route in routes if not (route.cell | route.ahead) & self._occupied]

    def _route(self, tile: Tile) -> _Route | None:
        if tile not in self._routes:
            self._routes[tile] = self._trace(tile)
        return self._routes[tile]

    def _trace(self, tile: Tile) -> _Route | None:
        places, ending = self._board.trail(tile)
        cells = [self._bits[place.q, place.r] for place in places]
        if ending != "edge" or len(set(cells)) < len(cells) or self._flies_over(places[-1]):
            return None
        bends = frozenset(
            ((place.q, place.r), place.dir)
            for before, place in zip(places, places[1:])
            if before.dir != place.dir
        )
        stops = sum(self._board.is_stop(place) for place in places[1:])
        if stops > 1:
            return None
        appeal = min(len(cells), 5) + 2 * min(len(bends), 2) + stops
        next_cell = cells[1] if len(cells) > 1 else 0
        return _Route(tile, cells[0], sum(cells[1:]), next_cell, stops, appeal, bends)

    def _flies_over(self, last: Tile) -> bool:
        """Leaving across a bay, towards more of the board, would look like being blocked."""
        q, r = neighbour(last.q, last.r, last.dir)
        for _ in range(4):
            q, r = neighbour(q, r, last.dir)
            if (q, r) in self._bits:
                return True
        return False

    def _put(self, route: _Route) -> None:
        self._placed.append(route)
        self._occupied |= route.cell

    def _most_tangled(self, choices: list[_Route]) -> _Route:
        """Prefer a tile that blocks those which are free now, so that few are free at once."""
        free = [route.ahead for route in self._placed if not route.ahead & self._occupied]
        drawn = {bend for route in self._placed for bend in route.bends}

        def worth(route: _Route) -> int:
            blocked = sum(1 for ahead in free if ahead & route.cell)
            # A bend is drawn with every way through it, and more than two are hard to read.
            clutter = sum(
                sum(1 for spot, _ in drawn if spot == new) ** 2 for new, _ in route.bends - drawn
            )
            return 3 * blocked + route.appeal - 3 * clutter

        return max((self._rng.choice(choices) for _ in range(_CHOICES)), key=worth)

    def _add_ring(self, choices: list[_Route], most_tiles: int) -> bool:
        """Close a ring with a few new tiles, or leave the board as it was."""
        placed, occupied = self._placed, self._occupied
        choices = [route for route in choices if not route.stops]
        for _ in range(_RING_TRIES if choices else 0):
            self._placed, self._occupied = list(placed), occupied
            # Starting from a tile that is already down ties the ring to what is there.
            if not placed or self._rng.below(3) == 0:
                self._put(self._rng.choice(choices))
                slider = len(placed)
            else:
                slider = self._rng.below(len(placed))
            if self._chain_from(slider, choices, min(most_tiles, len(placed) + _RING_TILES)):
                return True
        self._placed, self._occupied = placed, occupied
        return False

    def _chain_from(self, slider: int, choices: list[_Route], most_tiles: int) -> bool:
        """Put down a brake for the slider, then tiles that it waits for, until one points back."""
        route = self._placed[slider]
        while len(self._placed) < most_tiles and not route.stops:
            pulls = list(self._pulls(route))
            awaited = self._awaited(route)
            braked = route.next_cell & self._occupied
            wanted = awaited if braked else route.next_cell
            links = [link for link in self._still_open(choices) if link.cell & wanted]
            if not pulls or not links:
                return False
            closings = [
                (link, start)
                for link in links
                for start, swept in pulls
                if link.ahead & start.cell and not link.cell & swept
            ]
            if closings:
                link, start = self._rng.choice(closings)
                self._put(link)
                self._occupied ^= route.cell | start.cell
                self._placed[slider] = start
                return True
            self._put(self._rng.choice(links))
        return False

    def _pulls(self, route: _Route) -> Iterator[tuple[_Route, int]]:
        """Where a tile could have slid from in one tap, with the cells that the slide takes."""
        tile, swept = route.tile, 0
        while True:
            here = self._board.at(tile.q, tile.r)
            assert here is not None
            direction = (tile.dir - here.turn(tile.color)) % 6
            spot = neighbour(tile.q, tile.r, direction + 3)
            ground = self._board.at(*spot)
            if ground is None or ground.kind in ("wall", "stop"):
                return
            if self._bits[spot] & (self._occupied | swept):
                return
            tile, swept = Tile(*spot, direction, tile.color), swept | self._bits[spot]
            if spot in self._floor and (start := self._route(tile)):
                yield start, swept

    def _awaited(self, route: _Route) -> int:
        """The cells that must be clear before a tile can leave, however indirectly."""
        cells, before = route.ahead, 0
        while cells != before:
            before = cells
            for other in self._placed:
                if other.cell & cells:
                    cells |= other.ahead
        return cells

    def _layout(self) -> Layout:
        """Tiles in reading order, which gives nothing away, in any colour that keeps the trail."""
        tiles = []
        for route in sorted(self._placed, key=lambda r: (2 * r.tile.r + r.tile.q, r.tile.q)):
            q, r, direction = route.tile.q, route.tile.r, route.tile.dir
            alike = [
                other.tile
                for color in COLORS
                if (other := self._route(Tile(q, r, direction, color)))
                and (other.ahead, other.bends) == (route.ahead, route.bends)
            ]
            tiles.append(self._rng.choice(alike))
        return Layout(self._board, tiles)
