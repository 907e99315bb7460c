"""Every constant of the simulation, by name. Levels and sweeps may change any of them."""

import math
from typing import TypeAlias

from minicade.core.checks import is_number
from minicade.core.rules import Json

from .luck import CERTAIN

# The rules see whole numbers only, so that every runtime agrees to the last bit.
Laws: TypeAlias = dict[str, int]
UNIT = 100  # degrees, humidity, energy and shares are all kept in hundredths


class Parameter:
    def __init__(self, default: float, low: float, high: float, scale: int) -> None:
        self.default, self.low, self.high, self.scale = default, low, high, scale

    def allows(self, value: Json) -> bool:
        return is_number(value, self.low, self.high) and (self.scale > 1 or value == int(value))


def _count(default: int, low: int = 0, high: int = 100) -> Parameter:
    return Parameter(default, low, high, 1)


def _amount(default: float, high: float = 50) -> Parameter:
    return Parameter(default, 0, high, UNIT)


def _share(default: float) -> Parameter:
    return Parameter(default, 0, 1, UNIT)


def _degrees(default: float) -> Parameter:
    return Parameter(default, -60, 60, UNIT)


def _chance(default: float) -> Parameter:
    return Parameter(default, 0, 1, CERTAIN)


BUDGET = {
    "start_points": _count(3),
    "daily_points": _count(1),
    "max_points": _count(5),
    "free_spores": _count(3),
    "move_cost": _count(1),
    "dig_cost": _count(1),
    "fill_cost": _count(1),
    "stone_cost": _count(2),
    "spore_cost": _count(2),
    "weather_cost": _count(2),
    "nudge_degrees": _amount(6),
    "nudge_humidity": _amount(4),
}

WEATHER = {
    "mean_temperature": _degrees(15),
    "year_swing": _amount(15),
    "year_days": _count(40, 4, 400),
    "spell_swing": _amount(3),
    "spell_days": _count(11, 1, 400),
    "day_night_swing": _amount(8),
    "empty_rate": _share(0.7),
    "water_rate": _share(0.5),
    "grass_rate": _share(0.6),
    "mud_rate": _share(0.6),
    "stone_rate": _share(0.8),
    "ice_rate": _share(0.5),
    "mud_warmth": _degrees(5),
    "ice_warmth": _degrees(-2),
    "spring_humidity": _amount(4, 10),
    "summer_humidity": _amount(8, 10),
    "autumn_humidity": _amount(4, 10),
    "winter_humidity": _amount(1, 10),
    "humidity_pull": _share(0.3),
    "pulse_humidity": _amount(2, 10),
    "pulse_kept": _share(0.5),
}

TERRAIN = {
    "start_water": _count(18, 0, 24),
    "start_grass": _count(20, 0, 20),
    "start_mud": _count(5, 0, 10),
    "start_stone": _count(4, 0, 10),
    "start_patch": _count(9, 1, 24),
    "start_variety": _share(0.3),
    "much_water": _count(24, 0, 64),
    "little_water": _count(12, 0, 64),
    "water_damping": _share(0.5),
    "evaporation_chance": _chance(0.07),
    "evaporation_above": _degrees(26),
    "evaporation_water": _count(4, 0, 6),
    "condensation_chance": _chance(0.11),
    "condensation_humidity": _amount(7.5),
    "thawing_chance": _chance(0.6),
    "thawing_above": _degrees(4),
    "spreading_chance": _chance(0.65),
    "growing_above": _degrees(8),
    "silting_chance": _chance(0.06),
    "silting_water": _count(2, 0, 6),
    "overgrowing_chance": _chance(0.13),
    "overgrowing_grass": _count(2, 0, 6),
    "baking_chance": _chance(0.25),
    "baking_above": _degrees(34),
    "baking_water": _count(2, 0, 6),
    "shading_chance": _chance(0.8),
    "sinking_chance": _chance(0.12),
    "sinking_water": _count(3, 0, 6),
    "freezing_chance": _chance(0.7),
    "freezing_below": _degrees(0),
    "withering_chance": _chance(0.25),
    "withering_below": _degrees(-2),
    "dew_chance": _chance(0.05),
    "dew_humidity": _amount(3.5),
}

