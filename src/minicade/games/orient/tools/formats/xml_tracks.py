"""Tracks in GPX, TCX and KML. What can be read of a faulty file is used, with a warning."""

import io
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from itertools import chain, repeat
from pathlib import Path

from lxml import etree

from minicade.core.text import Text
from minicade.support.problems import InputError, Problem, as_warnings, refusing_bad_level
from minicade.support.xml_files import SAFELY, Element, as_utf8, syntax_error

from ...rules.gpx import read_details
from . import markup
from .grids import on_earth
from .model import Track, TrackPoint, not_a_track

_NO_POSITION = Text(
    "points with no usable position are left out ({count}); the first: {cause}",
    "已略去 {count} 个没有可用位置的点；第一个：{cause}",
)
_ROOTS = ("gpx", "TrainingCenterDatabase", "kml")
_PARTS = ("trkpt", "Trackpoint", "trkseg", "Track", "run")
_ROOT_END = re.compile(rb"</([\w.-]+:)?(gpx|TrainingCenterDatabase|kml)\s*>")
_POINT_ENDS = (b"trkpt>", b"Trackpoint>", b"when>", b"coord>")
_LOOSE_DATE = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)[T ]+(\d\d?)(:.*?)\s*(?:UTC|GMT)?")


def read_xml_track(data: bytes, path: Path) -> Track:
    reader, faults, name = _Reader(path), list[Problem](), ""
    for element in _stream(data, path, faults):
        name = markup.name_of(element)
        reader.take(name, element)
    track = reader.track
    if not track.points() and track.details is None:
        if name not in _ROOTS or (name == "kml" and not faults):
            raise not_a_track(path)
        if faults or reader.unplaced:
            raise InputError((faults + reader.unplaced)[:1])
    track.warnings += as_warnings(faults)
    for first in reader.unplaced[:1]:
        message = _NO_POSITION.format(count=len(reader.unplaced), cause=first.message)
        track.warnings.append(Problem(path, first.line, message, "warning"))
    return track


def _stream(data: bytes, path: Path, faults: list[Problem]) -> Iterator[Element]:
    """Each part of a track as it closes. It is dropped afterwards, to keep memory flat."""
    document = as_utf8(data, path)
    if not _ROOT_END.search(document[-4096:]):
        # Recovery would close the last point for us, with half a number or half a time in it.
        ends = [at + len(end) for end in _POINT_ENDS if (at := document.rfind(end)) >= 0]
        document = document[: max(ends, default=len(document))]
    tags = [f"{{*}}{name}" for name in _PARTS + _ROOTS] + ["gx:Track"]
    parser = etree.iterparse(io.BytesIO(document), tag=tags, recover=True, **SAFELY)
    try:
        for _, element in parser:
            yield element
            element.clear()
            if (previous := element.getprevious()) is not None:
                element.getparent().remove(previous)
    except etree.XMLSyntaxError as error:
        raise syntax_error(error, path) from None
    faults += markup.faults_in(parser.error_log, path)[:1]


class _Reader:
    def __init__(self, path: Path) -> None:
        self.track = Track(path, [[]])
        self.unplaced: list[Problem] = []

    def take(self, name: str, element: Element) -> None:
        if name == "trkpt":
            self._take_gpx(element)
        elif name == "Trackpoint":
            if (position := markup.child(element, "Position")) is not None and len(position):
                lat, lon = (
                    markup.text_of(position, f"{n}Degrees") for n in ("Latitude", "Longitude")
                )
                self._add(lat, lon, markup.text_of(element, "Time"), element)
        elif name == "run":
            with refusing_bad_level(self.track.path):
                self.track.details = read_details(element.text or "")
        else:
            if name == "Track":
                self._take_kml(element)
            self.track.segments.append([])

    def _take_gpx(self, point: Element) -> None:
        time, accuracy = "", 0.0
        for field in point.iter("{*}time", "{*}accuracy", "{*}hAcc"):
            if field.tag.endswith("time"):
                time = time or field.text or ""
            elif (field.text or "").strip():
                accuracy = min(
                    1e6, abs(markup.number(field.text, "accuracy", self.track.path, None))
                )
        self._add(point.get("lat"), point.get("lon"), time, point, accuracy)

    def _take_kml(self, track: Element) -> None:
        """KML lists times and places apart, and pairs them by their order."""
        times = [one.text or "" for one in track if markup.name_of(one) == "when"]
        places = [one for one in track if markup.name_of(one) == "coord"]
        for place, time in zip(places, chain(times, repeat(""))):
            # An empty position is KML's way to mark a time with no fix.
            if numbers := (place.text or "").replace(",", " ").split():
                self._add([*numbers, None][1], numbers[0], time, place)

    def _add(
        self, lat: str | None, lon: str | None, time: str, element: Element, accuracy: float = 0
    ) -> None:
        path, line = self.track.path, markup.line_of(element)
        try:
            north = markup.number(lat, "lat", path, line)
            place = on_earth(north, markup.number(lon, "lon", path, line), path, line)
        except InputError as error:
            self.unplaced += error.problems
        else:
            self.track.segments[-1].append(TrackPoint(*place, _seconds(time), accuracy))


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
