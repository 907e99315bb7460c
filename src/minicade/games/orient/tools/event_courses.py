"""The courses and the map that an event is scored on, from a file or a content folder."""

from dataclasses import dataclass
from pathlib import Path

from minicade.core.rules import Json
from minicade.core.text import Text
from minicade.support.problems import Problem, as_warnings, collecting, refuse

from .courses import Options, index_of, read_levels
from .event import Event
from .maps import Sheet, has_overlay, read_map
from .tracks import KML_SUFFIXES, has_suffix

_NO_COURSE = Text("the folder holds no course", "文件夹里没有路线")


@dataclass(frozen=True)
class EventCourses:
    levels: list[Json]
    sheets: list[Sheet]
    warnings: list[Problem]


def read_event_courses(
    path: Path, name: str | None = None, crs: str | None = None, options: Options | None = None
) -> EventCourses:
    """A folder gives its courses as the phones had them, with its `event.toml` and its maps."""
    if not path.is_dir():
        levels, warnings = read_levels(path, name, crs, options)
        sheets, failures = list[Sheet](), list[Problem]()
        with collecting(failures):
            if has_suffix(path, *KML_SUFFIXES) and has_overlay(path):
                sheets = read_map(path, crs).sheets
        return EventCourses(levels, sheets, warnings + as_warnings(failures))
    event = Event(with_tracks=False)
    event.read(path, crs, options)
    levels = list(event.courses.values())
    if not levels:
        raise refuse(_NO_COURSE, path)
    if name is not None:
        levels = [levels[index_of(name, [level["name"] for level in levels], path)]]
    return EventCourses(levels, event.sheets, event.warnings)
