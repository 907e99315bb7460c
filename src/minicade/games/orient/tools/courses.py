"""Read a course file of any format, and turn its courses into levels."""

from dataclasses import dataclass
from pathlib import Path

from minicade.core.rules import Json
from minicade.core.text import Text
from minicade.support.files import MEGABYTE, read_bytes, read_json
from minicade.support.names import readable
from minicade.support.problems import (
    InputError,
    Problem,
    as_warnings,
    collecting,
    refuse,
    refusing_bad_level,
)

from ..rules.book import OrientRules, copy_json
from ..rules.gpx import read_details
from ..rules.level import new_level, read_level
from .formats import kmz, markup
from .formats.archives import is_zip
from .formats.iof_courses import read_iof
from .formats.model import Control, CourseDefinition, CourseFile
from .formats.point_courses import (
    add_course_through,
    read_geojson,
    read_gpx,
    read_kml,
)

COURSE_LIMIT = 20 * MEGABYTE

_UNKNOWN_FORMAT = Text(
    "this is no course file; IOF XML course data, KML, KMZ, GPX, GeoJSON and levels can be read",
    "这不是路线文件；可以读取 IOF XML 路线数据、KML、KMZ、GPX、GeoJSON 和关卡文件",
)
_NO_CONTROLS = Text(
    "the file holds no controls, waypoints or routes", "文件里没有检查点、航点或航线"
)
_NOT_ON_EARTH = Text(
    "the controls have no position on Earth (no latitude and longitude), so the course cannot be "
    "run or scored; georeference the map and export it again",
    "检查点没有地理位置（经纬度），因此这条路线无法使用或计分；请先给地图做地理配准再导出",
)
_UNPLACED = Text(
    'control "{code}" of course "{name}" has no position on Earth',
    "路线“{name}”的检查点“{code}”没有地理位置",
)
_UNDEFINED = Text(
    'course "{name}" uses control "{code}", which the file does not define',
    "路线“{name}”用到了文件中没有定义的检查点“{code}”",
)
_TOO_SHORT = Text('course "{name}" needs a start and a finish', "路线“{name}”需要起点和终点")
_NO_COURSES = Text(
    "the file defines controls but no course; --mode score uses them all",
    "文件定义了检查点，但没有路线；用 --mode score 可以使用全部检查点",
)
_NO_SUCH_COURSE = Text(
    'there is no course "{name}"; choose one of: {names}', "没有路线“{name}”；可选的有：{names}"
)


class NotACourse(InputError):
    """The file is readable, but is something else, such as a track or a map."""


@dataclass(frozen=True)
class Options:
    """What an organiser sets over the file. None keeps the file's value or the default."""

    mode: str | None = None
    radius: float | None = None
    time_limit_minutes: float | None = None
    penalty: float | None = None
    points: str | None = None


def read_courses(path: Path, crs: str | None = None) -> CourseFile:
    """A file's controls and courses. `crs` names the grid, such as `EPSG:27700`."""
    file = _read(path, crs)
    if not file.controls and not file.courses:
        raise NotACourse([Problem(path, None, _NO_CONTROLS)])
    if _is_off_earth(file):
        file.warnings.append(Problem(path, None, _NOT_ON_EARTH, "warning"))
    return file


def _is_off_earth(file: CourseFile) -> bool:
    return bool(file.controls) and all(control.position is None for control in file.controls)


def _read(path: Path, crs: str | None) -> CourseFile:
    data = read_bytes(path, kmz.ARCHIVE_LIMIT if path.suffix.lower() == ".kmz" else COURSE_LIMIT)
    opening = markup.first_mark(data, path)
    if is_zip(data):
        return read_kml(kmz.unpack_kmz(data, path)[0], path)
    if opening in (b"{", b"/") and isinstance(document := read_json(path, COURSE_LIMIT), dict):
        if "objects" in document or document.get("game") == "orient":
            return _from_level(document, path)
        if document.get("type") in ("FeatureCollection", "Feature"):
            return read_geojson(document, path, crs)
    if opening == b"<":
        root = markup.parse(data, path)
        # OpenOrienteering Mapper 0.9.5 misspells the root.
        if markup.name_of(root) in ("CourseData", "CourseDate"):
            return read_iof(root, path, crs)
        for run in markup.descendants(root, "run")[:1]:
            with refusing_bad_level(path):
                return _from_level(read_details(run.text or "").level, path)
        if markup.name_of(root) in ("kml", "gpx"):
            return (read_kml if markup.name_of(root) == "kml" else read_gpx)(root, path)
    raise NotACourse([Problem(path, None, _UNKNOWN_FORMAT)])