LIFE = {
    "fungus_needs_mud": _count(2, 0, 7),
    "plant_needs_grass": _count(1, 0, 7),
    "plant_needs_water": _count(1, 0, 7),
    "animal_needs_stone": _count(1, 0, 7),
    "animal_needs_water": _count(1, 0, 7),
    "alga_needs_water": _count(4, 0, 7),
    "hatch_energy": _amount(7),
    "max_energy": _amount(12),
    "crowding": _share(0.19),
    "full_light_above": Parameter(16, 1, 60, UNIT),
    "least_light": _share(0.65),
    "stone_shade": _share(0.5),
    "poor_ground": _share(0.65),
    "plant_light": _amount(3.1),
    "plant_drink": _amount(0.4),
    "alga_light": _amount(3.4),
    "alga_silt": _amount(0.3),
    "fungus_mud": _amount(1.2),
    "fungus_litter": _amount(0.9),
    "fungus_reach": _count(2, 0, 7),
    "fungus_corpse": _amount(3),
    "symbiosis": _amount(0.4),
    "bite": _amount(2),
    "bite_kept": _share(1),
    "graze": _amount(2.7),
    "graze_bare_chance": _chance(0.08),
    "thirst": _amount(0.5),
    "thirst_humidity": _amount(4.5),
    "plant_upkeep": _amount(1),
    "animal_upkeep": _amount(1),
    "fungus_upkeep": _amount(0.8),
    "alga_upkeep": _amount(1),
    "plant_lifespan": _count(14, 1),
    "animal_lifespan": _count(20, 1),
    "fungus_lifespan": _count(14, 1),
    "alga_lifespan": _count(10, 1),
    "breeding_energy": _amount(6),
    "breeding_chance": _chance(0.85),
    "birth_share": _share(0.4),
    "division_share": _share(0.5),
    "mutation_chance": _chance(0.13),
    "max_traits": _count(3, 0, 14),
    "cold_limit": _degrees(-4),
    "heat_limit": _degrees(37),
    "frost_chance": _chance(0.12),
    "scorch_chance": _chance(0.12),
    "corpse_days": _count(1, 1),
    "compost_chance": _chance(0.1),
    "waking_margin": _amount(3),
}

TRAITS = {
    "cold_hardy_degrees": _amount(8),
    "cold_hardy_upkeep": _amount(0.1),
    "heat_hardy_degrees": _amount(5),
    "heat_hardy_upkeep": _amount(0.15),
    "nocturnal_degrees": _amount(2.5),
    "nocturnal_upkeep": _amount(0.05),
    "waxy_upkeep": _amount(0.15),
    "amphibious_upkeep": _amount(0.15),
    "thorny_upkeep": _amount(0.15),
    "toxic_harm": _amount(0.5),
    "toxic_upkeep": _amount(0.3),
    "fertile_energy": _amount(2),
    "fertile_chance": _chance(0.15),
    "fertile_upkeep": _amount(0.15),
    "long_lived_days": _count(14),
    "long_lived_upkeep": _amount(0.2),
    "sleeper_upkeep": _amount(0.2),
    "drifting_upkeep": _amount(0.25),
    "social_crowding": _share(0.13),
    "social_upkeep": _amount(0.3),
    "hunter_bite": _amount(1.1),
    "hunter_fear": _amount(1),
    "hunter_upkeep": _amount(0.75),
    "clinging_food": _amount(0.8),
    "clinging_upkeep": _amount(0.15),
}

SCORES = {
    "recovery_days": _count(10),
    "surprise_species": _count(12, 1),
    "dead_pond_share": _share(0.15),
}

PARAMETERS = BUDGET | WEATHER | TERRAIN | LIFE | TRAITS | SCORES


def laws_for(changes: dict[str, float]) -> Laws:
    """The parameters as the rules use them, with some changed from their defaults."""
    return {
        name: math.floor(changes.get(name, parameter.default) * parameter.scale + 0.5)
        for name, parameter in PARAMETERS.items()
    }
