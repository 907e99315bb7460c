"""Music written as notes. An export turns it into a score, which the host plays in a loop."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Tune:
    """A loop at `bpm` beats a minute, with a line of notes for each instrument that plays.

    `|` ends a bar, and a bar's time is shared equally between its steps. A step is a note
    (`C4`, `F#5`, `Bb3`), a chord (`C4+E4+G4`), `-` to hold, `.` to rest, or steps in `[ ]` that
    share one step's time. A line with fewer bars than the longest repeats.
    """

    bpm: float
    bell: str = ""
    pluck: str = ""
    marimba: str = ""
    flute: str = ""
    pad: str = ""
    bass: str = ""
    drums: str = ""  # its notes are `kick`, `tap` and `hat`
    beats: int = 4  # in a bar
    volume: float = 1
