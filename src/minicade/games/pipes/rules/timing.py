"""The four timings, and how each mode scales them."""

from dataclasses import dataclass, replace

from minicade.core.fields import record, whole
from minicade.core.rules import Json
from minicade.core.text import Text

DIFFICULTIES = ("easy", "normal", "hard")
RELAXED = "relaxed"
MODES = ("easy", "normal", "hard", RELAXED)
MODE_NAMES = {
    "easy": Text("Easy", "简单"),
    "normal": Text("Normal", "普通"),
    "hard": Text("Hard", "困难"),
    RELAXED: Text("Relaxed", "休闲"),
}

HURRY_SPEED = 4
CLEAR_PERCENT = 70
RELAXED_FILL = 1500

_LIMITS = {"fill": (50, 10_000), "level": (1000, 600_000), "ready": (0, 90_000), "turn": (0, 2000)}


@dataclass(frozen=True)
class Timing:
    """Milliseconds. The defaults are Normal's."""

    fill: int = 500
    level: int = 30_000
    ready: int = 1500
    turn: int = 220


def read_timing(level: Json) -> Timing:
    """A level's timings on Normal: the defaults, with its overrides. Raises `BadLevel`."""
    return Timing(**timing_overrides(level))


def timing_overrides(level: Json) -> dict[str, int]:
    given = record("timing", level.get("timing", {}), tuple(sorted(_LIMITS)))
    return {name: whole(f"timing.{name}", given[name], *_LIMITS[name]) for name in sorted(given)}


def in_mode(normal: Timing, mode: str) -> Timing:
    fill, level, ready = normal.fill, normal.level, normal.ready
    if mode == "easy":
        return replace(normal, fill=fill * 2, level=level * 3 // 2, ready=ready * 2)
    if mode == "hard":
        return replace(normal, fill=fill * 4 // 5, level=level * 2 // 3, ready=ready * 2 // 3)
    return replace(normal, fill=RELAXED_FILL, ready=0) if mode == RELAXED else normal
