"""Courses that are a list of named points: KML, GPX and GeoJSON."""

import re
import unicodedata
from pathlib import Path

from minicade.core.rules import Json
from minicade.core.text import Text
from minicade.support.names import readable
from minicade.support.problems import Problem, refuse
from minicade.support.xml_files import Element

from ...rules.course import AREAS, KINDS
from .grids import LatLon, from_grid, is_degrees, on_earth
from .markup import children, descendants, line_of, number, text_of
from .model import Control, CourseDefinition, CourseFile

_START = re.compile(r"(s|sta|start|起点)[ _-]?\d*|s/f", re.IGNORECASE)
_FINISH = re.compile(r"(f|fin|finish|终点)[ _-]?\d*", re.IGNORECASE)
# Only points and areas are used. Drawn lines, such as a course's legs, are passed over.
_FORMS = ("point", "polygon", "multipolygon", "linestring", "multilinestring", "geometrycollection")

_GUESSED_ENDS = Text(
    "no point is named S1, so the course starts at the first point",
    "没有名为 S1 的点，因此路线从第一个点出发",
)
_BAD_COORDINATES = Text("a position needs a longitude and a latitude", "位置需要经度和纬度")
_BAD_FEATURE = Text(
    "feature {number} is no valid GeoJSON point, line or polygon",
    "第 {number} 个要素不是合法的 GeoJSON 点、线或多边形",
)


def read_kml(root: Element, path: Path) -> CourseFile:
    points = []
    for mark in descendants(root, "Placemark"):
        for point in descendants(mark, "Point")[:1]:
            places = kml_positions(text_of(point, "coordinates"), path, line_of(point))
            points.append(Control(text_of(mark, "name"), places[0]))
    file = CourseFile(path, [], [])
    names = [text_of(document, "name") for document in children(root, "Document")]
    add_course_through(file, next(filter(None, names), readable(path.stem)), points, [])
    return file


def kml_positions(text: str, path: Path, line: int | None) -> list[LatLon]:
    tuples = [part.split(",") for part in re.sub(r"\s*,\s*", ",", text).split()]
    if not tuples or any(not 2 <= len(parts) <= 3 for parts in tuples):
        raise refuse(_BAD_COORDINATES, path, line)
    return [_degrees(parts[1], parts[0], path, line) for parts in tuples]


def read_gpx(root: Element, path: Path) -> CourseFile:
    def named(elements: list[Element]) -> list[Control]:
        return [
            Control(text_of(at, "name"), _degrees(at.get("lat"), at.get("lon"), path, line_of(at)))
            for at in elements
        ]

    file = CourseFile(path, [], [])
    for count, route in enumerate(children(root, "rte"), 1):
        if codes := [_define(file, point) for point in named(children(route, "rtept"))]:
            name = text_of(route, "name") or f"{readable(path.stem)} {count}"
            file.courses.append(CourseDefinition(name, codes))
    waypoints = named(children(root, "wpt"))
    if file.courses:
        for point in waypoints:
            _define(file, point)
    else:
        add_course_through(file, readable(path.stem), waypoints, [])
    return file


def read_geojson(data: Json, path: Path, crs: str | None) -> CourseFile:
    """Points are controls. A feature whose `kind` names another object is that object."""
    points: list[Control] = []
    extras: list[Json] = []
    features = data.get("features", [data])
    for count, feature in enumerate(features if isinstance(features, list) else [None], 1):
        try:
            _read_feature(feature, points, extras, path, crs)
        except (AttributeError, KeyError, TypeError, IndexError, ValueError, ZeroDivisionError):
            raise refuse(_BAD_FEATURE.format(number=count), path) from None
    file = CourseFile(path, [], [])
    name = data.get("name")
    add_course_through(
        file, name if isinstance(name, str) and name else readable(path.stem), points, extras
    )
    return file


