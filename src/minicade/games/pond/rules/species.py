"""The four kinds, the 14 traits, and what a combination of them can bear and afford."""

from .grid import EMPTY, GRASS, MUD, WATER
from .parameters import Laws

PLANT, ANIMAL, FUNGUS, ALGA = range(4)
KINDS = ("plant", "animal", "fungus", "alga")

TRAITS = (
    "cold_hardy",
    "heat_hardy",
    "nocturnal",
    "waxy",
    "amphibious",
    "thorny",
    "toxic",
    "fertile",
    "long_lived",
    "sleeper",
    "drifting",
    "social",
    "hunter",
    "clinging",
)

_LAND = (EMPTY, GRASS, MUD)


def in_order(traits: list[str]) -> list[str]:
    """The one spelling of a set of traits."""
    return [trait for trait in TRAITS if trait in traits]


class Species:
    """A kind with a set of traits. `parent` is the number of the species it mutated from."""

    def __init__(
        self, number: int, kind: int, traits: list[str], parent: int | None, day: int, laws: Laws
    ) -> None:
        self.number = number
        self.kind = kind
        self.traits = traits
        self.parent = parent
        self.day = day
        self.name = " ".join([KINDS[kind]] + traits)  # the same in every pond

        def given(trait: str, effect: str) -> int:
            return laws[trait + "_" + effect] if trait in traits else 0

        self.upkeep = laws[KINDS[kind] + "_upkeep"] + sum([given(t, "upkeep") for t in traits])
        self.lifespan = laws[KINDS[kind] + "_lifespan"] + given("long_lived", "days")
        # Waking by night spares a creature the noon heat, and exposes it to the night's cold.
        shift = given("nocturnal", "degrees")
        self.cold_limit = laws["cold_limit"] - given("cold_hardy", "degrees") + shift
        self.heat_limit = laws["heat_limit"] + given("heat_hardy", "degrees") + shift
        self.breeding_energy = laws["breeding_energy"] - given("fertile", "energy")
        self.breeding_chance = laws["breeding_chance"] + given("fertile", "chance")
        self.crowding = laws["social_crowding" if "social" in traits else "crowding"]
        self.needs_sun = kind in (PLANT, ALGA) and "clinging" not in traits
        self.habitat: tuple[int, ...] = (WATER,) if kind == ALGA else _LAND
        if "amphibious" in traits:
            self.habitat = (WATER, EMPTY, GRASS, MUD)

    def discomfort(self, temperature: int) -> int:
        """How far a temperature lies beyond what the species can bear."""
        return max(0, self.cold_limit - temperature, temperature - self.heat_limit)
