"""Courses and runners in metres, for tests."""

import math

from minicade.games.orient.rules import OrientRules
from minicade.games.orient.rules.level import new_level
from minicade.games.orient.rules.plane import Plane

HOME = (47.0, 8.0)
BEGAN = 1_800_000_000
RULES = OrientRules()


def level_of(mode, *things, home=HOME, order=None, **settings):
    """Each thing is an id, a kind, x, y and perhaps more fields."""
    plane, objects = Plane(*home), []
    for code, kind, x, y, *more in things:
        lat, lon = plane.degrees(x, y)
        objects.append({"id": code, "kind": kind, "lat": lat, "lon": lon} | dict(*more))
        if "outline" in objects[-1]:
            objects[-1]["outline"] = [list(plane.degrees(*at)) for at in objects[-1]["outline"]]
    level = new_level("Test", mode, objects, settings)
    return level | {"order": order} if order else level


SQUARE = (
    ("S", "start", 0, 0),
    ("31", "control", 200, 0),
    ("32", "control", 200, 200),
    ("33", "control", 0, 200),
    ("F", "finish", 0, 80),
)


class Runner:
    """Runs at 4 m/s with a fix a second, and keeps the moves and events."""

    def __init__(self, level, home=HOME, at=(0, 0)):
        self.level, self.plane = level, Plane(*home)
        self.run = RULES.start(level)
        self.time, self.events, self.moves = BEGAN, [], []
        self.jump(*at, 0)

    def play(self, *move):
        self.moves.append(list(move))
        self.events += RULES.apply(self.run, list(move))
        return self

    def jump(self, x, y, seconds, accuracy=5):
        self.at, self.time = (x, y), self.time + seconds
        return self.play("fix", self.time, *self.plane.degrees(x, y), accuracy)

    def to(self, *places):
        for x, y in places:
            (from_x, from_y), steps = self.at, max(1, round(math.dist(self.at, (x, y)) / 4))
            for step in range(1, steps + 1):
                share = step / steps
                self.jump(from_x + (x - from_x) * share, from_y + (y - from_y) * share, 1)
        return self

    def wait(self, seconds):
        for _ in range(seconds):
            self.jump(*self.at, 1)
        return self

    def names(self, *wanted):
        return [event.name for event in self.events if event.name in wanted]

    @property
    def punched(self):
        return [punch.code for punch in self.run.tally().punches]

    @property
    def missed(self):
        return {miss.code: miss.closest for miss in self.run.tally().missed}

    @property
    def result(self):
        return self.run.is_over() and (self.run.status(), self.run.timing.reason)
