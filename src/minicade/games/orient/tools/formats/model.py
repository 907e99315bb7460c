"""Course files and tracks as the tools see them, whatever their format."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from minicade.core.rules import Json, Move
from minicade.core.text import Text
from minicade.support.problems import InputError, Problem, refuse

from ...rules.gpx import RunDetails
from .grids import LatLon

NOT_A_TRACK = Text(
    "this is no track file; GPX, TCX, FIT and KML tracks can be read, also as .gz or .zip",
    "这不是轨迹文件；可以读取 GPX、TCX、FIT 和 KML 轨迹，以及它们的 .gz 或 .zip",
)
_NO_POINTS = Text(
    "the file holds no track points (waypoints and routes are not a recorded track)",
    "文件里没有轨迹点（航点和航线不是记录下来的轨迹）",
)
_NO_TIMES = Text(
    "the track has no times ({timed} of {points} points have one), so it cannot be scored",
    "轨迹没有时间（{points} 个点中只有 {timed} 个带时间），因此无法计分",
)
_ONE_TIME = Text(
    "the track has no usable times (all points have the same one), so it cannot be scored",
    "轨迹没有可用的时间（所有点的时间都相同），因此无法计分",
)


class NotATrack(InputError):
    """The file is readable, but is something else, such as a course."""


def not_a_track(path: Path) -> NotATrack:
    return NotATrack([Problem(path, None, NOT_A_TRACK)])


@dataclass(frozen=True)
class Control:
    code: str
    position: LatLon | None  # None if the file places it only on the paper map
    points: float | None = None
    race: int = 0  # in a file of several races, each may place a code elsewhere


@dataclass(frozen=True)
class CourseDefinition:
    name: str
    codes: list[str]  # start and finish included
    points: dict[str, float] = field(default_factory=dict)
    any_order: bool = False
    extras: list[Json] = field(default_factory=list)  # level objects other than controls
    level: Json = None  # if the file is a level already
    race: int = 0


@dataclass
class CourseFile:
    path: Path
    controls: list[Control]
    courses: list[CourseDefinition]
    warnings: list[Problem] = field(default_factory=list)

    def to_json(self) -> Json:
        controls = []
        for control in self.controls:
            lat, lon = control.position or (None, None)
            race = {"race": control.race} if control.race else {}
            controls.append({"code": control.code, "lat": lat, "lon": lon} | race)
        courses = [{"name": course.name, "controls": course.codes} for course in self.courses]
        return {"controls": controls, "courses": courses}


class TrackPoint(NamedTuple):
    lat: float
    lon: float
    time: float | None  # seconds since 1970
    accuracy: float = 0  # metres, or 0 if the file does not say


@dataclass
class Track:
    path: Path
    segments: list[list[TrackPoint]]
    details: RunDetails | None = None  # if a phone saved it after a run
    warnings: list[Problem] = field(default_factory=list)

    def points(self) -> list[TrackPoint]:
        return [point for segment in self.segments for point in segment]

    def duration(self) -> float | None:
        """Seconds from the earliest time to the latest."""
        times = [point.time for point in self.points() if point.time is not None]
        return round(max(times) - min(times), 3) if times else None

    def length(self) -> float:
        """Metres along the WGS 84 ellipsoid, unsmoothed, within segments."""
        import pyproj

        earth = pyproj.Geod(ellps="WGS84")
        lines = (([p.lon for p in part], [p.lat for p in part]) for part in self.segments if part)
        return float(sum(earth.line_length(lons, lats) for lons, lats in lines))

    def to_json(self) -> Json:
        return {
            "points": len(self.points()),
            "durationS": self.duration(),
            "lengthM": round(self.length(), 2),
        }

    def unusable(self) -> Text | None:
        """Why the track cannot be scored, if it cannot."""
        points = self.points()
        times = [point.time for point in points if point.time is not None]
        if not points:
            return _NO_POINTS
        if len(times) * 2 < len(points):
            return _NO_TIMES.format(timed=len(times), points=len(points))
        return _ONE_TIME if len(times) > 1 and max(times) - min(times) < 0.01 else None

    def fixes(self) -> list[Move]:
        """The timed points as fix moves, earliest first, rounded as the phone rounds them."""
        if (reason := self.unusable()) is not None:
            raise refuse(reason, self.path)
        moves: list[Move] = [
            ["fix", at.time, round(at.lat, 7), round(at.lon, 7), at.accuracy]
            for at in self.points()
            if at.time is not None
        ]
        return sorted(moves, key=lambda move: move[1])
