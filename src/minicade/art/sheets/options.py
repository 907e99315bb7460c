"""The choices that cleaning offers."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias, get_args

Point: TypeAlias = tuple[int, int]  # as in `geometry`, which is slow for the command line to import
Step: TypeAlias = Literal["background", "specks", "glow", "fringe", "alpha"]
Holes: TypeAlias = Literal["auto", "keep", "clear"]
Align: TypeAlias = Literal["cell", "feet", "centre"]  # what an animation's frames share

ALL_STEPS: frozenset[Step] = frozenset(get_args(Step))


class Hints(NamedTuple):
    """A designer's answers to what the pixels leave open."""

    holes: Holes = "auto"  # what becomes of enclosed patches in the background's colour
    clear_at: tuple[Point, ...] = ()  # points on the sheet, in patches or glow to clear
    keep_at: tuple[Point, ...] = ()  # and in those to keep


NO_HINTS = Hints()


@dataclass(frozen=True)
class Cleaning:
    steps: frozenset[Step] = ALL_STEPS
    holes: Holes = "auto"
    clear_at: tuple[Point, ...] = ()
    keep_at: tuple[Point, ...] = ()
    hard: bool = False  # for pixel art: a pixel stays or goes, and is never made see-through

    @property
    def hints(self) -> Hints:
        return Hints(self.holes, self.clear_at, self.keep_at)
