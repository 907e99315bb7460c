"""A result's splits, lined up with its course."""

from minicade.core.rules import Json

from ..level import read_level
from .scoring import Result, whole


def splits(level: Json, result: Result) -> list[tuple[str, int | None]]:
    """Codes and seconds since the start: a classic course's controls, or else what was taken."""
    punches = [punch for punch in result.tally.punches if punch.counts]
    if level["mode"] != "classic":
        return [(punch.code, whole(punch.clock)) for punch in punches]
    times = {punch.place: whole(punch.clock) for punch in punches}
    return [(code, times.get(place)) for place, code in enumerate(read_level(level).order)]
