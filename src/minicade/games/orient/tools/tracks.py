"""Recorded tracks: GPX, TCX and FIT."""

import io
import re
import struct
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from minicade.core.rules import Json, Move
from minicade.core.text import Text
from minicade.support.files import MEGABYTE, read_bytes
from minicade.support.problems import refuse
from minicade.support.xml_files import Element, stream_xml

from . import markup
from .grids import on_earth
from .model import TrackPoint

TRACK_SUFFIXES = (".gpx", ".tcx", ".fit")
TRACK_LIMIT = 200 * 1000 * 1000

_UNKNOWN_FORMAT = Text(
    "this is no track file; GPX, TCX and FIT can be read",
    "这不是轨迹文件；可以读取 GPX、TCX 和 FIT",
)
_TOO_LARGE = Text("the track is over the limit of 200 MB", "轨迹文件超过了 200 MB 的上限")
_BAD_FIT = Text("the FIT file is damaged or cut short", "FIT 文件已损坏或不完整")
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
_ROOTS = ("gpx", "TrainingCenterDatabase")
_SEMICIRCLE = 180 / 2**31
_LOOSE_DATE = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)[T ]+(\d\d?)(:.*?)\s*(?:UTC|GMT)?")


@dataclass(frozen=True)
class Track:
    path: Path
    segments: list[list[TrackPoint]]

    def points(self) -> list[TrackPoint]:
        return [point for segment in self.segments for point in segment]

    def duration(self) -> float | None:
        """Seconds from the first time to the last, in file order."""
        times = [point.time for point in self.points() if point.time is not None]
        return round(times[-1] - times[0], 3) + 0.0 if times else None

    def length(self) -> float:
        """Metres along the WGS 84 ellipsoid, unsmoothed, within segments."""
        import pyproj

        earth = pyproj.Geod(ellps="WGS84")
        lines = (([p.lon for p in part], [p.lat for p in part]) for part in self.segments)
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
        """The timed points as fix moves, earliest first."""
        if (reason := self.unusable()) is not None:
            raise refuse(reason, self.path)
        timed = [point for point in self.points() if point.time is not None]
        moves: list[Move] = [["fix", at.time, at.lat, at.lon, at.accuracy] for at in timed]
        return sorted(moves, key=lambda move: move[1])


def track_files(paths: Sequence[Path]) -> list[Path]:
    """The paths, with each folder replaced by the tracks in it."""
    files = []
    for path in paths:
        inside = sorted(path.iterdir()) if path.is_dir() else []
        tracks = [file for file in inside if file.suffix.lower() in TRACK_SUFFIXES]
        files += [file for file in tracks if not file.name.startswith(".")] or [path]
    return files


def read_track(path: Path) -> Track:
    """A GPX, TCX or FIT file, told apart by content."""
    return parse_track(track_bytes(path), path)


def track_bytes(path: Path) -> bytes:
    if path.is_file() and path.stat().st_size > TRACK_LIMIT:
        raise refuse(_TOO_LARGE, path)
    return read_bytes(path, TRACK_LIMIT + MEGABYTE)


def parse_track(data: bytes, path: Path) -> Track:
    if data[8:12] == b".FIT":
        return Track(path, [_read_fit(data, path)])
    if markup.first_mark(data, path) != b"<":
        raise refuse(_UNKNOWN_FORMAT, path)
    return Track(path, _read_xml(data, path))


def _read_xml(data: bytes, path: Path) -> list[list[TrackPoint]]:
    segments: list[list[TrackPoint]] = [[]]
    name = ""
    for element in stream_xml(data, path, "trkpt", "Trackpoint", "trkseg", "Track", *_ROOTS):
        name = markup.name_of(element)
        if name == "trkpt":
            segments[-1].append(_gpx_point(element, path))
        elif name != "Trackpoint":
            segments.append([])
        elif (position := markup.child(element, "Position")) is not None and len(position):
            lat, lon = (markup.text_of(position, f"{n}Degrees") for n in ("Latitude", "Longitude"))
            time = _seconds(markup.text_of(element, "Time"))
            segments[-1].append(TrackPoint(*_place(lat, lon, element, path), time))
    if name not in _ROOTS:
        raise refuse(_UNKNOWN_FORMAT, path)
    return [segment for segment in segments if segment]


def _gpx_point(element: Element, path: Path) -> TrackPoint:
    time, accuracy = None, 0.0
    for field in element.iter("{*}time", "{*}accuracy", "{*}hAcc"):
        if field.tag.endswith("time"):
            time = time or _seconds(field.text or "")
        elif (field.text or "").strip():
            accuracy = min(1e6, abs(markup.number(field.text, "accuracy", path, None)))
    return TrackPoint(
        *_place(element.get("lat"), element.get("lon"), element, path), time, accuracy
    )


def _place(lat: str | None, lon: str | None, element: Element, path: Path) -> tuple[float, float]:
    line = markup.line_of(element)
    north, east = markup.number(lat, "lat", path, line), markup.number(lon, "lon", path, line)
    return on_earth(north, east, path, line)


def _seconds(text: str) -> float | None:
    """A time with no zone is UTC, as both formats say. One that cannot be read is no time."""
    text = text.strip().upper()
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        loose = _LOOSE_DATE.fullmatch(text)
        if loose is None:
            return None
        year, month, day, hour, rest = loose.groups()
        try:
            moment = datetime.fromisoformat(f"{year}-{month:0>2}-{day:0>2}T{hour:0>2}{rest}")
        except ValueError:
            return None
    if ":" not in text or not 1 < moment.year < 9999:
        return None
    return (moment if moment.tzinfo else moment.replace(tzinfo=UTC)).timestamp()


def _read_fit(data: bytes, path: Path) -> list[TrackPoint]:
    import fitdecode

    points = []
    # Watches write fields of odd sizes and wrong checksums, and the positions are still good.
    lenient = {
        "check_crc": fitdecode.CrcCheck.DISABLED,
        "error_handling": fitdecode.ErrorHandling.IGNORE,
    }
    try:
        with fitdecode.FitReader(io.BytesIO(data), **lenient) as frames:
            for frame in frames:
                if frame.frame_type == fitdecode.FIT_FRAME_DATA and frame.name == "record":
                    lat, lon, time = (
                        frame.get_value(name, fallback=None)
                        for name in ("position_lat", "position_long", "timestamp")
                    )
                    if lat is not None and lon is not None:
                        place = on_earth(lat * _SEMICIRCLE, lon * _SEMICIRCLE, path, None)
                        seconds = time.timestamp() if isinstance(time, datetime) else time
                        points.append(TrackPoint(*place, seconds))
    except (fitdecode.FitError, struct.error, ValueError, TypeError, LookupError, AssertionError):
        raise refuse(_BAD_FIT, path) from None
    return points
