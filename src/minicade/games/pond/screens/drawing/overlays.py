"""The coming day's temperature and humidity, cell by cell."""

from minicade.core.scene import Node, group, path, rect, text
from minicade.core.theme import mix

from ...rules import weather
from ...rules.grid import CELLS
from ...rules.parameters import UNIT
from ...rules.state import Phase, Pond
from .ground import PLACES, outline
from .look import INK
from .sky import degrees


def coming_temperatures(pond: Pond, phase: Phase) -> list[int]:
    return weather.temperatures(pond, pond.day + 1, phase)


def coming_humidities(pond: Pond) -> list[int]:
    base = weather.next_base_humidity(pond.laws, pond.base_humidity, pond.day + 1)
    return weather.humidities(pond, base)


def overlay(pond: Pond, name: str) -> tuple[Node, Node]:
    """The coming day, cell by cell, as washes and figures. A mark flags those past a limit."""
    laws = pond.laws
    if name == "humidity":
        values, damp = coming_humidities(pond), laws["condensation_humidity"]
        looks = {
            value: (
                f"{value // 10 / 10:.1f}",
                mix("#f3dfae", "#3f86d6", min(1, value / 1100)),
                value >= damp,
            )
            for value in set(values)
        }
    else:
        values = coming_temperatures(pond, "day" if name == "noon" else "night")
        looks = {
            value: (
                f"{degrees(value)}°",
                _heat_colour(value),
                not laws["cold_limit"] <= value <= laws["heat_limit"],
            )
            for value in set(values)
        }
    washes, tags = [], []
    tag_for = {value: _tag(look[0], look[2]) for value, look in looks.items()}
    for cell in range(CELLS):
        x, y = PLACES[cell]
        washes.append(path(outline(cell), x=x, y=y, fill=looks[values[cell]][1]))
        tags.append(group([tag_for[values[cell]]], x=x, y=y - 15))
    return group(washes, key="washes", alpha=0.6), group(tags, key="figures", silent=True)


def _tag(words: str, flagged: bool) -> Node:
    back, ink = (INK, "#ffffff") if flagged else ("#fffaeacc", INK)
    label = text(words + ("!" if flagged else ""), 12, bold=True, fill=ink)
    return group([rect(32, 15, radius=7, fill=back), label])


def _heat_colour(value: int) -> str:
    if value < 15 * UNIT:
        return mix("#f7f0d0", "#3566d8", min(1, (15 * UNIT - value) / (24 * UNIT)))
    return mix("#f7f0d0", "#e03c1c", min(1, (value - 15 * UNIT) / (27 * UNIT)))
