"""The game's tunes and sounds. All are in C major pentatonic, so they never clash."""

from minicade.core.effects import Tone
from minicade.core.music import Tune

MUSIC = {
    "setting-out": Tune(
        84,
        marimba="""
            E5 G5 [A5 G5] E5 | D5 - C5 .     | A4 C5 [D5 E5] G5 | D5 - . .
            E5 G5 [A5 C6] A5 | G5 - E5 .     | D5 [E5 D5] A4 G4 | C5 - . .
        """,
        pad="C4+E4+G4 | A3+C4+E4 | A3+C4+F4 | G3+C4+D4 | C4+E4+G4 | A3+C4+E4 | G3+C4+D4 | G3+C4+E4",
        bass="C3 G2 | A2 E2 | F2 C3 | G2 - | C3 G2 | A2 E2 | G2 - | C3 -",
        volume=0.8,
    ),
    # It leaves room for the notes that the tiles play.
    "thinking": Tune(
        66,
        pluck="""
            C4 G4 E5 .   | . . D5 .   | A3 E4 C5 .   | . . G4 .
            F3 C4 A4 .   | . G4 A4 C5 | G3 D4 G4 .   | . . . .
            A3 E4 C5 .   | . D5 E5 .  | F3 C4 A4 .   | . . C5 .
            G3 D4 D5 .   | . C5 A4 G4 | C4 G4 C5 .   | . . . .
        """,
        pad="""
            G3+C4+E4 | - | A3+C4+E4 | - | A3+C4+F4 | - | G3+C4+D4 | -
            A3+C4+E4 | - | A3+C4+F4 | - | G3+C4+D4 | - | G3+C4+E4 | -
        """,
        volume=0.6,
    ),
}


def _marimba(hz: float, delay: int = 0, ms: int = 260) -> list[Tone]:
    return [
        Tone("sine", hz, ms, delay=delay, volume=0.22),
        Tone("sine", hz * 4, 60, delay=delay, volume=0.05),
    ]


SOUNDS = {
    "tap": [Tone("triangle", 520, 45, volume=0.12)],
    "slide": [Tone("sine", 260, 130, to_hz=390, volume=0.12)],
    "land": _marimba(294, ms=140),
    "leave": _marimba(392),
    "bump": [Tone("triangle", 150, 130, to_hz=80, volume=0.3)],
    "hint": _marimba(880) + _marimba(1175, 90),
    "win": _marimba(523) + _marimba(659, 110) + _marimba(784, 220) + _marimba(1047, 330, 600),
    "lose": _marimba(330) + _marimba(262, 170) + _marimba(220, 340, 500),
}
