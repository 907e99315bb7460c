"""Simulated players of City Cats. They see the tray, the free tiles and those that peep out.

A face-down tile never peeps out.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from minicade.core.rng import Rng
from minicade.core.rules import Json, Move
from minicade.core.run import Run

from ..rules.table import TRAY_SLOTS, TRIPLE, Prop, Table

_PEEPS_OUT = 0.4  # a tile can be recognised if its one cover is this share of a tile aside


@dataclass(frozen=True)
class Picker:
    matches: float  # the share of turns on which they compare the free tiles with the tray
    gathers: float  # and on which they notice three alike, in the tray or lying free
    peeks: bool  # at half-covered tiles, when no triple is in reach
    props: tuple[Prop, ...]  # what they try at a dead end, in order

    def __call__(self, run: Run[Table], rng: Rng) -> Iterator[Move]:
        table = run.state
        while True:
            if free := table.pickable():
                yield ["pick", rng.choice(self._choices(table, run.level["tile"], free, rng))]
            elif usable := [prop for prop in self.props if table.can_use(prop)]:
                yield [usable[0]]
            else:
                return

    def _choices(self, table: Table, size: Json, free: list[int], rng: Rng) -> list[int]:
        if rng.random() >= self.matches:
            return free
        held = [table.kinds[tile] for tile in table.tray]
        lying = [table.kinds[tile] for tile in free]
        missing = {kind: TRIPLE - held.count(kind) for kind in lying}
        if rng.random() < self.gathers:
            room = max(1, TRAY_SLOTS + 1 - len(held))
            whole = [t for t, k in zip(free, lying) if missing[k] <= min(room, lying.count(k))]
            if whole:
                return _best(whole, [-missing[table.kinds[tile]] for tile in whole])
        if not self.peeks:
            return _best(free, [-missing[kind] for kind in lying])
        seen = held + lying
        promise = [
            2 * held.count(kind)
            + lying.count(kind)
            + sum(seen.count(table.kinds[below]) for below in _uncovered_by(table, size, tile))
            for tile, kind in zip(free, lying)
        ]
        return _best(free, promise)


CARELESS = Picker(matches=0.8, gathers=0.0, peeks=False, props=())
CASUAL = Picker(matches=0.95, gathers=0.5, peeks=False, props=("remove", "shuffle"))
EXPERT = Picker(matches=1.0, gathers=1.0, peeks=True, props=("remove", "shuffle", "undo"))


def _best(tiles: list[int], worths: list[int]) -> list[int]:
    most = max(worths)
    return [tile for tile, worth in zip(tiles, worths) if worth == most]


def _uncovered_by(table: Table, size: Json, tile: int) -> list[int]:
    """The recognisable tiles that picking this one would free."""
    pile = table.pile
    if not pile.present[tile]:
        return []
    x, y, _ = pile.places[tile]
    return [
        below
        for below in pile.beneath[tile]
        if not table.is_hidden(below)
        and abs(pile.places[below][0] - x) / size["width"]
        + abs(pile.places[below][1] - y) / size["height"]
        >= _PEEPS_OUT
        and pile.covers[below] == 1
    ]
