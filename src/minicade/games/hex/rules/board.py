"""The ground, the tiles, and the trail that the ground gives each tile."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from minicade.core.hexgrid import DIRECTIONS, cell_key

Kind: TypeAlias = Literal["floor", "wall", "stop", "left", "right"]
Ending: TypeAlias = Literal["edge", "wall", "loop"]

KINDS: tuple[Kind, ...] = ("floor", "wall", "stop", "left", "right")
COLORS = ("blue", "rose", "yellow", "purple")
TURNS = {"left": -1, "right": 1}


@dataclass(frozen=True)
class Cell:
    q: int
    r: int
    kind: Kind = "floor"
    color: str | None = None  # a bend with a colour turns only tiles of that colour

    def turn(self, color: str) -> int:
        """Sixths of a turn, clockwise, for a tile of this colour that enters."""
        return TURNS.get(self.kind, 0) if self.color in (None, color) else 0


@dataclass(frozen=True)
class Tile:
    q: int
    r: int
    dir: int
    color: str = "blue"

    def key(self) -> int:
        return cell_key(self.q, self.r)


class Board:
    def __init__(self, cells: list[Cell]) -> None:
        self.cells = cells
        self._by_key = {cell_key(cell.q, cell.r): cell for cell in cells}

    def at(self, q: int, r: int) -> Cell | None:
        return self._by_key.get(cell_key(q, r))

    def ahead(self, tile: Tile) -> Cell | None:
        """The cell that a tile's arrow points at, or None off the board."""
        dq, dr = DIRECTIONS[tile.dir]
        return self._by_key.get(cell_key(tile.q + dq, tile.r + dr))

    def under(self, tile: Tile) -> Cell:
        return self._by_key[tile.key()]

    def is_stop(self, tile: Tile) -> bool:
        return self.under(tile).kind == "stop"

    def trail(self, tile: Tile) -> tuple[list[Tile], Ending]:
        """Every place of a tile that is alone on the board, from where it is, and how that ends.

        A step can be taken back in only one way, so a trail that repeats returns to its start.
        """
        places = [tile]
        while True:
            cell = self.ahead(places[-1])
            if cell is None:
                return places, "edge"
            if cell.kind == "wall":
                return places, "wall"
            place = enter(places[-1], cell)
            if place.q == tile.q and place.r == tile.r and place.dir == tile.dir:
                return places, "loop"
            places.append(place)


def enter(tile: Tile, cell: Cell) -> Tile:
    """A tile after stepping onto a cell. A bend turns its arrow for good."""
    return Tile(cell.q, cell.r, (tile.dir + cell.turn(tile.color)) % 6, tile.color)
