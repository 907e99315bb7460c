"""Read recorded tracks: GPX, TCX, FIT and KML, plain or in an archive."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from statistics import median_low

from minicade.core.text import Text
from minicade.support.files import MEGABYTE, read_bytes
from minicade.support.problems import Problem, refuse

from .formats import markup
from .formats.archives import unpacked
from .formats.fit_tracks import is_fit, read_fit
from .formats.model import Track, TrackPoint, not_a_track
from .formats.xml_tracks import read_xml_track

TRACK_SUFFIXES = (".gpx", ".tcx", ".fit")
ARCHIVE_SUFFIXES = (".gz", ".zip")
KML_SUFFIXES = (".kml", ".kmz")
TRACK_LIMIT = 200 * 1000 * 1000

_TOO_LARGE = Text("the track is over the limit of 200 MB", "轨迹文件超过了 200 MB 的上限")
_SEVERAL = Text(
    "the archive holds {count} tracks; unpack it, or give it to orient score",
    "压缩包里有 {count} 条轨迹；请先解压，或交给 orient score",
)
_NO_FIX = Text(
    "points at latitude 0, longitude 0 are left out ({count}): the receiver had no fix",
    "已略去 {count} 个经纬度都为 0 的点：当时没有定位",
)
_WRONG_DATE = Text(
    "times that lie far from their neighbours' are not used ({count})",
    "有 {count} 个点的时间与前后相差太远，未采用",
)
_JUMP_S = 600
_MONTH_S = 30 * 86400
_MOST_STRAYS = 10


def has_suffix(path: Path, *suffixes: str) -> bool:
    """Also before the last: `run.gpx.gz`, or the `run.gpx.xml` that some phones save."""
    return any(suffix.lower() in suffixes for suffix in path.suffixes[-2:])


def read_track(path: Path) -> Track:
    """A track, whose format is told by its content."""
    files = [file for file in files_in(track_bytes(path), path) if is_track_file(file[0], path)]
    if len(files) > 1:
        raise refuse(_SEVERAL.format(count=len(files)), path)
    if not files:
        raise not_a_track(path)
    return parse_track(files[0][1], path)


def track_bytes(path: Path) -> bytes:
    if path.is_file() and path.stat().st_size > TRACK_LIMIT:
        raise refuse(_TOO_LARGE, path)
    return read_bytes(path, TRACK_LIMIT + MEGABYTE)


def files_in(data: bytes, path: Path) -> Iterator[tuple[Path, bytes]]:
    return unpacked(data, path, TRACK_LIMIT)


def is_track_file(member: Path, archive: Path) -> bool:
    return member == archive or has_suffix(member, *TRACK_SUFFIXES, *KML_SUFFIXES)


def parse_track(data: bytes, path: Path) -> Track:
    if not is_fit(data) and markup.first_mark(data, path) != b"<":
        raise not_a_track(path)
    track = (read_fit if is_fit(data) else read_xml_track)(data, path)
    # The phone has judged its own points as they are.
    return track if track.details else _without_wrong_dates(_without_null_fixes(track))


def _without_null_fixes(track: Track) -> Track:
    def within(point: TrackPoint, degrees: float) -> bool:
        return abs(point.lat) < degrees and abs(point.lon) < degrees

    near = [point for point in track.points() if within(point, 0.1)]
    if not near or not all(within(point, 1e-4) for point in near):
        return track
    segments = [[point for point in part if not within(point, 1e-4)] for part in track.segments]
    return _changed(track, segments, _NO_FIX.format(count=len(near)))


def _without_wrong_dates(track: Track) -> Track:
    """A few times are wrong if the track jumps to them and back, or they are a month off."""
    times = [point.time for point in track.points() if point.time is not None]
    stretches, middle = _stretches(times), median_low(times or [0])
    wrong: set[float] = set()
    for at, stretch in enumerate(stretches):
        around = [one[-1] for one in stretches[max(0, at - 1) : at]]
        around += [one[0] for one in stretches[at + 1 : at + 2]]
        off = abs(stretch[0] - middle)
        between = len(around) == 2 and abs(around[1] - around[0]) <= _JUMP_S
        is_detour = between and off > abs(around[0] - middle)
        if (is_detour or off > _MONTH_S) and len(stretch) <= min(_MOST_STRAYS, len(times) // 4):
            wrong.update(stretch)
    if not wrong:
        return track
    segments = [
        [point._replace(time=None) if point.time in wrong else point for point in part]
        for part in track.segments
    ]
    return _changed(track, segments, _WRONG_DATE.format(count=len(wrong)))


def _stretches(times: list[float]) -> list[list[float]]:
    """The times in file order, split wherever they jump."""
    stretches: list[list[float]] = []
    for time in times:
        if not stretches or abs(time - stretches[-1][-1]) > _JUMP_S:
            stretches.append([])
        stretches[-1].append(time)
    return stretches


def _changed(track: Track, segments: list[list[TrackPoint]], why: Text) -> Track:
    warning = Problem(track.path, None, why, "warning")
    return replace(track, segments=segments, warnings=[*track.warnings, warning])