def _from_level(level: Json, path: Path) -> CourseFile:
    with refusing_bad_level(path):
        course = read_level(level)
    controls = [Control(thing.id, (thing.lat, thing.lon)) for thing in course.things]
    codes = [stop.id for stop in course.route()]
    return CourseFile(
        path, controls, [CourseDefinition(course.name or readable(path.stem), codes, level=level)]
    )


def read_levels(
    path: Path, name: str | None = None, crs: str | None = None, options: Options | None = None
) -> tuple[list[Json], list[Problem]]:
    """The named course, or all that can be run, as levels, and the file's warnings."""
    file = read_courses(path, crs)
    if not file.courses and options and options.mode not in (None, "classic"):
        add_course_through(file, readable(path.stem), list(file.controls), [])
    levels = []
    failures: list[Problem] = []
    for course in _choose_courses(file, name):
        with collecting(failures):
            levels.append(_make_level(file, course, options or Options()))
    if not levels:
        raise InputError(dict.fromkeys(failures))
    return levels, file.warnings + as_warnings(failures)


def _choose_courses(file: CourseFile, name: str | None) -> list[CourseDefinition]:
    """The course of that name, in any letter case, or all of them."""
    if not file.courses:
        raise refuse(_NO_COURSES, file.path)
    if name is None:
        return file.courses
    return [file.courses[index_of(name, [course.name for course in file.courses], file.path)]]


def index_of(name: str, names: list[str], path: Path) -> int:
    alike = [at for at, other in enumerate(names) if other.lower() == name.strip().lower()]
    if name not in names and not alike:
        raise refuse(_NO_SUCH_COURSE.format(name=name, names=", ".join(names)), path)
    return names.index(name) if name in names else alike[0]


def _make_level(file: CourseFile, course: CourseDefinition, options: Options) -> Json:
    """The level that the phone plays and that tracks are scored on."""
    level = copy_json(course.level) if course.level else _level_from_codes(file, course)
    level["name"] = course.name[:200]
    level["mode"] = options.mode or level["mode"]
    if options.radius is not None:
        level["radius"] = options.radius
    minutes = options.time_limit_minutes
    settings = {
        "timeLimitS": None if minutes is None else minutes * 60,
        "penalty": options.penalty,
        "points": options.points,
    }
    level.setdefault("settings", {}).update({k: v for k, v in settings.items() if v is not None})
    with refusing_bad_level(file.path):
        OrientRules().start(level)
    return level


def _level_from_codes(file: CourseFile, course: CourseDefinition) -> Json:
    if _is_off_earth(file):
        raise refuse(_NOT_ON_EARTH, file.path)
    if len(course.codes) < 2 and not course.extras:
        raise refuse(_TOO_SHORT.format(name=course.name), file.path)
    # A race may use controls that another race of the file defines.
    controls = sorted(file.controls, key=lambda control: control.race == course.race)
    positions = {control.code: control.position for control in controls}
    order = course.codes[1:-1]

    def item(code: str, kind: str) -> Json:
        position = positions.get(code)
        if position is None:
            message = _UNPLACED if code in positions else _UNDEFINED
            raise refuse(message.format(name=course.name, code=code), file.path)
        # One place may be the start, a control and the finish.
        shared = kind != "control" and code in order
        shared = shared or (kind == "finish" and code == course.codes[0])
        worth = {"points": course.points[code]} if code in course.points else {}
        place = {"lat": round(position[0], 7), "lon": round(position[1], 7)}
        return {"id": f"{code} ({kind})" if shared else code, "kind": kind} | place | worth

    objects = [item(code, "start") for code in course.codes[:1]]
    objects += [item(code, "control") for code in dict.fromkeys(order)]
    objects += [item(code, "finish") for code in course.codes[1:][-1:]]
    mode = "score" if course.any_order else "classic"
    if not order and any(extra["kind"] == "collectible" for extra in course.extras):
        mode = "coins"
        objects = [one for one in objects if not one["id"].endswith("(finish)")]
    return new_level(course.name, mode, objects + course.extras, {}) | {"order": order}
