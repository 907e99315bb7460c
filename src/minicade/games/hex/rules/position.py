"""A game in progress, and what each move does to it."""

from dataclasses import dataclass

from minicade.core.checks import is_whole
from minicade.core.rules import Event, Json

from .board import Cell, Tile, enter
from .layout import Layout

SPARE_MOVES = 5
TWO_STAR_MOVES = 2
VIDEO_MOVES = 5


@dataclass
class Slid(Event):
    """What a tap does. A path of one place is a bump, unless the tile left from there."""

    tile: int
    path: list[Tile]
    left: bool = False
    blocker: Cell | None = None  # the wall, or the cell of the tile, that it stopped in front of

    def moved(self) -> bool:
        return self.left or len(self.path) > 1


@dataclass
class Undone(Event):
    slide: Slid


class Hinted(Event):
    pass


class Extended(Event):
    pass


class Refused(Event):
    pass


class Position:
    def __init__(self, layout: Layout, par: int | None) -> None:
        self.layout = layout
        self.par = par
        self.tiles: list[Tile | None] = list(layout.tiles)  # None once a tile has left
        self.taken = {tile.key() for tile in layout.tiles}
        self.history: list[Slid] = []
        self.hinted = False
        self.extended = False  # a video has raised the limit

    def remaining(self) -> list[int]:
        return [index for index, tile in enumerate(self.tiles) if tile is not None]

    def put(self, index: int, place: Tile | None) -> None:
        for tile in (self.tiles[index], place):
            if tile is not None:
                self.taken ^= {tile.key()}
        self.tiles[index] = place

    def taps(self) -> list[int]:
        return [past.tile for past in self.history]

    def limit(self) -> int | None:
        spare = SPARE_MOVES + (VIDEO_MOVES if self.extended else 0)
        return None if self.par is None else self.par + spare

    def moves_left(self) -> int | None:
        limit = self.limit()
        return None if limit is None else limit - len(self.history)

    def can_extend(self) -> bool:
        return self.moves_left() == 0 and any(self.tiles) and not self.extended

    def stars(self, more_moves: int = 0) -> int:
        """What a win earns, if it takes this many more moves."""
        over = 0 if self.par is None else len(self.history) + more_moves - self.par
        earned = 3 if over <= 0 else 2 if over <= TWO_STAR_MOVES else 1
        return min(earned, 2) if self.hinted else earned


def slide(position: Position, index: int) -> Slid:
    """What tapping a tile would do."""
    start = position.tiles[index]
    assert start is not None
    path, others = [start], position.taken - {start.key()}
    while True:
        cell = position.layout.board.ahead(path[-1])
        if cell is None:
            return Slid(index, path, left=True)
        place = enter(path[-1], cell)
        if cell.kind == "wall" or place.key() in others:
            return Slid(index, path, blocker=cell)
        path.append(place)
        if cell.kind == "stop":
            return Slid(index, path)


def tap(position: Position, index: int) -> list[Event]:
    """Slide a tile. Every tap is a move, also one that only bumps."""
    if position.tiles[index] is None or position.moves_left() == 0:
        return [Refused()]
    slid = slide(position, index)
    position.put(index, None if slid.left else slid.path[-1])
    position.history.append(slid)
    return [slid]


def undo(position: Position) -> list[Event]:
    """Take back the last tap, and give the move back."""
    if not position.history:
        return [Refused()]
    slid = position.history.pop()
    position.put(slid.tile, slid.path[0])
    return [Undone(slid)]


def extend(position: Position) -> list[Event]:
    """Give a game that is out of moves five more, once."""
    if not position.can_extend():
        return [Refused()]
    position.extended = True
    return [Extended()]


def wins(layout: Layout, taps: Json) -> bool:
    """Whether untrusted data is a list of taps that clears the board with its last one."""
    position = Position(layout, None)
    if not isinstance(taps, list):
        return False
    for index in taps:
        if not (is_tile(position, index) and isinstance(tap(position, index)[0], Slid)):
            return False
    return not position.remaining()


def is_tile(position: Position, index: Json) -> bool:
    return is_whole(index) and 0 <= index < len(position.tiles)
