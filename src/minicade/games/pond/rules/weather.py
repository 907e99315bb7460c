"""Temperature and humidity, in hundredths."""

import math
from typing import TypeAlias

from .grid import GRASS, TERRAINS, WATER
from .parameters import UNIT, Laws
from .seasons import season
from .state import Phase, Pond

# The day, its sky, and the whole degrees of grass at noon and at night.
Outlook: TypeAlias = tuple[int, str, int, int]

_GROUND_LAWS = [(name + "_rate", name + "_warmth") for name in TERRAINS]


def daily_mean(laws: Laws, day: int) -> int:
    """G. It is rounded at once, because runtimes disagree on the last bits of a sine."""
    year = laws["year_swing"] * math.sin(2 * math.pi * day / laws["year_days"])
    spell = laws["spell_swing"] * math.sin(2 * math.pi * day / laws["spell_days"])
    # The small excess keeps an exact half, such as an odd swing times sin 30°, on one side.
    return laws["mean_temperature"] + math.floor(year + spell + 0.500001)


def ground_temperatures(laws: Laws, day: int, phase: Phase, nudge: int = 0) -> list[int]:
    """V = G + (G_phase − G) × rate + M, for each terrain."""
    mean = daily_mean(laws, day) + nudge * laws["nudge_degrees"]
    sign, swing = 1 if phase == "day" else -1, laws["day_night_swing"]
    return [mean + sign * (swing * laws[rate] // UNIT) + laws.get(m, 0) for rate, m in _GROUND_LAWS]


def next_base_humidity(laws: Laws, base: int, day: int) -> int:
    """The base after one more phase of drifting towards the season's value."""
    gap = laws[season(laws, day) + "_humidity"] - base
    return base + (gap * laws["humidity_pull"] + UNIT // 2) // UNIT


def temperatures(pond: Pond, day: int, phase: Phase) -> list[int]:
    by_ground = ground_temperatures(pond.laws, day, phase, pond.warmth_nudge)
    return [by_ground[ground] for ground in pond.terrain]


def humidities(pond: Pond, base: int) -> list[int]:
    air = max(0, base + pond.damp_nudge * pond.laws["nudge_humidity"])
    return [air + pulse for pulse in pond.pulse]


def settle_temperature(pond: Pond, phase: Phase) -> None:
    pond.temperature = temperatures(pond, pond.day, phase)


def settle_humidity(pond: Pond, phase: Phase) -> None:
    pond.base_humidity = next_base_humidity(pond.laws, pond.base_humidity, pond.day)
    pond.humidity = humidities(pond, pond.base_humidity)


def settle_weather(pond: Pond, phase: Phase) -> None:
    settle_temperature(pond, phase)
    settle_humidity(pond, phase)


def fade_pulses(pond: Pond, phase: Phase) -> None:
    kept = pond.laws["pulse_kept"]
    pond.pulse = [pulse * kept // UNIT for pulse in pond.pulse]


def coming_humidities(pond: Pond) -> list[int]:
    return humidities(pond, next_base_humidity(pond.laws, pond.base_humidity, pond.day + 1))


def degrees(hundredths: int) -> int:
    return (hundredths + UNIT // 2) // UNIT


def forecast(pond: Pond, days: int) -> list[Outlook]:
    laws, base, outlooks = pond.laws, pond.base_humidity, []
    warmth, damp = pond.warmth_nudge, pond.damp_nudge
    for day in range(pond.day + 1, pond.day + 1 + days):
        noon = ground_temperatures(laws, day, "day", warmth)
        night = ground_temperatures(laws, day, "night", warmth)
        base = next_base_humidity(laws, base, day)
        sky = "sun" if noon[WATER] > laws["evaporation_above"] else "mild"
        if base + damp * laws["nudge_humidity"] >= laws["condensation_humidity"]:
            sky = "rain"
        elif night[WATER] < laws["freezing_below"]:
            sky = "frost"
        outlooks.append((day, sky, degrees(noon[GRASS]), degrees(night[GRASS])))
        base, warmth, damp = next_base_humidity(laws, base, day), 0, 0
    return outlooks
