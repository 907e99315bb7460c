"""A course's objects as map shapes."""

from minicade.core.geo_scene import Place, geo_area, geo_circle, geo_line, geo_mark
from minicade.core.scene import Memo, Node, group

from ...rules.course import AREAS, Course, Thing
from ...rules.geometry import ahead, bearing
from ...rules.surroundings import Surroundings
from ..modes.look import Mark
from .symbols import BLUE, DONE, DUE, POINTING_RUNNER, PURPLE, RED, RING_PX, RUNNER, SYMBOLS

_OPEN = Mark()


def place_of(thing: Thing) -> Place:
    return thing.lat, thing.lon


def outline_of(course: Course, thing: Thing) -> list[Place]:
    return [course.plane.degrees(corner[0], corner[1]) for corner in thing.outline]


def extent(course: Course) -> list[Place]:
    """Places that a view of the whole course must hold."""
    places: list[Place] = []
    for thing in course.things:
        rim = [ahead(thing.at, 90 * side, thing.radius) for side in range(4)]
        places += outline_of(course, thing) or [course.plane.degrees(x, y) for x, y in rim]
    # Beyond the north-east too, so that no object lies under the map's buttons or the news.
    xs, ys = [[thing.at[axis] for thing in course.things] for axis in (0, 1)]
    east, north = max(xs) + 0.24 * (max(xs) - min(xs)), max(ys) + 0.16 * (max(ys) - min(ys))
    return places + [course.plane.degrees(east, north)]


def legs(course: Course, done: int) -> list[Node]:
    """The lines that join a course's controls. The first `done` are faded."""
    stops = [place_of(stop) for stop in course.route()]
    lines = []
    for leg in range(len(stops) - 1):
        line = geo_line(stops[leg : leg + 2], RING_PX + 5, stroke=PURPLE, line_width=2.4)
        line.props.update({"key": f"leg-{leg}", "alpha": 0.3 if leg < done else 1})
        lines.append(line)
    return lines


def ground_shape(course: Course, thing: Thing) -> Node:
    """What the object covers on the ground."""
    colour = RED if thing.kind == "hazard" else PURPLE
    if thing.outline:
        shape = geo_area(outline_of(course, thing), key="ground")
    else:
        shape = geo_circle(place_of(thing), thing.radius, key="ground")
    shape.props["fill"] = colour + {"hazard": "48", "zone": "0c"}.get(thing.kind, "16")
    if thing.kind in AREAS:
        dash = [9, 7] if thing.kind == "zone" else None
        shape.props.update({"stroke": colour, "line_width": 2.2, "dash": dash})
    return shape


def symbol_shape(course: Course, thing: Thing, mark: Mark) -> Node:
    parts = DONE if mark.state == "done" else SYMBOLS[mark.symbol or thing.kind]
    node = geo_mark(place_of(thing), parts, key="symbol", text=mark.label, ink=PURPLE)
    node.props["text_at"] = (17 + 3 * len(mark.label), -16)
    if mark.state == "due":
        node.props.update({"parts": [DUE.props] + node.props["parts"], "effect": "pulse"})
    if thing.kind == "start" and course.order:
        # The start triangle points at the first control.
        node.props["heading"] = bearing(thing.at, course.by_id[course.order[0]].at)
    return node


def runner_shapes(place: Place, accuracy: float, heading: float | None = None) -> list[Node]:
    """The circle of a fix's accuracy, and the dot."""
    parts = RUNNER if heading is None else POINTING_RUNNER
    return [
        geo_circle(place, accuracy, key="accuracy", fill=BLUE + "22"),
        geo_mark(place, parts, key="dot", heading=heading or 0, above=True),
    ]


class CourseLayer:
    """Keeps each object's shapes until its mark changes."""

    def __init__(self, course: Course) -> None:
        self._course = course
        self._memo = Memo()

    def shapes(self, marks: dict[str, Mark], around: Surroundings) -> Node:
        nodes = []
        for index, thing in enumerate(self._course.things):
            mark = marks.get(thing.id, _OPEN)
            if mark.state != "gone" and not around.is_hidden(thing):
                nodes.append(self._thing(index, thing, mark))
        return group(nodes, key="course")

    def _thing(self, index: int, thing: Thing, mark: Mark) -> Node:
        def build() -> Node:
            ground = None if mark.state == "done" else ground_shape(self._course, thing)
            symbol = None if thing.kind == "zone" else symbol_shape(self._course, thing, mark)
            return group([ground, symbol], key=str(index))

        return self._memo.get(index, (mark.state, mark.label, mark.symbol), build)
