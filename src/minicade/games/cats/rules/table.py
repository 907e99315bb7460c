"""Everything on a City Cats table: the pile, the tray, the bypass and the props."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from .pile import Pile

Prop: TypeAlias = Literal["undo", "remove", "shuffle"]

TRIPLE = 3
TRAY_SLOTS = 7
REMOVED_TILES = 3
PROPS: tuple[Prop, ...] = ("undo", "remove", "shuffle")
ALLOWANCE = {"undo": 3, "remove": 1, "shuffle": 1}  # unless the level sets its own
MAX_USES = 9
REVIVE = "revive"


@dataclass
class PastPick:
    """A pick, with the tray and the bypass as they were before it."""

    tile: int
    tray: list[int]
    bypass: list[int]


@dataclass
class Table:
    seed: int
    pile: Pile
    kinds: list[int]
    face_down: set[int]
    allowance: dict[str, int]
    props: dict[str, int]  # the uses that are left
    tray: list[int] = field(default_factory=list)  # oldest first
    bypass: list[int] = field(default_factory=list)
    rewards: list[str] = field(default_factory=list)
    history: list[PastPick] = field(default_factory=list)

    def in_tray(self, kind: int) -> list[int]:
        return [tile for tile in self.tray if self.kinds[tile] == kind]

    def tray_accepts(self, tile: int) -> bool:
        """A full tray accepts only a tile that completes a triple."""
        return len(self.tray) < TRAY_SLOTS or len(self.in_tray(self.kinds[tile])) == TRIPLE - 1

    def can_pick(self, tile: int) -> bool:
        return (self.pile.is_free(tile) or tile in self.bypass) and self.tray_accepts(tile)

    def pickable(self) -> list[int]:
        tiles = self.pile.free_tiles() + self.bypass
        return tiles if len(self.tray) < TRAY_SLOTS else list(filter(self.tray_accepts, tiles))

    def can_use(self, prop: Prop) -> bool:
        if self.props[prop] == 0 or self.is_cleared():
            return False
        if prop == "undo":
            return bool(self.history)
        return bool(self.tray) if prop == "remove" else self.pile.size > 0

    def uses(self, prop: Prop) -> int:
        return self.allowance[prop] + self.rewards.count(prop) - self.props[prop]

    def can_earn(self, reward: str) -> bool:
        if reward in self.rewards or self.is_cleared():
            return False
        return self.is_dead_end() if reward == REVIVE else True

    def is_hidden(self, tile: int) -> bool:
        """A face-down tile turns over once it is free."""
        return tile in self.face_down and self.pile.present[tile] and not self.pile.is_free(tile)

    def tiles_left(self) -> int:
        return self.pile.size + len(self.tray) + len(self.bypass)

    def is_cleared(self) -> bool:
        return self.tiles_left() == 0

    def is_dead_end(self) -> bool:
        return not self.is_cleared() and not self.pickable()

    def stars(self) -> int:
        used = sum(self.uses(prop) for prop in PROPS) + self.rewards.count(REVIVE)
        return max(1, 3 - used)
