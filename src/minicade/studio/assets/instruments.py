"""The instruments of a `Tune`. Each is a few sine waves that die away, so it costs no download."""

from dataclasses import dataclass
from typing import TypeAlias

# A multiple of the note's frequency, its level, and how fast it dies away, in e-folds a second.
Partial: TypeAlias = tuple[float, float, float]


@dataclass(frozen=True)
class Instrument:
    level: float
    partials: tuple[Partial, ...]
    attack: float  # seconds in which a note swells
    release: float  # seconds in which it fades, once its written length is over
    echo: float = 0  # the level of a repeat, three quarters of a beat later


INSTRUMENTS = {
    # A music box: a pure note, and a tine's overtones that die at once.
    "bell": Instrument(
        0.11, ((1, 1, 2.4), (2, 0.16, 4), (4.02, 0.1, 9), (6.27, 0.04, 22)), 0.003, 1.0, 0.22
    ),
    "pluck": Instrument(
        0.1,
        ((1, 1, 3.5), (2, 0.5, 5.5), (3, 0.24, 9), (4, 0.1, 13), (5, 0.05, 20)),
        0.005,
        0.35,
        0.2,
    ),
    "marimba": Instrument(0.14, ((1, 1, 6.5), (3.99, 0.22, 24), (9.2, 0.04, 70)), 0.003, 0.3, 0.14),
    "flute": Instrument(
        0.075, ((1, 1, 0.35), (1.004, 0.14, 0.1), (2, 0.2, 0.8), (3, 0.07, 1.5)), 0.06, 0.16, 0.24
    ),
    # Two waves slightly out of tune make the sound move.
    "pad": Instrument(
        0.024, ((0.998, 1, 0.12), (1.003, 0.55, 0.12), (2.002, 0.3, 0.2), (3, 0.08, 0.3)), 0.45, 0.7
    ),
    # A phone's speaker plays only the overtones of so low a note.
    "bass": Instrument(0.1, ((1, 1, 1.4), (2, 0.5, 2.2), (3, 0.2, 4), (4, 0.06, 7)), 0.012, 0.12),
}

# A drum has no note, so its partials are in hertz.
DRUMS = {
    "kick": Instrument(0.13, ((62, 1, 16), (118, 0.6, 28), (205, 0.3, 55)), 0.003, 0.2),
    "tap": Instrument(0.05, ((430, 0.6, 55), (870, 1, 65), (1490, 0.5, 95)), 0.001, 0.1),
    "hat": Instrument(
        0.007,
        tuple((hz, 1, 75) for hz in (4310, 4990, 5470, 6230, 6710, 7430, 7870, 8590)),
        0.004,
        0.06,
    ),
}
