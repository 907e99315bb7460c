"""An id that tells whether two results come from one course. Both runtimes agree on it."""

import binascii

from .course import Course

_SETTINGS = ("timeLimitS", "penalty", "flatPoints", "lengthM", "growM", "windowS", "comboS")
_HALF = 8


def course_id(course: Course) -> str:
    """The first half stands for the mode and the places, and the second for all other rules.

    The name and the lock are left out, so changing them keeps a course's results.
    """
    layout = [course.mode] + course.order
    rules = [course.settings.get("points", "file")]
    rules += [round(100 * course.number(name, -1)) for name in _SETTINGS]
    for thing in course.things:
        layout += [thing.id, thing.kind, f"{round(thing.lat * 1e7)} {round(thing.lon * 1e7)}"]
        rules += [round(100 * thing.radius), thing.points, round(thing.seconds)] + thing.reveals
        rules += [round(100 * metres) for corner in thing.outline for metres in corner]
    return checksum(layout) + checksum([str(rule) for rule in rules])


def same_layout(one: str, other: str) -> bool:
    return one[:_HALF] == other[:_HALF]


def checksum(parts: list[str]) -> str:
    total = 0
    for part in parts:
        total = binascii.crc32((part + "\n").encode(), total)
    return f"{total:08x}"
