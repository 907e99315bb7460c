"""The level in the editor. A draft need not be valid."""

from dataclasses import replace

from minicade.core.hexgrid import cell_key, distance
from minicade.core.rules import Json

from ...rules.board import Board, Cell, Tile
from ...rules.layout import Layout


def hexagon(radius: int) -> list[Cell]:
    span = range(-radius, radius + 1)
    return [Cell(q, r) for q in span for r in span if distance((q, r), (0, 0)) <= radius]


def redrawn(draft: Layout, spot: Cell, cell: Cell | None, tile: Tile | None) -> Layout:
    """The draft with this ground and this tile, or none, on a spot."""
    cells = [other for other in draft.board.cells if other.q != spot.q or other.r != spot.r]
    tiles = [other for other in draft.tiles if other.q != spot.q or other.r != spot.r]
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
