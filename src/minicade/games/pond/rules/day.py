"""One turn: its 16 steps, in their fixed order."""

from collections.abc import Callable
from typing import TypeAlias

from .breeding import reproduce
from .deaths import rot_corpses, settle_deaths, spend_energy
from .feeding import photosynthesise, take_turns
from .goals import judge
from .level import Level
from .spores import wake
from .state import Phase, Pond
from .terrain import change_terrain
from .weather import (
    fade_pulses,
    season,
    settle_humidity,
    settle_temperature,
    settle_weather,
)

Step: TypeAlias = Callable[[Pond, Phase], None]


def update_records(pond: Pond, phase: Phase) -> None:
    pond.census.append(bytes(pond.terrain_counts() + pond.headcount()))
    pond.outcome = judge(pond)


DAY_STEPS: list[Step] = [
    settle_temperature,
    settle_humidity,
    change_terrain,
    photosynthesise,
    take_turns,
    reproduce,
    settle_deaths,
]
NIGHT_STEPS: list[Step] = [settle_weather, change_terrain, take_turns, spend_energy, settle_deaths]
CLOSE_STEPS: list[Step] = [rot_corpses, wake, fade_pulses, update_records]


def begin(level: Level) -> Pond:
    pond = Pond(level)
    pond.base_humidity = level.laws[season(level.laws, pond.day) + "_humidity"]
    for settler in level.settlers:
        energy = level.laws["hatch_energy"]
        pond.creatures[settler.cell] = pond.bear(settler.kind, settler.traits, energy, None)
    return pond


def play_day(pond: Pond) -> None:
    pond.day += 1
    pond.happenings = []
    for step in DAY_STEPS:
        step(pond, "day")
    for step in NIGHT_STEPS + CLOSE_STEPS:
        step(pond, "night")
    pond.warmth_nudge = pond.damp_nudge = 0
    pond.points = min(pond.laws["max_points"], pond.points + pond.laws["daily_points"])
