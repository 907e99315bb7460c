"""An organiser's content folder: its courses, maps, tracks and settings."""

import json
import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from minicade.core.rules import Json
from minicade.core.text import Text
from minicade.studio.content import Package
from minicade.studio.content_files import ContentFiles
from minicade.studio.levels.editing import OwnLevels
from minicade.studio.levels.order import read_order
from minicade.support.folders import child, source_files
from minicade.support.names import readable
from minicade.support.problems import InputError, Problem, as_warnings, collecting, refuse

from ..rules import gpx
from ..rules.plane import reaches
from ..rules.recordings import runner_of
from .courses import NotACourse, Options, read_levels
from .event_settings import FILE_NAME, EventSettings, read_event_settings
from .formats.model import Track
from .maps import IMAGE_SUFFIXES, MapFile, Sheet, has_overlay, is_geotiff, read_map, world_file
from .tracks import ARCHIVE_SUFFIXES, KML_SUFFIXES, TRACK_SUFFIXES, has_suffix, read_track

_COURSE_SUFFIXES = (".xml", ".kml", ".kmz", ".gpx", ".geojson", ".json")
_CHUNK = 100
FILES = ContentFiles(
    patterns=(
        FILE_NAME,
        *(f"*{end}.*" for end in TRACK_SUFFIXES),  # as in `run.fit.gz`
        *(f"*{end}" for end in (*_COURSE_SUFFIXES, *TRACK_SUFFIXES) if end != ".json"),
    ),
    level_fields=("objects", "features"),
)

_NOTHING = Text("the folder holds no course, map or track", "文件夹里没有路线、地图或轨迹")
_SET_CRS = Text(
    'in a content folder, put a line such as crs = "EPSG:27700" in event.toml, in place of --crs',
    '在内容文件夹里，请在 event.toml 中写上 crs = "EPSG:4547" 这样的一行，以代替 --crs',
)
_ASTRAY = Text(
    "the map lies under none of the courses; check its coordinate system (crs in event.toml)",
    "这张地图与任何路线都不重叠；请检查它的坐标系（event.toml 里的 crs）",
)


