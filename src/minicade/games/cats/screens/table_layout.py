"""Where the pile, the bypass, the tray and the props lie on the stage."""

from typing import TypeAlias

from minicade.core.rules import Json
from minicade.core.stage import CENTRE, Stage

from ..look import TILE
from ..rules.table import TRAY_SLOTS, Table

Spot: TypeAlias = tuple[float, float, float]  # x, y and the tile's scale

SLOT = 50
_BOARD_WIDTH = 366
_LARGEST_TILE = 74


class TableLayout:
    def __init__(self, stage: Stage, level: Json) -> None:
        self.stage = stage
        self.props_y = stage.bottom - 58
        self.tray_y = stage.bottom - 138
        self.bypass_y = self.tray_y - 64
        pieces, size = level["pieces"], level["tile"]
        xs = [piece["x"] / size["width"] for piece in pieces]
        ys = [piece["y"] / size["height"] for piece in pieces]
        top, bottom = stage.top + 106, self.bypass_y - 34
        across, down = max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
        side = min(_LARGEST_TILE, _BOARD_WIDTH / across, (bottom - top) / down)
        left = CENTRE - side * (max(xs) + min(xs)) / 2
        above = (top + bottom) / 2 - side * (max(ys) + min(ys)) / 2
        # Each layer sits a little higher, so that a tile right beneath another still shows.
        layers = [piece["layer"] for piece in pieces]
        rise = side * min(0.04, 0.16 / (max(layers) + 1))
        self.board: list[Spot] = [
            (left + x * side, above + y * side - layer * rise, side / TILE)
            for x, y, layer in zip(xs, ys, layers)
        ]

    def tray(self, slot: int) -> Spot:
        # A tile that completes a triple in a full tray has no slot of its own.
        place = min(slot, TRAY_SLOTS - 0.7)
        return CENTRE + (place - TRAY_SLOTS // 2) * SLOT, self.tray_y - 2, 0.8

    def bypass(self, slot: int) -> Spot:
        return CENTRE + (slot - 1) * (SLOT + 2), self.bypass_y - 2, 0.8


def tray_order(table: Table, tiles: list[int]) -> list[int]:
    """Tiles in the order of their slots: each joins its kind."""
    ordered: list[int] = []
    for tile in tiles:
        if tile not in ordered:
            ordered.extend([other for other in tiles if table.kinds[other] == table.kinds[tile]])
    return ordered
