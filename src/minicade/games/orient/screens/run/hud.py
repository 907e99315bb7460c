"""The gauges above the map, and the guidance below it."""

from minicade.core.layout import column, grid, row, sized
from minicade.core.scene import Node, circle, group, path, text
from minicade.core.text import Text, Words, join

from ...rules.telemetry import Telemetry
from ..base import INK, PALE, WHITE, card, plain
from ..map.symbols import ORANGE, RED
from ..modes.look import Gauge
from ..wording import metres_text, pace_text

ALARM = "#ffc26b"
_PACE = Text("{pace} /km", "{pace} /公里")
_ACCURACY = Text("GPS ±{metres} m", "GPS ±{metres} 米")
_READING = Text("{label}: {value}", "{label}：{value}")


def _gauge_grid(gauges: list[Gauge], width: float) -> Node:
    """In one row, or in two where the room is narrow. The first is the largest."""
    columns = len(gauges) if width > 300 else 2
    each = width / columns - 4
    cells = []
    for count, gauge in enumerate(gauges):
        ink, name = ALARM if gauge.alarm else WHITE, f"gauge-{count}"
        parts = [
            text(gauge.label, 12, y=-19, width=each, fill=PALE),
            plain(gauge.value, 23 if count else 31, ink, y=9, width=each),
        ]
        label = _READING.format(label=gauge.label, value=gauge.value)
        cells.append(sized(parts, each, 54, name).on(label))
    return grid(cells, columns, gap=4)


def readings(gauges: list[Gauge], telemetry: Telemetry, with_accuracy: bool, width: float) -> Node:
    pace = _PACE.format(pace=pace_text(telemetry.pace()))
    parts: list[Words] = [metres_text(telemetry.distance), pace]
    if with_accuracy and telemetry.accuracy:
        parts.append(_ACCURACY.format(metres=int(telemetry.accuracy + 0.5)))
    line = text(join("  ·  ", parts), 13, key="telemetry", width=width, fill=PALE)
    return column(_gauge_grid(gauges, width), line, gap=0)


def guidance(words: Words, way: tuple[float, float] | None, warning: bool, width: float) -> Node:
    """A line of advice. `way` is an arrow's angle on the screen, and the metres to go."""
    stacked, ink = width < 300, RED if warning else INK
    room = width - 24 - (0 if way is None or stacked else 124)
    advice = plain(words, 15, ink, key="hint", width=room, lines=3 if stacked else 2)
    if way is None:
        return card(advice, width)
    arrow = group([circle(19, fill=ORANGE), path("M0-12 8 9 0 4-8 9Z", fill=WHITE, rotate=way[0])])
    metres = plain(metres_text(way[1]), 18, width=70)
    if stacked:
        return card(column(row(arrow, metres), advice, gap=4, key="way"), width)
    return card(row(arrow, advice, metres, gap=8, key="way"), width)
