"""The tiles on the table. One node follows each from the pile to the tray, so that it flies."""

from collections.abc import Callable

from minicade.core.props import Motion
from minicade.core.rules import Json
from minicade.core.scene import Memo, Node, group, motion, rect

from ..atlas import CityPack, Element
from ..look import TILE, tile_face
from ..rules import element_ids
from ..rules.table import Table
from .table_layout import Spot, TableLayout, tray_order

FLIGHT_MS = 240

_POP = [1.0, 1.25, 0.2]
_CLEAR = motion(220, "linear", FLIGHT_MS, alpha=[1, 1, 0], scale_x=_POP, scale_y=_POP)
_DIM = rect(TILE, TILE + 4, y=2, radius=12, fill="#3a2320", alpha=0.44, tween=200)
_LIT = rect(TILE, TILE + 4, y=2, radius=12, fill="#3a2320", alpha=0, tween=200)


class Tiles:
    def __init__(self, pack: CityPack, level: Json, pick: Callable[[int], None]) -> None:
        self._pick = pick
        self._memo = Memo()
        ids = pack.element_ids
        self._places = [ids.index(name) if name in ids else -1 for name in element_ids(level)]
        # A saved game may hold an element that its pack has since lost.
        self.elements = [
            pack.elements[place] if place >= 0 else Element(name, name, None)
            for place, name in zip(self._places, element_ids(level))
        ]
        self._faces = [
            group(tile_face(element, place), silent=True)
            for element, place in zip(self.elements, self._places)
        ]
        pieces = level["pieces"]
        depths = [(p["layer"], p["y"], p["x"], tile) for tile, p in enumerate(pieces)]
        self._bottom_first = [depth[3] for depth in sorted(depths)]
        # A motion that stays on its tile does not play again, and needs no rebuilding.
        self._motions: dict[int, list[Motion]] = {}
        self._sliding: dict[int, list[Motion]] = {}
        self._clearing: list[tuple[int, int]] = []  # tile and slot
        self._token = 0

    def settle(self, moved: list[int]) -> None:
        """Forget the match of the move before, and the motions of tiles that are leaving."""
        for tile in moved:
            self._motions.pop(tile, None)
        self._sliding = {}
        self._clearing = []
        self._token += 1

    def deal(self, table: Table) -> None:
        """Drop the pile in, bottom first."""
        tiles = [tile for tile in self._bottom_first if table.pile.present[tile]]
        for place, tile in enumerate(tiles):
            grow = [1.35, 1.0]
            delay = 80 + 420 * place // len(tiles)
            self._motions[tile] = [
                motion(220, "out", delay, alpha=[0, 1], scale_x=grow, scale_y=grow)
            ]

    def flip(self, table: Table, layout: TableLayout) -> None:
        for tile in table.pile.tiles():
            delay = int(layout.board[tile][0] * 0.6)
            self._motions[tile] = [motion(320, "back", delay, self._token, scale_x=[0, 1])]

    def wobble(self, tile: int) -> None:
        self._motions[tile] = [motion(320, "linear", 0, self._token, rotate=[0, -9, 8, -5, 0])]

    def clear(self, table: Table, layout: TableLayout, tray: list[int], triple: list[int]) -> Spot:
        """Pop a triple once its last tile has landed in `tray`, then close the gap."""
        order = tray_order(table, tray)
        self._clearing = [(tile, order.index(tile)) for tile in triple]
        middle = order.index(triple[1])
        for slot in range(middle + 2, len(order)):
            was, pushed = layout.tray(slot - 1)[0], layout.tray(slot)[0]
            self._sliding[order[slot]] = [
                motion(160, x=[was, pushed]),
                motion(200, delay=FLIGHT_MS + 160, x=[pushed, None]),
            ]
        return layout.tray(middle)

    def view(self, table: Table, layout: TableLayout) -> Node:
        pile = table.pile
        nodes = [
            self._tile(table, tile, layout.board[tile], "free" if pile.is_free(tile) else "covered")
            for tile in self._bottom_first
            if pile.present[tile]
        ]
        for slot, tile in enumerate(table.bypass):
            nodes.append(self._tile(table, tile, layout.bypass(slot), "free"))
        for slot, tile in enumerate(tray_order(table, table.tray)):
            nodes.append(self._tile(table, tile, layout.tray(slot), "held"))
        for tile, slot in self._clearing:
            nodes.append(self._tile(table, tile, layout.tray(slot), "cleared"))
        return group(nodes, key="tiles")

    def _tile(self, table: Table, tile: int, spot: Spot, status: str) -> Node:
        kind = table.kinds[tile]
        motions = (self._sliding if status == "held" else self._motions).get(tile)

        def build() -> Node:
            parts = [self._faces[kind], _DIM if status == "covered" else _LIT]
            x, y, scale = spot
            node = group(parts, key=f"tile-{tile}", x=x, y=y, scale=scale, tween=FLIGHT_MS)
            if status == "cleared":
                node.props.update({"alpha": 0, "play": [_CLEAR]})
            elif motions:
                node.props["play"] = motions
            if status == "free":
                node.props.update({"hit": (TILE, TILE), "squish": True})
                node.on(self.elements[kind].name, tap=lambda: self._pick(tile))
            return node

        return self._memo.get(tile, (kind, spot, status, motions), build)
