"""The rules of Hex Trails.

A level is `{"cells", "tiles", "par"}`. One without a par, such as a draft, has no move limit.
The moves are `["tap", tile]`, `["undo"]` and `["hint"]`.
"""

from dataclasses import dataclass

from minicade.core.checks import BadLevel, is_whole
from minicade.core.rules import Event, InvalidMove, Json, Move, Outcome, Rules
from minicade.core.text import Text

from .board import Cell, Tile, enter
from .level import Layout, read_layout

SPARE_MOVES = 5
TWO_STAR_MOVES = 2

_BAD_PAR = Text('"par" must be a whole number above 0', '"par" 必须是正整数')


@dataclass
class Slid(Event):
    """What a tap does. A path of one place is a bump, unless the tile left from there."""

    tile: int
    path: list[Tile]
    left: bool = False
    blocker: Cell | None = None  # the wall, or the cell of the tile, that it stopped in front of


@dataclass
class Undone(Event):
    slide: Slid


class Hinted(Event):
    pass


class Refused(Event):
    pass


class Position:
    def __init__(self, layout: Layout, par: int | None) -> None:
        self.layout = layout
        self.par = par
        self.tiles: list[Tile | None] = list(layout.tiles)  # None once a tile has left
        self.history: list[Slid] = []
        self.hinted = False

    def remaining(self) -> list[int]:
        return [index for index, tile in enumerate(self.tiles) if tile is not None]

    def taps(self) -> list[int]:
        return [past.tile for past in self.history]

    def moves_left(self) -> int | None:
        return None if self.par is None else self.par + SPARE_MOVES - len(self.history)

    def stars(self) -> int:
        """The stars of a win. Before that, the most that one tap for each tile could earn."""
        over = 0 if self.par is None else len(self.history) + len(self.remaining()) - self.par
        earned = 3 if over <= 0 else 2 if over <= TWO_STAR_MOVES else 1
        return min(earned, 2) if self.hinted else earned


def slide(position: Position, index: int) -> Slid:
    """What tapping a tile would do."""
    start = position.tiles[index]
    assert start is not None
    others = {tile.key() for tile in position.tiles if tile is not None and tile is not start}
    path = [start]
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
    position.tiles[index] = None if slid.left else slid.path[-1]
    position.history.append(slid)
    return [slid]


def undo(position: Position) -> list[Event]:
    """Take back the last tap, and give the move back."""
    if not position.history:
        return [Refused()]
    slid = position.history.pop()
    position.tiles[slid.tile] = slid.path[0]
    return [Undone(slid)]


def wins(layout: Layout, taps: Json) -> bool:
    """Whether untrusted data is a list of taps that clears the board with its last one."""
    position = Position(layout, None)
    if not isinstance(taps, list):
        return False
    for index in taps:
        if not (_is_tile(position, index) and isinstance(tap(position, index)[0], Slid)):
            return False
    return not position.remaining()


def _is_tile(position: Position, index: Json) -> bool:
    return is_whole(index) and 0 <= index < len(position.tiles)


class HexRules(Rules[Position]):
    """Taps on one board of arrow tiles."""

    def start(self, level: Json) -> Position:
        layout = read_layout(level)
        par = level.get("par")
        if par is not None and not (is_whole(par) and par > 0):
            raise BadLevel(_BAD_PAR)
        return Position(layout, par)

    def apply(self, state: Position, move: Move) -> list[Event]:
        if move == ["undo"]:
            return undo(state)
        if move == ["hint"]:
            state.hinted = True
            return [Hinted()]
        if len(move) == 2 and move[0] == "tap" and _is_tile(state, move[1]):
            return tap(state, move[1])
        raise InvalidMove(f"not a Hex Trails move: {move}")

    def moves(self, state: Position) -> list[Move]:
        return [] if state.moves_left() == 0 else [["tap", tile] for tile in state.remaining()]

    def outcome(self, state: Position) -> Outcome:
        if not state.remaining():
            return "won"
        return "lost" if state.moves_left() == 0 else "playing"

    def dump(self, state: Position) -> Json:
        return {"taps": state.taps(), "hinted": state.hinted}

    def load(self, level: Json, data: Json) -> Position:
        position = self.start(level)
        for tile in data["taps"]:
            self.apply(position, ["tap", tile])
        position.hinted = bool(data["hinted"])
        return position
