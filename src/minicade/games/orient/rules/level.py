"""Read and check a level: the JSON that the editor saves and share links carry."""

from minicade.core.checks import BadLevel, is_number
from minicade.core.fields import check_version
from minicade.core.rules import Json
from minicade.core.text import Text

from .course import (
    AREAS,
    DEFAULT_RADIUS_M,
    KINDS,
    NUMBER_SETTINGS,
    ONLY_ONE,
    Course,
    Thing,
    course_id,
)
from .geometry import distance
from .plane import Plane

VERSION = 1
MAX_THINGS = 500
MAX_CORNERS = 200
MAX_SPAN_KM = 200
MAX_TEXT = 200
POINT_SCHEMES = ("file", "flat", "down", "up")

NOT_A_COURSE = Text("this is not an Orienteer course", "这不是定向跑的路线")
_COUNT = Text("a course holds 1 to {limit} objects", "一条路线应有 1 到 {limit} 个对象")
_BAD_FIELD = Text('{owner}: "{field}" is missing or not valid', "{owner}：“{field}”缺失或无效")
_COURSE = Text("the course", "路线")
_OBJECT = Text("object {number}", "第 {number} 个对象")
_TWICE = Text('two objects are called "{id}"', "有两个对象都叫“{id}”")
_SECOND = Text("a course has at most one {kind}", "一条路线最多只能有一个 {kind}")
_UNKNOWN = Text('"{field}" names "{id}", which is not there', "“{field}”中的“{id}”不存在")
_TOO_FAR = Text('"{id}" lies over {km} km from the rest', "“{id}”离其他对象超过 {km} 公里")


def new_level(name: str, mode: str, objects: list[Json], settings: dict[str, Json]) -> Json:
    """A level whose controls are taken in the order of `objects`."""
    return {
        "game": "orient",
        "version": VERSION,
        "name": name,
        "mode": mode,
        "radius": DEFAULT_RADIUS_M,
        "objects": objects,
        "order": [item["id"] for item in objects if item["kind"] == "control"],
        "settings": settings,
    }


def read_level(level: Json) -> Course:
    """The course that a level describes. Raises `BadLevel`."""
    if not isinstance(level, dict) or "version" not in level:
        raise BadLevel(NOT_A_COURSE)
    check_version(level["version"], VERSION)
    objects, radius = level.get("objects"), level.get("radius", DEFAULT_RADIUS_M)
    if not isinstance(objects, list) or not 1 <= len(objects) <= MAX_THINGS:
        raise BadLevel(_COUNT.format(limit=MAX_THINGS))
    name, locked = level.get("name", ""), level.get("locked", False)
    _need(is_text(name), _COURSE, "name")
    _need(is_text(level.get("mode")), _COURSE, "mode")
    _need(is_number(radius, 1, 1000), _COURSE, "radius")
    _need(isinstance(locked, bool), _COURSE, "locked")
    for index, item in enumerate(objects):
        _check_object(item, _OBJECT.format(number=index + 1))
    plane = Plane(objects[0]["lat"], objects[0]["lon"])
    things = [_thing(item, plane, radius) for item in objects]
    order = level.get("order", [thing.id for thing in things if thing.kind == "control"])
    _need(_is_id_list(order), _COURSE, "order")
    course = Course(name, level["mode"], plane, things, list(order), _settings(level), locked)
    _check_whole(course)
    return course


def id_of_level(level: Json) -> str | None:
    """None for a course that is too unfinished to read."""
    try:
        return course_id(read_level(level))
    except BadLevel:
        return None


def _need(holds: bool, owner: Text, field: str) -> None:
    if not holds:
        raise BadLevel(_BAD_FIELD.format(owner=owner, field=field))


def is_text(value: Json) -> bool:
    return isinstance(value, str) and len(value) <= MAX_TEXT


def _is_id_list(value: Json) -> bool:
    return isinstance(value, list) and len(value) <= MAX_THINGS and all(map(is_text, value))


def _is_corner(value: Json) -> bool:
    if not isinstance(value, list) or len(value) != 2:
        return False
    return is_number(value[0], -90, 90) and is_number(value[1], -180, 180)


def _check_object(item: Json, owner: Text) -> None:
    _need(isinstance(item, dict) and is_text(item.get("id")) and item["id"] != "", owner, "id")
    _need(item.get("kind") in KINDS, owner, "kind")
    _need(is_number(item.get("lat"), -90, 90), owner, "lat")
    _need(is_number(item.get("lon"), -180, 180), owner, "lon")
    _need(is_number(item.get("radius", 1), 1, 20000), owner, "radius")
    _need(is_number(item.get("points", 0), 0, 1e6), owner, "points")
    _need(is_number(item.get("seconds", 0), 0, 1e6), owner, "seconds")
    _need(is_text(item.get("text", "")), owner, "text")
    _need(_is_id_list(item.get("reveals", [])), owner, "reveals")
    if "outline" in item:
        outline = item["outline"]
        sized = isinstance(outline, list) and 3 <= len(outline) <= MAX_CORNERS
        _need(item["kind"] in AREAS and sized and all(map(_is_corner, outline)), owner, "outline")


def _thing(item: Json, plane: Plane, radius: float) -> Thing:
    return Thing(
        item["id"],
        item["kind"],
        item["lat"],
        item["lon"],
        plane.metres(item["lat"], item["lon"]),
        item.get("radius", radius),
        [plane.metres(lat, lon) for lat, lon in item.get("outline", [])],
        round(item["points"]) if "points" in item else None,
        item.get("seconds", 0),
        item.get("text", ""),
        list(item.get("reveals", [])),
    )


def _settings(level: Json) -> dict[str, Json]:
    settings = level.get("settings", {})
    _need(isinstance(settings, dict), _COURSE, "settings")
    for name in NUMBER_SETTINGS:
        _need(is_number(settings.get(name, 0), 0, 1e6), _COURSE, name)
    _need(settings.get("points", "file") in POINT_SCHEMES, _COURSE, "points")
    return dict(settings)


def _check_whole(course: Course) -> None:
    for thing in course.things:
        if course.by_id[thing.id] is not thing:
            raise BadLevel(_TWICE.format(id=thing.id))
        for point in thing.outline + [thing.at]:
            if distance(point, (0, 0)) > MAX_SPAN_KM * 1000:
                raise BadLevel(_TOO_FAR.format(id=thing.id, km=MAX_SPAN_KM))
        for hidden in thing.reveals:
            if hidden not in course.by_id or hidden == thing.id:
                raise BadLevel(_UNKNOWN.format(field="reveals", id=hidden))
    for code in course.order:
        if code not in course.by_id or course.by_id[code].kind != "control":
            raise BadLevel(_UNKNOWN.format(field="order", id=code))
    for kind in ONLY_ONE:
        if len(course.of(kind)) > 1:
            raise BadLevel(_SECOND.format(kind=kind))
