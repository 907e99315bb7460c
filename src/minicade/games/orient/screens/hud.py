"""The gauges above the map, and the guidance below it."""

from minicade.core.scene import Node, circle, group, motion, path, rect, text
from minicade.core.stage import CENTRE
from minicade.core.text import Text, Words, join
from minicade.core.theme import Theme

from ..presentation.look import Gauge
from ..presentation.symbols import ORANGE, RED
from ..presentation.wording import metres_text, pace_text
from ..rules.telemetry import Telemetry
from .base import PALE, WHITE

HEIGHT = 98

_ALARM = "#ffc26b"
_PACE = Text("{pace} /km", "{pace} /公里")
_ACCURACY = Text("GPS ±{metres} m", "GPS ±{metres} 米")
_READING = Text("{label}: {value}", "{label}：{value}")


def gauge_row(gauges: list[Gauge]) -> Node:
    nodes = []
    step = 240 / max(1, len(gauges) - 1)
    for count, gauge in enumerate(gauges):
        x, width = (74, 120) if count == 0 else (140 + step * (count - 0.5), step - 8)
        ink = _ALARM if gauge.alarm else WHITE
        parts = [
            text(gauge.value, 24 if count else 34, y=2, width=width, bold=True, fill=ink),
            text(gauge.label, 12, y=-25, width=width, fill=PALE),
        ]
        node = group(parts, key=f"gauge-{count}", x=x, y=43)
        nodes.append(node.on(_READING.format(label=gauge.label, value=gauge.value)))
    return group(nodes)


def telemetry_line(telemetry: Telemetry, source: Words | None) -> Node:
    """Distance, pace, and the accuracy of a real sensor or the name of another."""
    parts: list[Words] = [
        metres_text(telemetry.distance),
        _PACE.format(pace=pace_text(telemetry.pace())),
    ]
    if source or telemetry.accuracy:
        parts.append(source or _ACCURACY.format(metres=int(telemetry.accuracy + 0.5)))
    return text(join("   ·   ", parts), 13, key="telemetry", x=CENTRE, y=80, width=360, fill=PALE)


def guidance(theme: Theme, words: Words, way: tuple[float, float] | None, warning: bool) -> Node:
    """A line of advice. `way` is an arrow's angle on the screen, and the metres to go."""
    ink = RED if warning else theme.ink
    if way is None:
        return text(words, 15, key="hint", x=CENTRE, width=354, lines=2, bold=True, fill=ink)
    arrow = path("M0-12 8 9 0 4-8 9Z", fill=WHITE, rotate=way[0])
    row = [
        group([circle(19, fill=ORANGE), arrow], x=39),
        text(words, 15, key="hint", x=68, align="left", width=226, lines=2, bold=True, fill=ink),
        text(metres_text(way[1]), 18, x=372, align="right", width=72, bold=True, fill=theme.accent),
    ]
    return group(row, key="way")


def banner(words: Words, count: int, y: float) -> Node:
    """News over the map, which fades by itself. A new `count` shows it anew."""
    pill = [
        rect(262, 48, radius=14, fill="#1f4d3af0", stroke=WHITE, line_width=1.5),
        text(words, 16, width=240, lines=2, bold=True, fill=WHITE),
    ]
    show = motion(3600, "linear", token=count, essential=True, alpha=[1] * 19 + [0])
    pop = motion(260, "back", token=count, scale=[0.7, None])
    return group(pill, key="banner", x=CENTRE, y=y, alpha=0, play=[show, pop], silent=True)