class Event:
    def __init__(self, with_tracks: bool = True) -> None:
        self.with_tracks = with_tracks
        self.settings = EventSettings()
        self.options = Options()
        self.courses: dict[str, Json] = {}
        self.own_levels: OwnLevels | None = None
        self.maps: list[Json] = []
        self.pictures: dict[str, bytes] = {}
        self.sheets: list[Sheet] = []
        self.tracks: list[Json] = []
        self.packages: dict[str, Package] = {}
        self.warnings: list[Problem] = []

    def read(self, folder: Path, crs: str | None = None, options: Options | None = None) -> None:
        """`crs` and `options` are set over the folder's own settings."""
        files = _files_at(folder)
        settings = [file for file in files if file.name.lower() == FILE_NAME]
        if settings:
            self.settings = read_event_settings(settings[0])
        self.settings.crs = crs or self.settings.crs
        given = {name: one for name, one in vars(options or Options()).items() if one is not None}
        self.options = replace(self.settings.options(), **given)
        failures: list[Problem] = []
        # Maps come last, so that the courses can tell which coordinate system fits.
        for add in (self._add_courses_and_track, self._add_map):
            for file in files:
                with collecting(failures):
                    add(file)
        # Both passes may fail on one file for one reason.
        failures = list(dict.fromkeys(failures))
        if any("--crs" in problem.describe() for problem in failures):
            failures.append(Problem(folder, None, _SET_CRS))
        if not (self.courses or self.maps or self.tracks or (settings and not failures)):
            raise InputError(failures) if failures else refuse(_NOTHING, folder)
        arranged = read_order(child(folder, "levels")).arrange(self.courses)
        self.courses, self.own_levels = arranged.kept, arranged.own_levels(list(arranged.kept))
        self.warnings += as_warnings(failures) + arranged.warnings

    def _add_courses_and_track(self, file: Path) -> None:
        suffix = file.suffix.lower()
        if (track := _track_in(file)) is not None:
            if self.with_tracks:
                self._add_track(track)
            return
        if suffix not in _COURSE_SUFFIXES:
            return
        try:
            levels, warnings = read_levels(file, None, self.settings.crs, self.options)
        except NotACourse:
            if suffix in (".kml", ".kmz") and has_overlay(file):
                return
            raise
        self.warnings += warnings
        for level in levels:
            lock = {"locked": True} if self.settings.locked else {}
            self.courses[self._level_id(level["name"])] = level | lock

    def _add_track(self, track: Track) -> None:
        """In the form that the host gives a picked file."""
        points = [[round(number, 7) for number in fix[1:]] for fix in track.fixes()]
        starts = range(0, len(points), _CHUNK)
        chunks = [json.dumps(points[at : at + _CHUNK], separators=(",", ":")) for at in starts]
        details = track.details and json.dumps(vars(track.details) | {"version": gpx.VERSION})
        name, file = f"track-{len(self.tracks)}", readable(track.path.name)
        self.packages[name] = Package({"name": file, "chunks": chunks, "run": details})
        self.tracks.append({"name": runner_of(file), "package": name})
        self.warnings += track.warnings

    def _level_id(self, name: str) -> str:
        stem = re.sub(r"\W+", "-", name.lower()).strip("-") or "course"
        ids = (stem if copy == 1 else f"{stem}-{copy}" for copy in range(1, len(self.courses) + 2))
        return next(level_id for level_id in ids if level_id not in self.courses)

    def _add_map(self, file: Path) -> None:
        suffix = file.suffix.lower()
        if suffix in IMAGE_SUFFIXES and world_file(file) is None and not is_geotiff(file):
            # It may be a KML's image. If not, reading it says what it lacks.
            if any(other.suffix.lower() == ".kml" for other in file.parent.iterdir()):
                return
        elif suffix not in IMAGE_SUFFIXES and not (
            suffix in (".kml", ".kmz") and has_overlay(file)
        ):
            return
        found = self._place_map(file)
        sheets = []
        for sheet in found.sheets:
            name = f"map-{len(self.pictures)}{sheet.suffix}"
            self.pictures[name] = sheet.image
            sheets.append({"file": name, "corners": [list(corner) for corner in sheet.corners]})
        self.maps.append(sheets)
        self.sheets += found.sheets

    def _place_map(self, file: Path) -> MapFile:
        """The map in the event's system or in Web Mercator, whichever puts it under a course."""
        for crs in dict.fromkeys((self.settings.crs, None)):
            with suppress(InputError):
                if self._is_under_a_course(found := read_map(file, crs)):
                    return found
        found = read_map(file, self.settings.crs)
        self.warnings += (
            [Problem(file, None, _ASTRAY, "warning")] if self.courses else found.warnings
        )
        return found

    def _is_under_a_course(self, found: MapFile) -> bool:
        objects = [item for level in self.courses.values() for item in level["objects"]]
        return any(
            reaches(sheet.corners, (item["lat"], item["lon"]))
            for sheet in found.sheets
            for item in objects
        )


def _track_in(file: Path) -> Track | None:
    """A GPX or KML file with no timed track may still be a course."""
    if not has_suffix(file, *TRACK_SUFFIXES, *ARCHIVE_SUFFIXES, *KML_SUFFIXES):
        return None
    if has_suffix(file, *KML_SUFFIXES):
        with suppress(InputError):
            return None if (track := read_track(file)).unusable() else track
        return None
    track = read_track(file)
    return None if file.suffix.lower() == ".gpx" and track.unusable() else track


def _files_at(path: Path) -> list[Path]:
    return [path] if path.is_file() else sorted(filter(Path.is_file, source_files(path)))
