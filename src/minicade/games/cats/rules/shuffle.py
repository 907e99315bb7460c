"""Deal the board's kinds again so that the position can be won.

The tiles are put in an order in which they can be picked, and the kinds are laid along it
one triple after another, starting with the tray's pairs and then its singles. A pair can
always be finished, and a single whenever a slot is free. Either leaves two free slots, which
is all that any later triple needs. So only a tray of seven singles defeats this order, and
nothing can be picked into such a tray whatever the deal.
"""

from minicade.core.rng import Rng

from .pile import Pile
from .table import TRIPLE, Table


def redeal(table: Table) -> None:
    uses = table.uses("shuffle")
    rng = Rng.seeded(table.seed, "shuffle" if uses <= 1 else f"shuffle {uses}", table.pile.size)
    for tile, kind in zip(_pick_order(table.pile, rng), _kinds_in_winning_order(table, rng)):
        table.kinds[tile] = kind


def _pick_order(pile: Pile, rng: Rng) -> list[int]:
    order = []
    free = pile.free_tiles()
    while free:
        tile = free.pop(rng.below(len(free)))
        pile.remove(tile)
        order.append(tile)
        free.extend([below for below in pile.beneath[tile] if pile.is_free(below)])
    for tile in order:
        pile.put_back(tile)
    return order


def _kinds_in_winning_order(table: Table, rng: Rng) -> list[int]:
    on_board = [table.kinds[tile] for tile in table.pile.tiles()]
    bypassed = [table.kinds[tile] for tile in table.bypass]
    # Runs of one kind, by how many of that kind wait in the tray.
    runs: list[list[list[int]]] = [[], [], []]
    for kind in sorted(set(on_board)):
        left, held = on_board.count(kind), len(table.in_tray(kind))
        # Bypassed tiles can be picked at any time, so they stand in for board tiles.
        first = max(0, TRIPLE - held - bypassed.count(kind)) if held else 0
        runs[held].append([kind] * first)
        left -= first
        runs[0].append([kind] * (left % TRIPLE))
        runs[0].extend([[kind] * TRIPLE] * (left // TRIPLE))
    rng.shuffle(runs[0])
    return [kind for run in runs[2] + runs[1] + runs[0] for kind in run]
