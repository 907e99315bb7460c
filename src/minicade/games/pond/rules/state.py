"""Everything in a pond."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from minicade.core.rng import Rng
from minicade.core.rules import Move, Outcome

from .grid import CELLS, STONE, TERRAINS, count_beside
from .level import Level
from .seasons import season
from .species import KINDS, Species

Phase: TypeAlias = Literal["day", "night"]
Act: TypeAlias = tuple[int, Move]  # the days played before it, and the move
Happening: TypeAlias = tuple[int, str, Species]  # the cell, the cause, and to whom


@dataclass
class Creature:
    number: int  # lets the screen follow it from cell to cell
    species: Species
    energy: int
    age: int = 0
    bitten: bool = False  # a bite took the last of its energy

    def copy(self) -> "Creature":
        return Creature(self.number, self.species, self.energy, self.age, self.bitten)


@dataclass
class Remnant:
    """What holds a cell without being active. A dormant one is a spore or a sleeper."""

    form: Literal["corpse", "spore", "dormant"]
    since: int
    sleeper: Creature | None = None


class Picture:
    """What can be seen of a pond at one moment."""

    def __init__(self, pond: "Pond") -> None:
        self.day = pond.day  # the last that was played
        self.season = pond.season
        self.happenings = list(pond.happenings)
        self.terrain = list(pond.terrain)
        self.creatures = list(pond.creatures)
        self.remnants = list(pond.remnants)

    def holder(self, cell: int) -> str:
        """What holds a cell, in words that compare between two ponds."""
        creature, remnant = self.creatures[cell], self.remnants[cell]
        if creature is not None:
            return creature.species.name
        return "" if remnant is None else remnant.form


class Pond:
    """A cell holds at most one creature or remnant."""

    def __init__(self, level: Level) -> None:
        self.level = level
        self.laws = level.laws
        self.rng = Rng.seeded("pond", level.seed)
        self.day = level.first_day - 1  # the last day that was played
        self.outcome: Outcome = "playing"

        self.terrain = list(level.terrain)
        self.creatures: list[Creature | None] = [None] * CELLS
        self.remnants: list[Remnant | None] = [None] * CELLS
        self.species: list[Species] = []
        self.births = 0

        self.temperature = [0] * CELLS  # set afresh by each phase
        self.humidity = [0] * CELLS  # likewise
        self.base_humidity = 0
        self.pulse = [0] * CELLS
        self.warmth_nudge = 0  # -1, 0 or 1, for the coming day
        self.damp_nudge = 0

        self.points = self.laws["start_points"]
        self.free_spores = self.laws["free_spores"]
        self.acts: list[Act] = []

        # Each cell's last change, as its day, a space and its cause. A save has the same text.
        self.terrain_changes = [""] * CELLS
        self.life_changes = [""] * CELLS
        self.rule_counts: dict[str, int] = {}
        self.census: list[bytes] = []  # the `counts` of each day
        self.happenings: list[Happening] = []  # of the last day; a replay gives them back
        self.tomorrow: Pond | None = None  # see `play_ahead`

    def copy(self) -> "Pond":
        """A save and a load would take longer than a day does."""
        twin = Pond(self.level)
        for name, value in self.__dict__.items():
            setattr(twin, name, list(value) if isinstance(value, list) else value)
        twin.rng, twin.rule_counts = Rng(self.rng.state), dict(self.rule_counts)
        twin.creatures, twin.tomorrow = [one and one.copy() for one in self.creatures], None
        for cell, one in enumerate(self.remnants):
            if one and one.sleeper:
                twin.remnants[cell] = Remnant(one.form, one.since, one.sleeper.copy())
        return twin

    @property
    def days_played(self) -> int:
        return self.day - self.level.first_day + 1

    @property
    def shown_day(self) -> int:
        """The day about to be played, or the last one."""
        return self.day + 1 if self.outcome == "playing" else self.day

    @property
    def season(self) -> str:
        return season(self.laws, self.shown_day)

    def is_free(self, cell: int) -> bool:
        return self.creatures[cell] is None and self.remnants[cell] is None

    def holds_corpse(self, cell: int) -> bool:
        remnant = self.remnants[cell]
        return remnant is not None and remnant.form == "corpse"

    def room_for(self, species: Species, cells: list[int]) -> list[int]:
        room = [c for c in cells if self.terrain[c] in species.habitat and self.is_free(c)]
        return [cell for cell in room if not self.is_too_shady(species, cell)]

    def is_too_shady(self, species: Species, cell: int) -> bool:
        return species.needs_sun and count_beside(self.terrain, cell, STONE) > 0

    def picture(self) -> Picture:
        return Picture(self)

    def living(self) -> list[tuple[int, Creature]]:
        return [(cell, one) for cell, one in enumerate(self.creatures) if one is not None]

    def sleepers(self) -> list[Creature]:
        return [remnant.sleeper for remnant in self.remnants if remnant and remnant.sleeper]

    def population(self) -> list[Creature]:
        """All that lives, awake or asleep."""
        return [one for one in self.creatures if one is not None] + self.sleepers()

    def headcount(self) -> list[int]:
        counts = [0] * len(KINDS)
        for creature in self.population():
            counts[creature.species.kind] += 1
        return counts

    def counts(self) -> bytes:
        """A row of the census: each terrain, then each kind."""
        return bytes([self.terrain.count(n) for n in range(len(TERRAINS))] + self.headcount())

    def new_species(self) -> list[Species]:
        """Those that arose by mutation."""
        return [species for species in self.species if species.parent is not None]

    def reshape(self, cell: int, ground: int, cause: str) -> None:
        self.terrain[cell] = ground
        self.terrain_changes[cell] = f"{self.day} {cause}"

    def put(self, cell: int, thing: Creature | Remnant | None, cause: str) -> None:
        """Replace whatever holds a cell."""
        creature = thing if isinstance(thing, Creature) else self.creatures[cell]
        if creature is not None:
            self.happenings.append((cell, cause, creature.species))
        self.creatures[cell] = thing if isinstance(thing, Creature) else None
        self.remnants[cell] = thing if isinstance(thing, Remnant) else None
        self.life_changes[cell] = f"{self.day} {cause}"

    def bear(self, kind: int, traits: list[str], energy: int, parent: int | None) -> Creature:
        """A new creature. A new combination of kind and traits is registered as a species."""
        self.births += 1
        for species in self.species:
            if species.kind == kind and species.traits == traits:
                return Creature(self.births, species, energy)
        self.species.append(Species(len(self.species), kind, traits, parent, self.day, self.laws))
        return Creature(self.births, self.species[-1], energy)
