"""The level in the editor, and what each tool does to it. A draft need not be valid."""

from dataclasses import replace

from minicade.core.hexgrid import cell_key, distance
from minicade.core.rules import Json

from ...rules.board import TURNS, Board, Cell, Kind, Tile
from ...rules.layout import Layout


def hexagon(radius: int) -> list[Cell]:
    span = range(-radius, radius + 1)
    return [Cell(q, r) for q in span for r in span if distance((q, r), (0, 0)) <= radius]


def blank() -> Layout:
    return Layout(Board(hexagon(2)), [])


def tile_at(draft: Layout, q: int, r: int) -> Tile | None:
    found = [tile for tile in draft.tiles if tile.q == q and tile.r == r]
    return found[0] if found else None


def draw_tile(draft: Layout, q: int, r: int, color: str, direction: int) -> Layout:
    """Put a tile down, with floor under it. Recolour one that is there, or else turn it."""
    cell, tile = draft.board.at(q, r), tile_at(draft, q, r)
    if tile is not None and tile.color == color:
        return turn_arrow(draft, q, r)
    ground = Cell(q, r) if cell is None or cell.kind == "wall" else cell
    return _with(draft, q, r, ground, Tile(q, r, tile.dir if tile else direction, color))


def turn_arrow(draft: Layout, q: int, r: int) -> Layout:
    tile = tile_at(draft, q, r)
    if tile is None:
        return draft
    return _with(draft, q, r, draft.board.at(q, r), replace(tile, dir=(tile.dir + 1) % 6))


def lay_ground(draft: Layout, q: int, r: int, kind: Kind) -> Layout:
    """A wall takes a tile's place. Other ground goes under it."""
    return _with(draft, q, r, Cell(q, r, kind), None if kind == "wall" else tile_at(draft, q, r))


def lay_bend(draft: Layout, q: int, r: int, color: str | None) -> Layout:
    """A right bend. A second tap makes it a left one, and a third a right one again."""
    cell = draft.board.at(q, r)
    kind: Kind = "right"
    if cell is not None and cell.kind in TURNS:
        flip = cell.color == color
        kind = ("left" if cell.kind == "right" else "right") if flip else cell.kind
    return _with(draft, q, r, Cell(q, r, kind, color), tile_at(draft, q, r))


def erase(draft: Layout, q: int, r: int) -> Layout:
    """Take off the top layer: the tile, then a wall, stop or bend, then the floor."""
    cell = draft.board.at(q, r)
    if tile_at(draft, q, r) is None:
        cell = None if cell is None or cell.kind == "floor" else Cell(q, r)
    return _with(draft, q, r, cell, None)


def _with(draft: Layout, q: int, r: int, cell: Cell | None, tile: Tile | None) -> Layout:
    if cell == draft.board.at(q, r) and tile == tile_at(draft, q, r):
        return draft
    cells = [other for other in draft.board.cells if other.q != q or other.r != r]
    tiles = [other for other in draft.tiles if other.q != q or other.r != r]
    cells = sorted(cells + ([cell] if cell else []), key=lambda one: cell_key(one.q, one.r))
    return Layout(Board(cells), tiles + ([tile] if tile else []))


def centred(draft: Layout) -> Layout:
    """The draft, moved to the middle of the canvas."""
    qs, rs = [cell.q for cell in draft.board.cells], [cell.r for cell in draft.board.cells]
    q, r = (min(qs) + max(qs) + 1) // 2, (min(rs) + max(rs) + 1) // 2
    cells = [replace(cell, q=cell.q - q, r=cell.r - r) for cell in draft.board.cells]
    return Layout(Board(cells), [replace(tile, q=tile.q - q, r=tile.r - r) for tile in draft.tiles])


def to_record(draft: Layout) -> Json:
    cells = [[cell.q, cell.r, cell.kind, cell.color] for cell in draft.board.cells]
    return [cells, [[tile.q, tile.r, tile.dir, tile.color] for tile in draft.tiles]]


def from_record(data: Json) -> Layout:
    return Layout(Board([Cell(*row) for row in data[0]]), [Tile(*row) for row in data[1]])
