"""Where a simulated runner heads, from what the phone's map shows."""

import math
from collections.abc import Sequence
from itertools import pairwise

from ...rules.course import Thing
from ...rules.geometry import Point, ahead, bearing, crossing_share, distance
from ...rules.modes.snake import Snake
from ...rules.race import Race

_SWERVES = (0, 20, -20, 40, -40, 60, -60, 90, -90, 120, -120, 150, -150, 180)
_LOOK_M = 30
_NECK_JOINTS = 2  # too near the head to be crossed


def nearest(place: Point, things: Sequence[Thing]) -> Thing:
    return min(things, key=lambda thing: distance(place, thing.at))


def is_time_to_go_home(run: Race, by: Thing, speed: float, margin: float) -> bool:
    """Whether going by one more object would leave less than `margin` times the time needed."""
    goal, limit = run.course.goal, getattr(run.plugin.state, "limit", 0)
    if goal is None or not limit:
        return False
    metres = distance(run.telemetry.at, by.at) + distance(by.at, goal.at)
    return bool(run.clock(run.timing.now) + margin * metres / speed > limit)


def safe_heading(run: Race, target: Point, berth: float, side: int) -> float:
    """The heading nearest the target's that keeps off hazards and a snake's own body."""
    here = run.telemetry.at
    direct, reach = bearing(here, target), min(_LOOK_M, distance(here, target))
    hazards = [
        hazard
        for hazard in run.course.of("hazard")
        if hazard.distance_outside(here) < reach + berth and not run.around.is_hidden(hazard)
    ]
    joints = run.plugin.state.body[:-_NECK_JOINTS] if isinstance(run.plugin, Snake) else []
    body = [pair for pair in pairwise(joints) if math.dist(pair[0][:2], here) < 2 * _LOOK_M]
    for swerve in _SWERVES:
        heading = direct + side * swerve
        way = [ahead(here, heading, reach * share) for share in (0.3, 0.65, 1)]
        is_clear = all(
            hazard.distance_outside(step) >= min(berth, hazard.distance_outside(target))
            for hazard in hazards
            for step in way
        )
        if is_clear and all(crossing_share(here, way[-1], a, b) is None for a, b in body):
            return heading
    return direct
