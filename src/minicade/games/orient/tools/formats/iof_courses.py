"""Courses in IOF XML 3.0 and 2.0.3."""

from collections import Counter
from dataclasses import replace
from pathlib import Path

from minicade.core.text import Text
from minicade.support.problems import Problem, refuse
from minicade.support.xml_files import Element

from .grids import LatLon, from_grid, is_degrees, on_earth
from .markup import child, children, line_of, name_of, number, text_of
from .model import Control, CourseDefinition, CourseFile

_NEEDS_CRS = Text(
    "the positions are grid coordinates ({x:.10g}, {y:.10g}), not latitude and longitude; "
    "name the map's coordinate system with --crs, such as --crs EPSG:27700",
    "位置是平面网格坐标（{x:.10g}, {y:.10g}），不是经纬度；请用 --crs 指明地图的坐标系，"
    "例如 --crs EPSG:4547",
)
_NO_CODE = Text("a control has no code", "有检查点没有编号")
_MOVED = Text(
    'control "{code}" is defined twice, in two places', "检查点“{code}”在两个位置重复定义"
)
_SIMPLIFIED = Text(
    'course "{name}" has alternative or free-order controls; it is judged in the listed order',
    "路线“{name}”含有可选或任意顺序的检查点；将按列出的顺序判定",
)
_NOT_PUNCHED = ("CrossingPoint", "EndOfMarkedRoute")
# Condes writes the second for grid coordinates, and OpenOrienteering Mapper 0.9.5 the third.
_POSITIONS = ("Position", "Noposition", "CourseControl")
_V2_POINTS = ("StartPoint", "Control", "FinishPoint")


def read_iof(root: Element, path: Path, crs: str | None) -> CourseFile:
    file = CourseFile(path, [], [])
    races = children(root, "RaceCourseData")
    if len(races) == 1:
        _read_race(races[0], file, crs)
    elif races:
        _read_races(races, file, crs)
    if not races:
        _read_version_2(root, file, crs)
    return file


def _read_races(races: list[Element], file: CourseFile, crs: str | None) -> None:
    """Each race has controls of its own, and often courses of the same names as another's."""
    for count, race in enumerate(races, 1):
        own = CourseFile(file.path, [], [], file.warnings)
        _read_race(race, own, crs)
        stated = race.get("raceNumber", "").strip()
        day = int(stated) if stated.isdecimal() and len(stated) < 9 and int(stated) else count
        file.controls += [replace(control, race=day) for control in own.controls]
        file.courses += [replace(course, race=day) for course in own.courses]
    names = Counter(course.name for course in file.courses)
    file.courses = [
        replace(course, name=f"{course.name} ({course.race})") if names[course.name] > 1 else course
        for course in file.courses
    ]


def _read_race(race: Element, file: CourseFile, crs: str | None) -> None:
    unpunched = set()
    for element in children(race, "Control"):
        places = [place for name in _POSITIONS for place in children(element, name)]
        position = _position(places[0], "lng", "lat", file.path, crs) if places else None
        _define(file, Control(text_of(element, "Id"), position), element)
        if element.get("type") in _NOT_PUNCHED:
            unpunched.add(text_of(element, "Id"))
    for element in children(race, "Course"):
        stops = [
            stop
            for stop in children(element, "CourseControl")
            if stop.get("type") not in _NOT_PUNCHED and text_of(stop, "Control") not in unpunched
        ]
        _add_course(file, element, stops)


def _add_course(file: CourseFile, element: Element, stops: list[Element]) -> None:
    name = text_of(element, "Name") or str(len(file.courses) + 1)
    points = {
        text_of(stop, "Control"): number(text_of(stop, "Score"), "Score", file.path, line_of(stop))
        for stop in stops
        if text_of(stop, "Score")
    }
    free = [stop.get("randomOrder", "").lower() in ("true", "1") for stop in stops[1:-1]]
    any_order = bool(points) or (bool(free) and all(free))
    if not any_order and (any(free) or any(len(children(stop, "Control")) > 1 for stop in stops)):
        message = _SIMPLIFIED.format(name=name)
        file.warnings.append(Problem(file.path, line_of(element), message, "warning"))
    codes = [text_of(stop, "Control") for stop in stops]
    file.courses.append(CourseDefinition(name, codes, points, any_order))


def _read_version_2(root: Element, file: CourseFile, crs: str | None) -> None:
    for element in root.iter(*(f"{{*}}{name}" for name in _V2_POINTS)):
        place = child(element, "ControlPosition")
        position = None if place is None else _position(place, "x", "y", file.path, crs, grid=True)
        _define(file, Control(text_of(element, f"{name_of(element)}Code"), position), element)
    for course in children(root, "Course"):
        variations = children(course, "CourseVariation")
        for count, variation in enumerate(variations, 1):
            name = text_of(course, "CourseName") or str(len(file.courses) + 1)
            if len(variations) > 1:
                name += f" {text_of(variation, 'Name') or count}"
            stops = sorted(children(variation, "CourseControl"), key=_sequence)
            codes = [_code(variation, "StartPoint", root)]
            codes += [_code(stop, "Control", stop) for stop in stops]
            codes.append(_code(variation, "FinishPoint", root))
            file.courses.append(CourseDefinition(name, [code for code in codes if code]))


def _sequence(stop: Element) -> int:
    text = text_of(stop, "Sequence")
    return int(text) if text.isdecimal() and len(text) < 9 else 0


def _code(element: Element, kind: str, fallback: Element) -> str:
    """A point's code: named, or defined in place, or else the first that `fallback` defines."""
    holders = [element, *children(element, kind), *children(fallback, kind)]
    return next(filter(None, (text_of(holder, f"{kind}Code") for holder in holders)), "")


def _position(
    place: Element, east: str, north: str, path: Path, crs: str | None, grid: bool = False
) -> LatLon:
    line = line_of(place)
    x, y = (number(place.get(name), name, path, line) for name in (east, north))
    if not grid and is_degrees(y, x):
        return on_earth(y, x, path, line)
    if crs is None:
        # Too small for a grid: this is a latitude or longitude gone wrong.
        if not grid and max(abs(x), abs(y)) < 1000:
            return on_earth(y, x, path, line)
        raise refuse(_NEEDS_CRS.format(x=x, y=y), path, line)
    return from_grid(x, y, crs, path, line)


def _define(file: CourseFile, control: Control, element: Element) -> None:
    if not control.code:
        raise refuse(_NO_CODE, file.path, line_of(element))
    known = next((other for other in file.controls if other.code == control.code), None)
    if known is None:
        file.controls.append(control)
    elif control.position not in (None, known.position):
        raise refuse(_MOVED.format(code=control.code), file.path, line_of(element))
