"""City Cats' two tunes, and the sounds that are only a few notes."""

from minicade.core.effects import Tone
from minicade.core.music import Tune

MUSIC = {
    "journey": Tune(
        92,
        flute="""
            E5 - G5 A5     | G5 - E5 .      | D5 [E5 D5] C5 A4 | C5 - D5 .
            E5 - G5 A5     | C6 - A5 G5     | E5 [G5 E5] D5 E5 | C5 - - .
            . | . | . | .
            A5 - G5 E5     | G5 - - [E5 G5] | A5 G5 E5 D5      | C5 - - .
        """,
        bell="""
            . | . . . [G6 E6] | . | . . . [E6 G6]
            . | . | . | . . [G5 A5] C6
            A5 C6 D6 - | C6 [D6 C6] A5 - | G5 A5 C6 E6 | D6 - - .
            . | . | . | . [E6 D6] C6 .
        """,
        pluck="""
            C3 G3 E4 G3 | E3 B3 G4 B3 | F3 C4 A4 C4 | G3 D4 G4 D4
            C3 G3 E4 G3 | A2 E3 C4 E3 | F3 C4 G3 D4 | C3 G3 E4 G3
            F3 C4 A4 C4 | A2 E3 C4 E3 | C3 G3 E4 G3 | G3 D4 G4 D4
            F3 C4 A4 C4 | E3 B3 G4 B3 | F3 C4 G3 D4 | C3 G3 E4 .
        """,
        drums="kick hat tap [hat hat]",
        volume=0.8,
    ),
    # It is sparse and stays in C, so that the rising notes of a chain fit over it.
    "table": Tune(
        76,
        marimba="""
            E4 G4 A4 .  | . . [G4 E4] . | D4 E4 A4 .   | G4 . . .
            E4 G4 C5 .  | . . [A4 G4] . | E4 D4 . E4   | C4 . . .
            . | . . C5 D5 | E5 . [D5 C5] . | D5 . . .
            A4 C5 D5 .  | . . [C5 A4] . | G4 A4 . D4   | E4 . . .
        """,
        pad="""
            C4+E4+G4 | A3+C4+E4 | A3+C4+F4 | G3+C4+D4
            C4+E4+G4 | A3+C4+E4 | A3+D4+F4 | G3+C4+E4
        """,
        bass="""
            C3 . G2 . | A2 . E2 . | F2 . C3 . | G2 . . .
            C3 . G2 . | A2 . E2 . | D3 . G2 . | C3 . . .
        """,
        volume=0.7,
    ),
}

SOUNDS = {
    "warn": [
        Tone("triangle", 392, 110, volume=0.16),
        Tone("triangle", 330, 170, delay=120, volume=0.16),
    ],
    "stamp": [Tone("sine", 170, 150, to_hz=55, volume=0.5)],
}
