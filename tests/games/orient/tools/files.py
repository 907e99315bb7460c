"""One small course and its tracks, in every format."""

import io
import json
import struct
import zipfile

from PIL import Image

from minicade.core.run import finish
from minicade.games.orient.rules.gpx import iso_time, write_gpx
from tests.games.orient.ground import SQUARE, Runner, level_of

LEVEL = level_of("classic", ("S1", *SQUARE[0][1:]), *SQUARE[1:4], ("F1", *SQUARE[4][1:]))
POINTS = [(item["id"], item["lat"], item["lon"]) for item in LEVEL["objects"]]
CODES = [code for code, _, _ in POINTS]
ROUND = ((200, 0), (200, 200), (0, 200), (0, 80))
GOOD_RUN = Runner(LEVEL).to(*ROUND).moves
MISSED_RUN = Runner(LEVEL).to((200, 0), (200, 160), (160, 160), *ROUND[2:]).moves


def write(path, content):
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def iof3(points=POINTS, courses=(("Blue", CODES),), score=""):
    controls = "".join(
        f'<Control><Id>{code}</Id><Position lat="{lat}" lng="{lon}"/></Control>\n'
        for code, lat, lon in points
    )
    for name, codes in courses:
        stops = "".join(
            f"<CourseControl><Control>{c}</Control>{score}</CourseControl>" for c in codes
        )
        controls += f"<Course><Name>{name}</Name>{stops}</Course>"
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        '<CourseData xmlns="http://www.orienteering.org/datastandard/3.0" iofVersion="3.0">\n'
        f"<RaceCourseData>{controls}</RaceCourseData></CourseData>"
    )


def iof2(to_grid):
    kinds, body = ["StartPoint", "Control", "Control", "Control", "FinishPoint"], ""
    for kind, (code, lat, lon) in zip(kinds, POINTS):
        x, y = to_grid(lon, lat)
        body += (
            f'<{kind}><{kind}Code> {code} </{kind}Code><ControlPosition x="{x}" y="{y}"/></{kind}>'
        )
    stops = "".join(
        f"<CourseControl><Sequence>{n}</Sequence><ControlCode>3{n}</ControlCode></CourseControl>"
        for n in (2, 1, 3)
    )
    return (
        f'<!DOCTYPE CourseData SYSTEM "IOFdata.dtd"><CourseData>{body}<Course>'
        f"<CourseName>Blue</CourseName><CourseVariation><StartPointCode>S1</StartPointCode>{stops}"
        "<FinishPointCode>F1</FinishPointCode></CourseVariation></Course></CourseData>"
    )


def kml(points=POINTS, more=""):
    marks = "".join(
        f"<Placemark><name>{code}</name><Point><coordinates>\n{lon}, {lat},0\n</coordinates>"
        "</Point></Placemark>"
        for code, lat, lon in points
    )
    return f'<kml xmlns="http://www.opengis.net/kml/2.2"><Document>{marks}{more}</Document></kml>'


def kmz(document, **files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in ({"doc.kml": document} | files).items():
            archive.writestr(name, content)
    return data.getvalue()


def gpx_course(tag):
    body = "".join(f'<{tag} lat="{a}" lon="{b}"><name>{c}</name></{tag}>' for c, a, b in POINTS)
    return f"<gpx>{body}</gpx>" if tag == "wpt" else f"<gpx><rte>{body}</rte></gpx>"


def geojson(*more):
    features = [
        {"geometry": {"type": "Point", "coordinates": [lon, lat]}, "properties": {"Name": code}}
        for code, lat, lon in POINTS
    ]
    return json.dumps({"type": "FeatureCollection", "features": features + list(more)})


def gpx(moves=GOOD_RUN):
    return finish(write_gpx("run", moves))


def tcx(moves=GOOD_RUN):
    points = "".join(
        f"<Trackpoint><Time>{iso_time(time)}</Time><Position><LatitudeDegrees>{lat}"
        f"</LatitudeDegrees><LongitudeDegrees>{lon}</LongitudeDegrees></Position></Trackpoint>"
        for _, time, lat, lon, _ in moves
    )
    return f"<TrainingCenterDatabase><Track><Trackpoint/>{points}</Track></TrainingCenterDatabase>"


def fit(moves=GOOD_RUN):
    """One definition of a record (timestamp, latitude, longitude), and then the records."""
    body = struct.pack("<BBBHB9B", 0x40, 0, 0, 20, 3, 253, 4, 0x86, 0, 4, 0x85, 1, 4, 0x85)
    for _, time, lat, lon, _ in moves:
        semicircles = [round(degrees * 2**31 / 180) for degrees in (lat, lon)]
        body += struct.pack("<BIii", 0, time - 631065600, *semicircles)
    return struct.pack("<BBHI4s", 12, 16, 2132, len(body), b".FIT") + body + b"\0\0"


def picture(kind="PNG", size=(40, 20)):
    data = io.BytesIO()
    Image.new("RGB", size, "orange").save(data, kind)
    return data.getvalue()


def overlay(north=47.003, south=46.999, east=8.004, west=7.999, rotation=0):
    sides = {"north": north, "south": south, "east": east, "west": west, "rotation": rotation}
    box = "".join(f"<{side}>{value}</{side}>" for side, value in sides.items())
    icon = "<Icon><href>Map.png</href></Icon>"
    return f"<GroundOverlay>{icon}<LatLonBox>{box}</LatLonBox></GroundOverlay>"
