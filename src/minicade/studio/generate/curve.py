"""How hard each level of a campaign should be."""

import re
import unicodedata
from dataclasses import dataclass

from minicade.core.text import Text
from minicade.support.problems import refuse

TOLERANCE = 10  # points, within which a level counts as on the curve

_SWING = 8  # points below the line at a wave's start, and above it at its end
_NUMBER = r"\d{1,3}(?:\.\d+)?"
_SEPARATOR = r"\.\.|[-–~,:、]"
_SPEC = re.compile(rf"({_NUMBER}(?:(?:{_SEPARATOR}){_NUMBER})*)(?:/(\d{{1,4}}))?")
_BAD_SPEC = Text(
    '"{spec}" is not a curve. Give difficulties from 0 to 100, such as 50, 10-80 or 10-60-70,'
    " and add /5 for an easier level after every fifth",
    "“{spec}”不是难度曲线。请给出 0 到 100 的难度，例如 50、10-80 或 10-60-70；"
    "加上 /5 表示每五关之后安排一个较容易的关卡",
)


@dataclass(frozen=True)
class Curve:
    """A line through evenly spaced points, with a wave that rises and drops back along it."""

    points: tuple[float, ...]
    wave: int = 1  # levels in each wave

    def targets(self, count: int, first: int = 0) -> list[float]:
        """For `count` levels, of which the first has the place `first` in the waves."""
        return [
            round(min(100, max(0, self._line(place / max(1, count - 1)) + self._lift(at))), 1)
            for place, at in enumerate(range(first, first + count))
        ]

    def _line(self, share: float) -> float:
        index, rest = divmod(share * (len(self.points) - 1), 1)
        low, high = self.points[int(index)], self.points[min(int(index) + 1, len(self.points) - 1)]
        return low + (high - low) * rest

    def _lift(self, place: int) -> float:
        return _SWING * (2 * (place % self.wave) / (self.wave - 1) - 1) if self.wave > 1 else 0


DEFAULT_CURVE = Curve((16, 76), 5)
DAILY_CURVE = Curve((50,), 7)


def read_curve(spec: str) -> Curve:
    found = _SPEC.fullmatch(re.sub(r"[\s%]", "", unicodedata.normalize("NFKC", spec)))
    points = tuple(map(float, re.split(_SEPARATOR, found[1]))) if found else ()
    if not found or max(points) > 100:
        raise refuse(_BAD_SPEC.format(spec=spec[:80]))
    return Curve(points, max(1, int(found[2] or 1)))
