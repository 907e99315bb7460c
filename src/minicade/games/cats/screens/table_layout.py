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
_MARGIN = 6


class TableLayout:
    """The tray lies below the pile, or stands beside it on a phone that is held sideways."""

    def __init__(
        self, level: Json, width: float, height: float, sideways: bool, shelf: bool
    ) -> None:
        self.sideways = sideways
        self.tray_scale = min(1, (height if sideways else width) / TRAY_LENGTH)
        edge = (width if sideways else height) / 2
        self.tray_at = edge - TRAY_DEPTH / 2 - 4
        self.shelf_at = edge - TRAY_DEPTH - SHELF_DEPTH / 2 - 8
        taken = TRAY_DEPTH + 6 + (SHELF_DEPTH + 2 if shelf else 0)
        across, down = self.point(0, taken)
        room = (width - across - 2 * _MARGIN, height - down - 2 * _MARGIN)
        self.board = _board(level, room, (-across / 2, -down / 2))

    def point(self, along: float, away: float) -> tuple[float, float]:
        """From a distance along the tray and one away from the pile, to x and y."""
        return (away, along) if self.sideways else (along, away)

    def tray(self, slot: int) -> Spot:
        # A tile that completes a triple in a full tray has no slot of its own.
        along = (min(slot, TRAY_SLOTS - 0.7) - TRAY_SLOTS // 2) * SLOT * self.tray_scale
        x, y = self.point(along, self.tray_at)
        return x, y - 2, 0.8 * self.tray_scale

    def shelf(self, slot: int, tiles: int) -> Spot:
        step = min(SLOT + 2, (TRAY_LENGTH * self.tray_scale - 10) / tiles)
        x, y = self.point((slot - (tiles - 1) / 2) * step, self.shelf_at)
        return x, y - 2, (step - 4) / TILE


def _board(level: Json, room: tuple[float, float], middle: tuple[float, float]) -> list[Spot]:
    pieces, size = level["pieces"], level["tile"]
    # Each layer sits a little higher, so that a tile right beneath another still shows.
    rise = min(0.04, 0.16 / (max([piece["layer"] for piece in pieces]) + 1))
    xs = [piece["x"] / size["width"] for piece in pieces]
    ys = [piece["y"] / size["height"] - piece["layer"] * rise for piece in pieces]
    across, down = max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
    side = min(_LARGEST_TILE, room[0] / across, room[1] / down)
    left = middle[0] - side * (max(xs) + min(xs)) / 2
    top = middle[1] - side * (max(ys) + min(ys)) / 2
    return [(left + x * side, top + y * side, side / TILE) for x, y in zip(xs, ys)]


def tray_order(table: Table, tiles: list[int]) -> list[int]:
    """Tiles in the order of their slots: each joins its kind."""
    ordered: list[int] = []
    for tile in tiles:
        if tile not in ordered:
            ordered.extend([other for other in tiles if table.kinds[other] == table.kinds[tile]])
    return ordered
