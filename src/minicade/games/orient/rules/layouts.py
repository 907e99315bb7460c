"""Quick start: lay out a course of each mode around a place."""

from minicade.core.rng import Rng
from minicade.core.rules import Json

from .geometry import Point, ahead, distance
from .plane import Plane

_TRIES = 60


class Layout:
    """Objects and settings being laid out. The player is at (0, 0), and `size` is a radius."""

    def __init__(self, lat: float, lon: float, size: int, seed: int) -> None:
        self.size = size
        self.rng = Rng.seeded("orient", seed)
        self.objects: list[Json] = []
        self.settings: dict[str, Json] = {}
        self._plane = Plane(lat, lon)
        self._taken: list[Point] = []

    def add(self, kind: str, at: Point, fields: dict[str, Json] | None = None) -> str:
        """Place an object, and give its id."""
        lat, lon = self._plane.degrees(at[0], at[1])
        code = fresh_id(kind, self.objects)
        self.objects.append({"id": code, "kind": kind, "lat": lat, "lon": lon} | (fields or {}))
        self._taken.append(at)
        return code

    def add_zone(self) -> None:
        """A boundary around all that `spot` can give."""
        corners = [ahead((0, 0), 45 * corner + 22.5, self.size * 1.2) for corner in range(8)]
        outline = [list(self._plane.degrees(x, y)) for x, y in corners]
        # The editor's handle for the zone must not hide under the start.
        self.add("zone", (0, -self.size / 4), {"outline": outline})

    def spot(self, reach: int | None = None) -> Point:
        """A random place within reach, well away from all that is placed."""
        best, room = (0.0, 0.0), -1.0
        for _ in range(_TRIES):
            heading = self.rng.below(360)
            at = ahead((0, 0), heading, self.rng.between(self.size // 3, reach or self.size))
            gap = int(min([distance(at, other) for other in self._taken + [(0, 0)]]))
            if gap > room:
                best, room = at, gap
        return best

    def time_for(self, metres: float) -> int:
        """A time limit in seconds for a jog of this length, in whole minutes."""
        return 60 * max(3, round(metres / 120))


def fresh_id(kind: str, objects: list[Json]) -> str:
    """Controls are numbered from 31, as on a real course."""
    prefix, number = ("", 31) if kind == "control" else (kind[0].upper(), 1)
    used = {item["id"] for item in objects}
    while f"{prefix}{number}" in used:
        number += 1
    return f"{prefix}{number}"


def lay_out_classic(layout: Layout) -> None:
    """A loop that swings in and out, so that each leg changes direction."""
    rng, size = layout.rng, layout.size
    count, first, turn = min(10, 3 + size // 60), rng.below(360), rng.choice((-1, 1))
    layout.add("start", (0, 0))
    for number in range(count):
        heading = first + turn * (300 * number // (count - 1) + rng.between(-6, 6))
        reach = rng.between(58, 72) if number % 2 else rng.between(88, 100)
        layout.add("control", ahead((0, 0), heading, size * reach / 100))
    layout.add("finish", ahead((0, 0), first + turn * 300, 38))


def lay_out_score(layout: Layout) -> None:
    """The farther a control, the more it is worth."""
    layout.add("start", (0, 0))
    layout.add("finish", (0, 0))
    size, count = layout.size, min(16, 5 + layout.size // 40)
    for number in range(count):
        at = layout.spot(size * min(100, 45 + 90 * number // count) // 100)
        tens = max(1, 5 * int(distance(at, (0, 0))) // size - 1)
        layout.add("control", at, {"points": 10 * tens})
    layout.settings["timeLimitS"] = layout.time_for(6 * layout.size)


def lay_out_snake(layout: Layout) -> None:
    layout.add("start", (0, 0))
    for _ in range(min(12, 5 + layout.size // 60)):
        layout.add("collectible", layout.spot())
    for _ in range(2):
        layout.add("hazard", layout.spot(), {"radius": max(18, layout.size // 10)})
    layout.add("bonus", layout.spot())
    layout.settings.update({"lengthM": layout.size, "growM": layout.size // 3})


def lay_out_coins(layout: Layout) -> None:
    """A wavy ring of coins to chain, with a hidden bonus and a hazard off it."""
    size, first = layout.size, layout.rng.below(360)
    count = min(24, size // 9)
    layout.add("start", (0, 0))
    for number in range(count):
        reach = size * (85 + layout.rng.between(-12, 12)) / 100
        layout.add("collectible", ahead((0, 0), first + 330 * number // count, reach))
    layout.add("exit", ahead((0, 0), first - 50, size * 0.42))
    bonus = layout.add("bonus", ahead((0, 0), first + 170, size * 0.45), {"seconds": 30})
    layout.add("trigger", ahead((0, 0), first + 15, size * 0.45), {"reveals": [bonus]})
    layout.add("hazard", ahead((0, 0), first + 100, size * 0.4), {"radius": max(18, size // 9)})
    layout.add_zone()
    spacing = 5 * size // count
    layout.settings.update({"timeLimitS": layout.time_for(7 * size), "comboS": spacing // 2 + 5})
