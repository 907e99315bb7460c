"""The weather of the coming days."""

from dataclasses import dataclass

from .grid import GRASS, WATER
from .state import Pond
from .weather import degrees, ground_temperatures, next_base_humidity


@dataclass(frozen=True)
class Outlook:
    """A coming day. Temperatures are those of grass, in whole degrees."""

    day: int
    sky: str
    noon: int
    night: int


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
        outlooks.append(Outlook(day, sky, degrees(noon[GRASS]), degrees(night[GRASS])))
        base, warmth, damp = next_base_humidity(laws, base, day), 0, 0
    return outlooks
