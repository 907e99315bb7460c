"""Every ten levels are a chapter, with a name and colours of its own."""

from dataclasses import dataclass

from minicade.core.text import Text
from minicade.core.theme import mix

_LENGTH = 10


@dataclass
class Chapter:
    name: Text
    tokens: dict[str, str]  # those that differ from the first chapter's


def _daylight(ground: str, ink: str, accent: str) -> dict[str, str]:
    panel = mix(ground, "#ffffff", 0.75)
    return {
        "ground": ground,
        "panel": panel,
        "button": panel,
        "ink": ink,
        "soft-ink": mix(ink, ground, 0.2),
        "accent": accent,
        "control": ink,
        "cell": mix(ground, accent, 0.15),
        "wall": mix(ink, ground, 0.3),
        "trail": mix(ink, accent, 0.4),
    }


_NIGHT = {
    "ground": "#20263f",
    "panel": "#2f375a",
    "button": "#3a4369",
    "ink": "#f1f0fb",
    "soft-ink": "#bcc0dd",
    "accent": "#f5bd4a",
    "on-accent": "#20263f",
    "control": "#12162a",
    "cell": "#2b3252",
    "wall": "#69719a",
    "trail": "#cdd3f5",
    "danger": "#ff8c96",
}

CHAPTERS = [
    Chapter(Text("Dunes", "沙丘"), {}),
    Chapter(Text("Meadow", "草原"), _daylight("#d6e8c6", "#233c2a", "#2c7d40")),
    Chapter(Text("Lagoon", "浅湾"), _daylight("#c8e8ec", "#173c47", "#0b7a8b")),
    Chapter(Text("Canyon", "峡谷"), _daylight("#f7dbc5", "#4b2a1e", "#bd4a1c")),
    Chapter(Text("Twilight", "暮色"), _daylight("#dfd6f2", "#312751", "#6a44c4")),
    Chapter(Text("Starlight", "星夜"), _NIGHT),
]


def chapter_of(level_number: int) -> Chapter:
    return CHAPTERS[(level_number - 1) // _LENGTH % len(CHAPTERS)]
