"""The made-up park where every mode can be played at a desk, with no network."""

from minicade.core.rules import Json

from ..rules.plane import Plane
from .modes.mode import Mode

# In the open Atlantic, so that the park's map never covers a real course.
PARK = (30.0, -40.0)
PRACTICE = "practice-"  # and a mode's name make a level's id
PARK_FILE = "park.svg"
_HALF_SIDE_M = 450
_SIZE_M = 140
_SEED = 3


def practice_level(mode: Mode) -> Json:
    return mode.quick_level(PARK[0], PARK[1], _SIZE_M, _SEED)


def is_in_park(lat: float, lon: float) -> bool:
    return abs(lat - PARK[0]) < 0.01 and abs(lon - PARK[1]) < 0.01


def park_sheet() -> Json:
    plane, turns = Plane(PARK[0], PARK[1]), ((-1, 1), (1, 1), (1, -1), (-1, -1))
    corners = [plane.degrees(x * _HALF_SIDE_M, y * _HALF_SIDE_M) for x, y in turns]
    return {"file": PARK_FILE, "corners": corners}