def _read_feature(
    feature: Json, points: list[Control], extras: list[Json], path: Path, crs: str | None
) -> None:
    def position(pair: Json) -> LatLon:
        x, y = (number(value, "coordinates", path, None) for value in list(pair)[:2])
        if crs is not None and not is_degrees(y, x):
            return from_grid(x, y, crs, path)
        return on_earth(y, x, path, None)

    shape = feature["geometry"] or {"type": "GeometryCollection"}
    form, coordinates = shape["type"].strip().lower(), shape.get("coordinates", [])
    if form in ("multipoint", "multipolygon") and len(coordinates) == 1:
        form, coordinates = form.removeprefix("multi"), coordinates[0]
    if form not in _FORMS:
        raise ValueError(form)
    fields = {
        key.strip().lower(): value for key, value in (feature.get("properties") or {}).items()
    }
    fields = {key: value for key, value in fields.items() if value not in (None, "")}
    name = str(_first(fields, "code", "name", "id", "title", default=feature.get("id", ""))).strip()
    kind = str(_first(fields, "kind", "type", default="")).strip().lower()
    item = {key: fields[key] for key in ("text", "reveals") if key in fields}
    fields.setdefault("points", fields.get("score"))
    for key in ("points", "radius", "seconds"):
        if fields.get(key) is not None:
            item[key] = number(fields[key], key, path, None)
    item |= {"id": name or f"{kind}{len(extras) + 1}", "kind": kind}
    if form == "polygon" and kind in AREAS:
        corners = [list(position(pair)) for pair in coordinates[0]]
        corners = corners[:-1] if corners[0] == corners[-1] else corners
        extras.append(item | {"lat": corners[0][0], "lon": corners[0][1], "outline": corners})
    elif form == "point":
        lat, lon = position(coordinates)
        if kind in KINDS and kind not in ("control", "start", "finish"):
            extras.append(item | {"lat": lat, "lon": lon})
        elif kind in ("start", "finish") and not (_START if kind == "start" else _FINISH).fullmatch(
            name
        ):
            points.append(Control("S1" if kind == "start" else "F1", (lat, lon)))
        else:
            points.append(Control(name, (lat, lon), item.get("points")))


def _first(fields: dict[str, Json], *keys: str, default: Json) -> Json:
    return next((fields[key] for key in keys if key in fields), default)


def _degrees(lat: str | None, lon: str | None, path: Path, line: int | None) -> LatLon:
    return on_earth(number(lat, "lat", path, line), number(lon, "lon", path, line), path, line)


def _define(file: CourseFile, point: Control) -> str:
    """Add a point, and give its code. A name that is taken by another place gets a suffix."""
    name = unicodedata.normalize("NFKC", point.code).strip() or str(len(file.controls))
    places = {control.code: control.position for control in file.controls}
    code, copy = name, 1
    while places.get(code, point.position) != point.position:
        copy += 1
        code = f"{name} ({copy})"
    if code not in places:
        file.controls.append(Control(code, point.position, point.points))
    return code


def add_course_through(
    file: CourseFile, name: str, points: list[Control], extras: list[Json]
) -> None:
    """One course through all the points: the start, the rest in order, and the finish."""
    codes = [_define(file, point) for point in points]
    starts = [code for code in codes if _START.fullmatch(code)]
    finishes = [code for code in codes if _FINISH.fullmatch(code)]
    middle = [code for code in codes if code not in starts and code not in finishes]
    numbers = [code.lstrip("0") for code in middle]
    # A list from the start to the finish is in running order, as MapRun takes it.
    in_order = bool(starts and finishes) and (codes[0], codes[-1]) == (starts[0], finishes[0])
    if not in_order and set(numbers) == {str(count + 1) for count in range(len(middle))}:
        middle.sort(key=int)
    if codes and not starts:
        file.warnings.append(Problem(file.path, None, _GUESSED_ENDS, "warning"))
    scores = {control.code: control.points for control in file.controls}
    worth = {code: value for code, value in scores.items() if value is not None}
    order = starts[:1] + middle + (finishes or starts)[:1]
    if order or extras:
        file.courses.append(CourseDefinition(name, order, worth, bool(worth), extras))
