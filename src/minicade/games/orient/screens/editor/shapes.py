"""The course on the editor's map, with handles to tap and drag."""

from minicade.core.geo_scene import Place, geo_line, geo_mark, with_gestures
from minicade.core.rules import Json
from minicade.core.scene import Node, group

from ...rules.course import Course, Thing
from ...rules.level import read_level
from ...rules.race import Race
from ..map import symbols
from ..map.course_layer import ground_shape, place_of, symbol_shape
from ..modes.look import Mark
from .selection import Selection


def course_shapes(selection: Selection) -> Node:
    if not selection.draft.level["objects"]:
        return group([], key="draft")
    course, look = read_level(selection.draft.level), selection.mode.look
    plugin = Race(course, selection.mode.plugin).plugin
    marks = look.marks(plugin)
    shapes = [group(look.shapes(plugin), key="mode")]
    for count, thing in enumerate(course.things):
        mark = marks.get(thing.id, Mark())
        mark = Mark("due" if thing.id == selection.code else "open", mark.label, mark.symbol)
        parts = [ground_shape(course, thing), _handle(selection, course, thing, mark)]
        shapes.append(group(parts + _links(course, thing), key=f"thing-{count}"))
    item = selection.draft.find(selection.code)
    if item is not None and "outline" in item:
        middles = selection.draft.midpoints(item["id"])
        shapes += [_corner(selection, at, place, True) for at, place in enumerate(item["outline"])]
        shapes += [_corner(selection, at, place, False) for at, place in enumerate(middles)]
    return group(shapes, key="draft")


def _handle(selection: Selection, course: Course, thing: Thing, mark: Mark) -> Node:
    def move(lat: float, lon: float) -> None:
        selection.code = selection.code if selection.linking else thing.id
        selection.change(lambda draft: draft.move(thing.id, lat, lon))

    def pick() -> None:
        trigger = selection.code
        if selection.linking and trigger is not None:
            selection.change(lambda draft: draft.toggle_reveal(trigger, thing.id))
        else:
            selection.code = None if thing.id == selection.code else thing.id

    node = symbol_shape(course, thing, mark)
    node.props["above"] = thing.kind != "zone"
    return with_gestures(node, pick=pick, move=move)


def _links(course: Course, trigger: Thing) -> list[Node]:
    ends = [place_of(course.by_id[code]) for code in trigger.reveals]
    return [
        geo_line([place_of(trigger), end], 14, key=f"link-{count}", stroke="#0f7f86", dash=[2, 6])
        for count, end in enumerate(ends)
    ]


def _corner(selection: Selection, index: int, place: Place, exists: bool) -> Node:
    """Dragging a corner moves it and tapping removes it. A midpoint becomes a new corner."""

    def put(corners: list[Json]) -> None:
        old = selection.draft.find(selection.code)["outline"]
        outline = old[:index] + corners + old[index + int(exists) :]
        if len(outline) >= 3:
            selection.change(lambda draft: draft.find(selection.code).update({"outline": outline}))

    parts = symbols.HANDLE if exists else symbols.SPARE_HANDLE
    node = geo_mark(place, parts, key=f"{'corner' if exists else 'middle'}-{index}", above=True)
    tapped = [] if exists else [list(place)]
    return with_gestures(node, pick=lambda: put(tapped), move=lambda lat, lon: put([[lat, lon]]))
