"""A pond as JSON, and back."""

import binascii

from minicade.core.rng import Rng
from minicade.core.rules import Json

from .grid import CELLS, MAP_LETTERS, TERRAINS, map_rows
from .level import Level
from .species import KINDS, Species
from .state import Act, Creature, Pond, Remnant

SAVE_VERSION = 1
_PULSES = " ".join(["%d"] * CELLS)


def dump_pond(pond: Pond) -> Json:
    """Long tables go as short strings, which MicroPython writes far faster than lists."""
    return {
        "version": SAVE_VERSION,
        "day": pond.day,
        "outcome": pond.outcome,
        "rng": hex(pond.rng.state),
        "map": map_rows(pond.terrain),
        "species": [[s.kind, " ".join(s.traits), s.parent, s.day] for s in pond.species],
        "births": pond.births,
        "creatures": [[cell, _dump_creature(creature)] for cell, creature in pond.living()],
        "remnants": [
            [cell, one.form, one.since, _dump_creature(one.sleeper) if one.sleeper else None]
            for cell, one in enumerate(pond.remnants)
            if one is not None
        ],
        "humidity": pond.base_humidity,
        "pulse": _PULSES % tuple(pond.pulse),
        "nudges": [pond.warmth_nudge, pond.damp_nudge],
        "points": pond.points,
        "freeSpores": pond.free_spores,
        "acts": dump_acts(pond.acts),
        "terrainChanges": ",".join(pond.terrain_changes),
        "lifeChanges": ",".join(pond.life_changes),
        "ruleCounts": dict(pond.rule_counts),
        "census": binascii.hexlify(b"".join(pond.census)).decode(),
    }


def load_pond(level: Level, data: Json) -> Pond:
    if data["version"] > SAVE_VERSION:
        raise ValueError("this pond was saved by a newer version of the game")
    pond = Pond(level)
    pond.day, pond.outcome, pond.births = data["day"], data["outcome"], data["births"]
    pond.rng = Rng(int(data["rng"], 16))
    pond.terrain = [MAP_LETTERS.index(letter) for letter in "".join(data["map"])]
    for number, (kind, traits, parent, day) in enumerate(data["species"]):
        pond.species.append(Species(number, kind, traits.split(), parent, day, pond.laws))
    for cell, creature in data["creatures"]:
        pond.creatures[cell] = _load_creature(pond, creature)
    for cell, form, since, sleeper in data["remnants"]:
        pond.remnants[cell] = Remnant(form, since, sleeper and _load_creature(pond, sleeper))
    pond.base_humidity, pond.pulse = data["humidity"], [int(n) for n in data["pulse"].split()]
    pond.warmth_nudge, pond.damp_nudge = data["nudges"]
    pond.points, pond.free_spores = data["points"], data["freeSpores"]
    pond.acts = load_acts(data["acts"])
    pond.terrain_changes = data["terrainChanges"].split(",")
    pond.life_changes = data["lifeChanges"].split(",")
    pond.rule_counts = dict(data["ruleCounts"])
    counts, width = binascii.unhexlify(data["census"]), len(TERRAINS) + len(KINDS)
    pond.census = [counts[start : start + width] for start in range(0, len(counts), width)]
    return pond


def dump_acts(acts: list[Act]) -> str:
    return ",".join([f"{day} " + " ".join(move) for day, move in acts])


def load_acts(text: str) -> list[Act]:
    entries = [entry.split() for entry in text.split(",") if entry]
    return [(int(words[0]), words[1:]) for words in entries]


def _dump_creature(creature: Creature) -> str:
    return f"{creature.number} {creature.species.number} {creature.energy} {creature.age}"


def _load_creature(pond: Pond, text: str) -> Creature:
    number, species, energy, age = [int(word) for word in text.split()]
    return Creature(number, pond.species[species], energy, age)
