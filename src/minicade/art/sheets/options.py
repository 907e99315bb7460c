"""The choices that cleaning offers."""

from dataclasses import dataclass
from typing import Literal, TypeAlias, get_args

Step: TypeAlias = Literal["background", "specks", "glow", "fringe", "alpha"]
Holes: TypeAlias = Literal["auto", "keep", "clear"]
Align: TypeAlias = Literal["cell", "feet", "centre"]  # what an animation's frames share

ALL_STEPS: frozenset[Step] = frozenset(get_args(Step))


@dataclass(frozen=True)
class Cleaning:
    steps: frozenset[Step] = ALL_STEPS
    holes: Holes = "auto"  # what becomes of enclosed patches in the background's colour
    clear_at: tuple[tuple[int, int], ...] = ()  # points on the sheet, in patches to clear as well
    hard: bool = False  # for pixel art: a pixel stays or goes, and is never made see-through
