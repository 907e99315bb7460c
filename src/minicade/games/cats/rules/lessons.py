"""The first game teaches by pointing at tiles."""

from minicade.core.rules import Json

from .pile import Pile
from .table import TRAY_SLOTS, TRIPLE, Table

# Past this the search would slow every tap, and such a pile is no first lesson.
_MOST_TILES = 60


def warm_up_pile(element_ids: list[str]) -> Json:
    """A free triple, which lies on two more."""
    rows = ((30, 0, (1, 2, 1)), (90, 0, (2, 1, 2)), (60, 1, (0, 0, 0)))
    pieces = [
        {"elementId": element_ids[kind], "x": 30 + 60 * column, "y": y, "layer": layer}
        for y, layer, kinds in rows
        for column, kind in enumerate(kinds)
    ]
    return {"seed": 0, "tile": {"width": 60, "height": 60}, "pieces": pieces}


def tile_to_point_at(table: Table) -> int | None:
    """A free tile on the shortest way to the next match, if the tray has room for that way."""
    pile = table.pile
    if not 0 < pile.size <= _MOST_TILES:
        return None
    digs = _digs(pile)
    ways = []
    for kind in sorted({table.kinds[tile] for tile in digs}):
        alike = sorted([(len(digs[tile]), tile) for tile in digs if table.kinds[tile] == kind])
        needed = TRIPLE - len(table.in_tray(kind))
        way = sorted({other for _, tile in alike[:needed] for other in digs[tile]})
        # The tile that completes the triple needs no slot.
        if len(alike) >= needed and len(table.tray) + len(way) - 1 <= TRAY_SLOTS:
            ways.append((len(way), way))
    return next(tile for tile in min(ways)[1] if pile.is_free(tile)) if ways else None


def _digs(pile: Pile) -> dict[int, set[int]]:
    """For each tile, all that must be picked to get it, itself included."""
    digs = {tile: {tile} for tile in pile.tiles()}
    for _, tile in sorted([(-pile.places[tile][2], tile) for tile in digs]):
        for below in pile.beneath[tile]:
            digs[below].update(digs[tile])
    return digs
