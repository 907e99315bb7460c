"""Synthesised sounds, and the music."""

from minicade.core.effects import Tone
from minicade.core.music import Tune


def _chime(*pitches: float, gap: int = 90, ms: int = 320) -> list[Tone]:
    return [Tone("sine", hz, ms, delay=gap * n, volume=0.13) for n, hz in enumerate(pitches)]


SOUNDS = {
    "tap": [Tone("sine", 520, 50, 440, volume=0.08)],
    "spore": [Tone("sine", 620, 130, 1250, volume=0.16)],
    "water": [Tone("sine", 300, 110, 760), Tone("sine", 480, 120, 980, delay=90, volume=0.12)],
    "earth": [Tone("triangle", 150, 160, 70, volume=0.3)],
    "weather": [Tone("sine", 330, 480, 495, volume=0.1), Tone("sine", 415, 480, 620, volume=0.07)],
    "refused": [Tone("triangle", 190, 130, 150, volume=0.16)],
    "day": [Tone("sine", 392, 200, volume=0.05)],
    "rain": [Tone("sine", 900 + 170 * (n % 3), 45, 1500, n * 70, 0.03) for n in range(5)],
    "season": _chime(392, 523),
    "species": _chime(784, 1047, gap=70, ms=200),
    "win": _chime(523, 587, 659, 784, 1047, gap=110, ms=460),
    "lose": _chime(392, 330, 262, gap=190, ms=460),
}

MUSIC = {
    "green": Tune(
        66,
        flute="""
            A4 - D5 E5  | F#5 - - .  | E5 D5 B4 D5 | A4 - - .
            . B4 D5 E5  | A5 - F#5 - | E5 [F#5 E5] B4 - | D5 - - .
            . | . | . F#5 A5 B5 | A5 - E5 - | F#5 - D5 B4 | D5 - E5 - | B4 - A4 - | - .
        """,
        pluck="D3 A3 F#4 A3 | B2 F#3 D4 F#3 | G3 B3 D4 B3 | A3 E4 D4 .",
        pad="A3+D4+F#4 | B3+D4+F#4 | B3+D4+G4 | A3+D4+E4",
        volume=0.7,
    ),
    "winter": Tune(
        54,
        bell="""
            F#5 . B5 . | A5 . . D6 | B5 . F#5 E5 | . . A5 .
            D6 . B5 .  | F#5 . . E5 | D5 . E5 F#5 | E5 . . .
        """,
        pad="B3+D4+F#4 | A3+D4+F#4 | G3+B3+D4 | A3+B3+E4",
        volume=0.7,
    ),
}
