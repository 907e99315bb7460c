"""The tiles on the table. One node follows each from the pile to the tray, so that it flies."""

from collections.abc import Callable

from minicade.core.props import Motion
from minicade.core.scene import Node, group, motion, path, rect

from ..rules.table import Table
from ..world import Element
from .look import PAW, TILE, TILE_AREA, tile_body, tile_face
from .table_layout import Spot, TableLayout, tray_order

FLIGHT_MS = 240

_POP = [1.0, 1.25, 0.2]
_CLEAR = motion(220, "linear", FLIGHT_MS, alpha=[1, 1, 0], scale_x=_POP, scale_y=_POP)
_DIM = rect(TILE, TILE + 4, y=2, radius=12, fill="#3d1f14", alpha=0.42, tween=200)
_LIT = rect(TILE, TILE + 4, y=2, radius=12, fill="#3d1f14", alpha=0, tween=200)
_BACK = group(tile_body("#2fb5ad") + [path(PAW, scale=1.4, fill="#ffffff66")], cache=TILE_AREA)


class Tiles:
    def __init__(
        self, table: Table, elements: list[Element], pick: Callable[[int], object]
    ) -> None:
        self._table, self._elements, self._pick = table, elements, pick
        self._kept: dict[int, tuple[object, Node]] = {}
        # Most of a pile is covered, and stays as it is until the layout or the deal changes.
        self._covered: list[Node | None] = []
        self._covered_for: TableLayout | None = None
        self._faces = [tile_face(element) for element in elements]
        depths = [(layer, y, x, tile) for tile, (x, y, layer) in enumerate(table.pile.places)]
        self._bottom_first = [depth[3] for depth in sorted(depths)]
        # A motion that stays on its tile does not play again, and needs no rebuilding.
        self._motions: dict[int, list[Motion]] = {}
        self._sliding: dict[int, list[Motion]] = {}
        self._clearing: list[tuple[int, int]] = []  # tile and slot
        self._token = 0

    def element(self, tile: int) -> Element:
        return self._elements[self._table.kinds[tile]]

    def settle(self, leaving: int | None) -> None:
        """Forget the match of the move before, and the motions of a tile that is leaving."""
        if leaving in self._motions:
            del self._motions[leaving]
        self._sliding = {}
        self._clearing = []
        self._token += 1

    def flip(self, layout: TableLayout) -> None:
        self._covered_for = None
        for tile in self._table.pile.tiles():
            delay = max(0, int(110 + layout.board[tile][0] * 0.6))
            self._motions[tile] = [motion(320, "back", delay, self._token, scale_x=[0, 1])]

    def wobble(self, tile: int) -> None:
        self._motions[tile] = [motion(320, "linear", 0, self._token, rotate=[0, -9, 8, -5, 0])]

    def clear(self, layout: TableLayout, triple: list[int], order: list[int]) -> Spot:
        """Pop a triple once its last tile has landed in the tray's `order`, then close the gap."""
        self._clearing = [(tile, order.index(tile)) for tile in triple]
        middle, axis = order.index(triple[1]), int(layout.sideways)
        for slot in range(middle + 2, len(order)):
            was, pushed = layout.tray(slot - 1)[axis], layout.tray(slot)[axis]
            self._sliding[order[slot]] = [
                _slide(axis, 160, 0, was, pushed),
                _slide(axis, 200, FLIGHT_MS + 160, pushed, None),
            ]
        return layout.tray(middle)

    def view(self, layout: TableLayout) -> Node:
        table, pile = self._table, self._table.pile
        if self._covered_for is not layout:
            self._covered_for, self._covered = layout, [None] * len(table.kinds)
        covered, covers, present = self._covered, pile.covers, pile.present
        nodes = [
            (covers[tile] and covered[tile]) or self._in_pile(tile, layout)
            for tile in self._bottom_first
            if present[tile]
        ]
        for slot, tile in enumerate(table.bypass):
            nodes.append(self._tile(tile, layout.shelf(slot, len(table.bypass)), "free"))
        for slot, tile in enumerate(tray_order(table, table.tray)):
            nodes.append(self._tile(tile, layout.tray(slot), "held"))
        for tile, slot in self._clearing:
            nodes.append(self._tile(tile, layout.tray(slot), "cleared"))
        return group(nodes, key="tiles")

    def deal(self) -> None:
        """Drop the pile in, bottom first."""
        tiles = [tile for tile in self._bottom_first if self._table.pile.present[tile]]
        for place, tile in enumerate(tiles):
            grow, delay = [1.35, 1.0], 80 + 420 * place // len(tiles)
            drop = motion(220, "out", delay, alpha=[0, 1], scale_x=grow, scale_y=grow)
            self._motions[tile] = [drop]

    def _in_pile(self, tile: int, layout: TableLayout) -> Node:
        if self._table.pile.is_free(tile):
            return self._tile(tile, layout.board[tile], "free")
        node = self._covered[tile] = self._tile(tile, layout.board[tile], "covered")
        return node

    def _tile(self, tile: int, spot: Spot, status: str) -> Node:
        """A `Memo` would cost a closure for each of up to 600 tiles on every tap."""
        motions = (self._sliding if status == "held" else self._motions).get(tile)
        inputs, kept = (self._table.kinds[tile], spot, status, motions), self._kept.get(tile)
        if kept is None or kept[0] != inputs:
            kept = self._kept[tile] = (inputs, self._build(tile, spot, status, motions))
        return kept[1]

    def _build(self, tile: int, spot: Spot, status: str, motions: list[Motion] | None) -> Node:
        face = [self._faces[self._table.kinds[tile]], _DIM if status == "covered" else _LIT]
        x, y, scale = spot
        shown = [_BACK] if self._table.is_hidden(tile) else face
        node = group(shown, key=f"tile-{tile}", x=x, y=y, scale=scale, tween=FLIGHT_MS)
        if status == "cleared":
            node.props.update({"alpha": 0, "play": [_CLEAR]})
        elif motions:
            node.props["play"] = motions
        if status == "free":
            node.props.update({"hit": (TILE, TILE), "squish": True})
            node.on(self.element(tile).name, tap=lambda: self._pick(tile))
        return node


def _slide(axis: int, ms: int, delay: int, start: float, end: float | None) -> Motion:
    track = [start, end]
    return motion(ms, delay=delay, y=track) if axis else motion(ms, delay=delay, x=track)
