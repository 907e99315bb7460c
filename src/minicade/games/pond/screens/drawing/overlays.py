"""The coming day's temperature and humidity, cell by cell."""

from minicade.core.scene import Node, group, path, text

from ...rules.grid import CELLS, ICE, WATER
from ...rules.parameters import UNIT
from ...rules.state import Pond
from ...rules.weather import coming_humidities, degrees, temperatures
from .look import INK
from .shapes import PLACES, outline, stamped

# Opaque steps, so that the land beneath cannot muddy them: 5° each, and 1.5 of humidity.
_COLD = ["#7f9cf0", "#93b9f7", "#aed6fa", "#cdeef5", "#e9f7dc"]
_HEAT = _COLD + ["#fdf5bd", "#ffe08f", "#ffc170", "#ff9d63", "#fa7a66"]
_DAMP = ["#fdf0c8", "#eef3cf", "#d3eed9", "#b0e3e4", "#8ccfee", "#6fb4f2", "#7f9cf0"]
_CELL = "m27 0l-13.5 23.5h-27l-13.5-23.5 13.5-23.5h27z"


def overlay(pond: Pond, name: str) -> tuple[Node, Node]:
    """Colours to go under the creatures, and figures to go over them. "!" is past a limit."""
    laws, washes, figures = pond.laws, [], []
    is_damp = name == "humidity"
    values = temperatures(pond, pond.day + 1, "day" if name == "noon" else "night")
    values = coming_humidities(pond) if is_damp else values
    for value in sorted(set(values)):
        if is_damp:
            colours, step, words = _DAMP, value // 150, f"{value // 10 / 10:.1f}"
            flagged = value >= laws["condensation_humidity"]
        else:
            colours, step, words = _HEAT, value // (5 * UNIT) + 2, f"{degrees(value)}°"
            flagged = not laws["cold_limit"] <= value <= laws["heat_limit"]
        cells = [cell for cell in range(CELLS) if values[cell] == value]
        colour = colours[max(0, min(step, len(colours) - 1))]
        washes.append(path(stamped(cells, _CELL), fill=colour, stroke="#fffdf5", line_width=2))
        ink, halo = "#b01414" if flagged else INK, "#fffdf5"
        label = text(words + "!" * flagged, 13, bold=True, fill=ink, stroke=halo, line_width=4)
        figures += [group([label], x=PLACES[cell][0], y=PLACES[cell][1] - 14) for cell in cells]
    shore = outline([cell for cell in range(CELLS) if pond.terrain[cell] in (WATER, ICE)])
    washes += [path(shore, stroke="#24608f", line_width=2.5)] if shore else []
    return group(washes, key="washes"), group(figures, key="figures", silent=True)
