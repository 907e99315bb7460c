"""Read one instrument's line of a `Tune`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction

from minicade.core.text import Text
from minicade.studio.assets.instruments import DRUMS

_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
_ACCIDENTALS = {"": 0, "#": 1, "♯": 1, "b": -1, "♭": -1}
_NOTE = re.compile(r"([A-Ga-g])([#♯b♭]?)([1-7])")
_STEP = re.compile(r"\[[^\[\]]*\]|[^\s\[\]]+|\S")

_BAD_NOTE = Text(
    "bar {bar}: “{step}” is not a note; write one such as C4, F#5 or Bb3, in octaves 1 to 7",
    "第 {bar} 小节：“{step}”不是音符；请写成 C4、F#5 或 Bb3 这样，八度为 1 到 7",
)
_BAD_DRUM = Text(
    "bar {bar}: “{step}” is not a drum; write kick, tap or hat",
    "第 {bar} 小节：“{step}”不是鼓点；请写 kick、tap 或 hat",
)
_BAD_BRACKETS = Text(
    "bar {bar}: [ and ] must pair up round some steps, and cannot be nested",
    "第 {bar} 小节：[ 和 ] 必须成对、不能为空，也不能嵌套",
)
_EMPTY_BAR = Text("bar {bar} is empty; write . for a rest", "第 {bar} 小节是空的；休止请写 .")
_NOTHING_HELD = Text("bar {bar}: - has no note to hold", "第 {bar} 小节：- 前面没有可延长的音")


class BadTune(ValueError):
    """A tune that cannot be played. `line` is the instrument's line that is wrong, if one is."""

    def __init__(self, reason: Text, line: str = "") -> None:
        super().__init__(reason.en)
        self.reason, self.line = reason, line


@dataclass(frozen=True)
class Note:
    pitch: float | str  # in hertz, or a drum's name
    start: Fraction  # in bars
    length: Fraction


def bars_of(line: str) -> list[str]:
    """The end of a row of text ends a bar too."""
    rows = [row.strip().strip("|") for row in line.splitlines()]
    return [bar for row in rows if row for bar in row.split("|")]


def read_line(line: str, drums: bool = False) -> list[Note]:
    notes: list[Note] = []
    sounding: list[Note] = []
    for index, bar in enumerate(bars_of(line)):
        for step, start, length in _steps(bar, index, line):
            if step == "-":
                if not notes and not sounding:
                    raise BadTune(_NOTHING_HELD.format(bar=index + 1), line)
                sounding = [replace(note, length=note.length + length) for note in sounding]
                continue
            notes += sounding
            names = [] if step == "." else step.split("+")
            sounding = [Note(_pitch(name, drums, index, line), start, length) for name in names]
    return notes + sounding


def _steps(bar: str, index: int, line: str) -> Iterator[tuple[str, Fraction, Fraction]]:
    groups = [group.strip("[]").split() for group in _STEP.findall(bar)]
    if not groups or not all(groups):
        raise BadTune((_BAD_BRACKETS if groups else _EMPTY_BAR).format(bar=index + 1), line)
    for place, group in enumerate(groups):
        length = Fraction(1, len(groups) * len(group))
        for within, step in enumerate(group):
            yield step, index + Fraction(place, len(groups)) + within * length, length


def _pitch(name: str, drums: bool, index: int, line: str) -> float | str:
    if drums and name.lower() in DRUMS:
        return name.lower()
    note = _NOTE.fullmatch(name)
    if drums or note is None:
        raise BadTune((_BAD_DRUM if drums else _BAD_NOTE).format(bar=index + 1, step=name), line)
    semitones = 12 * int(note[3]) + _SEMITONES[note[1].upper()] + _ACCIDENTALS[note[2]]
    return 440 * 2 ** ((semitones - 57) / 12)
