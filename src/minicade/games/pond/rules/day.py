"""One turn: its 16 steps, in their fixed order."""

from .feeding import photosynthesise, take_turns
from .goals import judge
from .level import Level
from .life_cycle import reproduce, rot_corpses, settle_deaths, spend_energy, wake
from .seasons import season
from .state import Phase, Pond, Remnant
from .terrain import change_terrain
from .weather import fade_pulses, settle_humidity, settle_temperature, settle_weather


def update_records(pond: Pond, phase: Phase) -> None:
    pond.census.append(pond.counts())
    pond.outcome = judge(pond)


DAY_STEPS = [
    settle_temperature,
    settle_humidity,
    change_terrain,
    photosynthesise,
    take_turns,
    reproduce,
    settle_deaths,
]
NIGHT_STEPS = [settle_weather, change_terrain, take_turns, spend_energy, settle_deaths]
CLOSE_STEPS = [rot_corpses, wake, fade_pulses, update_records]


def begin(level: Level) -> Pond:
    pond = Pond(level)
    pond.base_humidity = level.laws[season(level.laws, pond.day) + "_humidity"]
    for cell, kind, traits in level.settlers:
        pond.creatures[cell] = pond.bear(kind, traits, level.laws["hatch_energy"], None)
    return pond


def play_day(pond: Pond) -> None:
    if pond.tomorrow is not None:
        for name, value in pond.tomorrow.__dict__.items():
            setattr(pond, name, value)
        return
    pond.day += 1
    pond.happenings = []
    for step in DAY_STEPS:
        step(pond, "day")
    for step in NIGHT_STEPS + CLOSE_STEPS:
        step(pond, "night")
    pond.warmth_nudge = pond.damp_nudge = 0
    pond.points = min(pond.laws["max_points"], pond.points + pond.laws["daily_points"])


def play_ahead(pond: Pond) -> None:
    """Work out the coming day now, so that playing it takes no time unless an act comes first."""
    if pond.tomorrow is None and pond.outcome == "playing":
        tomorrow = pond.copy()
        play_day(tomorrow)
        pond.tomorrow = tomorrow


def hatchling(pond: Pond, cell: int) -> int | None:
    """The kind that a spore here hatches into, if any. The land may change before it does."""
    trial = pond.copy()
    trial.remnants[cell] = Remnant("spore", pond.day)
    play_day(trial)
    creature = trial.creatures[cell]
    return None if creature is None else creature.species.kind
