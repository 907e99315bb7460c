"""Simulated snake runs, to measure false collisions and missed crossings under GPS error."""

import random
from collections.abc import Callable, Sequence

from minicade.core.replay import replay
from minicade.core.rules import Move
from minicade.games.orient.rules import OrientRules
from minicade.games.orient.rules.geometry import Point, ahead
from minicade.games.orient.rules.level import new_level
from minicade.games.orient.rules.plane import Plane
from minicade.games.orient.tools.runners import Stop, walk, with_gps_error

_ORIGIN = (47.0, 8.0)


def as_fixes(places: Sequence[Point], plane: Plane, began: float = 0) -> list[Move]:
    return [
        ["fix", began + second, *plane.degrees(place[0], place[1]), 5]
        for second, place in enumerate(places)
    ]


def _legs(rng: random.Random, *legs: tuple[float, float, int]) -> list[Stop]:
    """Stops from legs of a turn to the right in degrees, metres, and seconds of standing."""
    place: Point = (0, 0)
    heading, stops = rng.uniform(0, 360), [Stop(place, 30)]
    for turn, metres, wait in legs:
        heading += turn
        place = ahead(place, heading, metres)
        stops.append(Stop(place, wait))
    return stops


def _wander(rng: random.Random) -> list[Stop]:
    turns = [(rng.uniform(0, 80) * (-1) ** leg, rng.uniform(40, 90), 5) for leg in range(10)]
    return _legs(rng, *turns)


def _stand(rng: random.Random) -> list[Stop]:
    return _legs(rng, (0, 100, 300), (rng.uniform(-120, 120), 100, 0))


def _hairpin(rng: random.Random) -> list[Stop]:
    """Out and back along one path, then off to one side."""
    back, side = rng.uniform(30, 120), rng.choice((-90, 90))
    return _legs(rng, (0, 150, rng.choice((0, 20))), (180, back, 0), (side, 80, 0))


def _near_miss(rng: random.Random) -> list[Stop]:
    """A loop that turns away 15 m short of the body."""
    return _legs(rng, (0, 120, 0), (90, 50, 0), (90, 50, 0), (90, 35, 0), (-90, 70, 0))


def _square_crossing(rng: random.Random) -> list[Stop]:
    side = rng.uniform(35, 80)
    return _legs(rng, (0, side + 60, 0), (90, side, 0), (90, side, 0), (90, side + 40, 0))


def _slanted_crossing(rng: random.Random) -> list[Stop]:
    return _legs(rng, (0, 150, 0), (90, 50, 0), (rng.uniform(125, 150), 130, 0))


CLEAN: dict[str, Callable[[random.Random], list[Stop]]] = {
    "wander": _wander,
    "stand": _stand,
    "hairpin": _hairpin,
    "near miss": _near_miss,
}
CROSSING: dict[str, Callable[[random.Random], list[Stop]]] = {
    "square crossing": _square_crossing,
    "slanted crossing": _slanted_crossing,
}


def collides(shape: str, seed: int, error: float = 5) -> bool:
    """Whether one simulated run of a shape, with a 400 m body, ends in a self-collision."""
    rng, plane = random.Random(f"{shape}:{seed}"), Plane(*_ORIGIN)
    food = [
        {"id": str(x), "kind": "collectible", "lat": lat, "lon": lon}
        for x in (5000, 6000)
        for lat, lon in [plane.degrees(x, 0)]
    ]
    level = new_level(shape, "snake", food, {"lengthM": 400})
    truth = walk((CLEAN | CROSSING)[shape](rng), rng.uniform(1.2, 4))
    run = replay(OrientRules(), level, as_fixes(with_gps_error(truth, error, rng), plane))
    return run.timing.reason == "self_collision"
