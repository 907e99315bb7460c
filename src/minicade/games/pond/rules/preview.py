"""What a spore will become. It hatches at night, and the land may have changed by then."""

from minicade.core.rng import Rng

from .day import play_day
from .state import Creature, Pond, Remnant


def hatchling(pond: Pond, cell: int) -> int | None:
    """The kind that a spore here hatches into on the coming day, or None if it lies dormant."""
    trial = _copy(pond)
    trial.remnants[cell] = Remnant("spore", pond.day)
    play_day(trial)
    creature = trial.creatures[cell]
    return None if creature is None else creature.species.kind


def _copy(pond: Pond) -> Pond:
    """All that a day depends on. A save and a load would take longer than the day itself."""
    copy = Pond(pond.level)
    copy.rng, copy.day = Rng(pond.rng.state), pond.day
    copy.terrain, copy.species = list(pond.terrain), list(pond.species)
    copy.base_humidity, copy.pulse = pond.base_humidity, list(pond.pulse)
    copy.warmth_nudge, copy.damp_nudge = pond.warmth_nudge, pond.damp_nudge
    copy.creatures = [one and _twin(one) for one in pond.creatures]
    copy.remnants = [
        one and Remnant(one.form, one.since, one.sleeper and _twin(one.sleeper))
        for one in pond.remnants
    ]
    return copy


def _twin(one: Creature) -> Creature:
    return Creature(one.number, one.species, one.energy, one.age, one.bitten)
