"""What would help at a table. The rules allow more than this, so that old logs still replay."""

from .table import TRAY_SLOTS, TRIPLE, Prop, Table

BEST_FIRST: tuple[Prop, ...] = ("remove", "shuffle", "undo")


def would_help(table: Table, prop: Prop) -> bool:
    """Whether a use of the prop could lead on, if one were left."""
    if prop == "undo":
        return bool(table.history)
    if prop == "remove":
        return bool(table.tray)
    # Nothing can be picked into a tray of seven different tiles, whatever the deal.
    return table.pile.size > 0 and len({table.kinds[tile] for tile in table.tray}) < TRAY_SLOTS


def helps(table: Table, prop: Prop) -> bool:
    return table.can_use(prop) and would_help(table, prop)


def way_out(table: Table) -> Prop | None:
    """The prop to suggest at a dead end."""
    return next((prop for prop in BEST_FIRST if helps(table, prop)), None)


def is_hopeless(table: Table) -> bool:
    return table.is_dead_end() and way_out(table) is None


def has_triple_in_reach(table: Table) -> bool:
    """Whether free tiles make a triple that the tray has room for."""
    free = [table.kinds[tile] for tile in table.pickable()]
    room = TRAY_SLOTS + 1 - len(table.tray)
    return any(TRIPLE - len(table.in_tray(kind)) <= min(room, free.count(kind)) for kind in free)
