"""Where the pile, the shelf and the tray lie in the room that the page gives them."""

from typing import TypeAlias

from minicade.core.rules import Json

from ..rules.table import TRAY_SLOTS, Table
from .look import TILE

Spot: TypeAlias = tuple[float, float, float]  # x, y and the tile's scale

SLOT = 50
TRAY_LENGTH, TRAY_DEPTH = 370, 66
SHELF_DEPTH = 56

_LARGEST_TILE = 84
_LARGEST_TRAY = 1.35
_MARGIN = 6
_TITLE_BAR = 56


class TableLayout:
    """The tray lies below the pile, and the shelf takes room between them once it is in use.

    On a phone that is held sideways, both stand in the page's left panel, below its title.
    """

    def __init__(
        self, level: Json, width: float, height: float, sideways: bool, shelf: bool
    ) -> None:
        self.sideways = sideways
        length = height - _TITLE_BAR if sideways else width - 20
        self.tray_scale = scale = min(_LARGEST_TRAY, length / TRAY_LENGTH)
        self.tray_at = (-width if sideways else height) / 2 - (TRAY_DEPTH / 2 + 4) * scale
        self.shelf_at = self.tray_at - ((TRAY_DEPTH + SHELF_DEPTH) / 2 + 4) * scale
        taken = 0 if sideways else (TRAY_DEPTH + 6 + (SHELF_DEPTH + 2) * shelf) * scale
        room = (width - 2 * _MARGIN, height - taken - 2 * _MARGIN)
        self.board = _board(level, room, -taken / 2)
        self.board_bottom = height / 2 - taken

    def size(self, length: float, depth: float) -> tuple[float, float]:
        """From a length along the tray and a depth across it, to a width and a height."""
        return (depth, length) if self.sideways else (length, depth)

    def point(self, along: float, across: float) -> tuple[float, float]:
        return self.size(along + _TITLE_BAR / 2 * self.sideways, across)

    def tray(self, slot: int) -> Spot:
        # A tile that completes a triple in a full tray has no slot of its own.
        along = (min(slot, TRAY_SLOTS - 0.7) - TRAY_SLOTS // 2) * SLOT * self.tray_scale
        x, y = self.point(along, self.tray_at)
        return x, y - 2, 0.8 * self.tray_scale

    def shelf(self, slot: int, tiles: int) -> Spot:
        step = min(SLOT + 2, (TRAY_LENGTH - 10) / tiles) * self.tray_scale
        x, y = self.point((slot - (tiles - 1) / 2) * step, self.shelf_at)
        return x, y - 2, (step - 4) / TILE


def _board(level: Json, room: tuple[float, float], middle: float) -> list[Spot]:
    pieces, size = level["pieces"], level["tile"]
    # Each layer sits a little higher, so that a tile right beneath another still shows.
    rise = min(0.04, 0.16 / (max([piece["layer"] for piece in pieces]) + 1))
    xs = [piece["x"] / size["width"] for piece in pieces]
    ys = [piece["y"] / size["height"] - piece["layer"] * rise for piece in pieces]
    across, down = max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
    side = min(_LARGEST_TILE, room[0] / across, room[1] / down)
    left = -side * (max(xs) + min(xs)) / 2
    top = middle - side * (max(ys) + min(ys)) / 2
    return [(left + x * side, top + y * side, side / TILE) for x, y in zip(xs, ys)]


def tray_order(table: Table, tiles: list[int]) -> list[int]:
    """Tiles in the order of their slots: each joins its kind."""
    ordered: list[int] = []
    for tile in tiles:
        if tile not in ordered:
            ordered.extend([other for other in tiles if table.kinds[other] == table.kinds[tile]])
    return ordered
