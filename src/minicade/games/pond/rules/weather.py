"""Temperature and humidity, in hundredths."""

import math

from .grid import TERRAINS
from .parameters import UNIT, Laws
from .state import Phase, Pond

SEASONS = ("spring", "summer", "autumn", "winter")


def daily_mean(laws: Laws, day: int) -> int:
    """G. It is rounded at once, because runtimes disagree on the last bits of a sine."""
    year = laws["year_swing"] * math.sin(2 * math.pi * day / laws["year_days"])
    spell = laws["spell_swing"] * math.sin(2 * math.pi * day / laws["spell_days"])
    # The small excess keeps an exact half, such as an odd swing times sin 30°, on one side.
    return laws["mean_temperature"] + math.floor(year + spell + 0.500001)


def seasons_passed(laws: Laws, day: int) -> int:
    """A season is a quarter of the year, and summer is centred on the year's warmest day."""
    return (8 * day + laws["year_days"]) // (2 * laws["year_days"])


def season(laws: Laws, day: int) -> str:
    return SEASONS[seasons_passed(laws, day) % len(SEASONS)]


def ground_temperatures(laws: Laws, day: int, phase: Phase, nudge: int = 0) -> list[int]:
    """V = G + (G_phase − G) × rate + M, for each terrain."""
    mean = daily_mean(laws, day) + nudge * laws["nudge_degrees"]
    sign = 1 if phase == "day" else -1
    return [
        mean
        + sign * (laws["day_night_swing"] * laws[name + "_rate"] // UNIT)
        + laws.get(name + "_warmth", 0)
        for name in TERRAINS
    ]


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
