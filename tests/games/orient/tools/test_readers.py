import json
import re

import pyproj
import pytest
from hypothesis import given
from hypothesis import strategies as st

from minicade.games.orient.tools.courses import Options, read_courses, read_levels
from minicade.games.orient.tools.formats import kmz
from minicade.games.orient.tools.maps import read_map
from minicade.games.orient.tools.tracks import read_track
from minicade.support.problems import InputError
from tests.games.orient.tools import files
from tests.games.orient.tools.files import CODES, POINTS, write

SWISS = pyproj.Transformer.from_crs(4326, 2056, always_xy=True).transform
COURSES = {
    "v3.xml": files.iof3(),
    "grid_v3.xml": files.iof3([(code, *SWISS(lon, lat)[::-1]) for code, lat, lon in POINTS]),
    "v2.xml": files.iof2(SWISS),
    "c.kml": files.kml(),
    "c.KMZ": files.kmz(files.kml()),
    "waypoints.gpx": files.gpx_course("wpt"),
    "route.gpx": files.gpx_course("rtept"),
    "c.geojson": files.geojson(),
    "loose.geojson": files.geojson().replace("Point", " point", 1),
    "level.json": json.dumps(files.LEVEL),
}
TRACKS = {"t.gpx": files.gpx(), "t.tcx": files.tcx(), "t.fit": files.fit()}


@pytest.mark.parametrize("name", COURSES)
def test_every_format_gives_the_same_course(tmp_path, name):
    found = read_courses(write(tmp_path / name, COURSES[name]), "EPSG:2056").to_json()
    assert [course["controls"] for course in found["courses"]] == [CODES]
    for control, (code, lat, lon) in zip(found["controls"], POINTS, strict=True):
        assert control == pytest.approx({"code": code, "lat": lat, "lon": lon}, abs=1e-6)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gbk"])
def test_an_editor_may_save_in_another_encoding_than_the_declared(tmp_path, encoding):
    text = "\n" + files.iof3(courses=[("蓝色路线", CODES)]).replace("\n", "\r\n")
    assert (
        read_courses(write(tmp_path / "c.xml", text.encode(encoding))).courses[0].name == "蓝色路线"
    )


def test_numbered_points_are_taken_by_number_and_the_finish_defaults_to_the_start(tmp_path):
    points = [(name, lat, lon) for name, (_, lat, lon) in zip(("2", "s1", "1"), POINTS)]
    [level], _ = read_levels(write(tmp_path / "c.kml", files.kml(points)))
    assert [item["id"] for item in level["objects"]] == ["s1", "1", "2", "s1 (finish)"]


def test_scores_in_the_file_make_a_score_course(tmp_path):
    [level], _ = read_levels(write(tmp_path / "c.xml", files.iof3(score="<Score>25</Score>")))
    assert (level["mode"], level["objects"][1]["points"]) == ("score", 25)


def test_controls_with_no_course_can_still_be_run_for_score(tmp_path):
    path = write(tmp_path / "c.xml", files.iof3(courses=[]))
    assert read_levels(path, options=Options("score"))[0][0]["order"] == CODES[1:-1]


def test_geojson_carries_other_objects(tmp_path):
    ring = [[8, 47], [8.001, 47], [8, 47.001], [8, 47]]
    pond = {
        "geometry": {"type": "Polygon", "coordinates": [ring]},
        "properties": {"kind": "hazard"},
    }
    [level], _ = read_levels(write(tmp_path / "c.json", files.geojson(pond)))
    assert level["objects"][-1]["outline"] == [[47, 8], [47, 8.001], [47.001, 8]]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (COURSES["v2.xml"], "--crs"),
        (COURSES["grid_v3.xml"], ":3: error: the positions are grid coordinates"),
        (re.sub("<Position.*?/>", "", files.iof3()), "no position on Earth"),
        (files.iof3(courses=[("A", ["S1", "99", "F1"])]), 'uses control "99"'),
        (files.iof3([("S1", 95, 8)]), "no place on Earth"),
        (files.iof3([("S1", "nan", 8)]), "no number"),
        (files.iof3()[:-20], "not valid XML"),
        ('<!DOCTYPE kml [<!ENTITY a "b">]>' + files.kml([("&a;", 1, 2)]), "never expanded"),
        ("", "is empty"),
        (files.geojson().replace("Point", "Spot", 1), "feature 1 is no valid"),
        ("<ResultList/>", "no course file"),
        (files.gpx(), "no controls"),
        (files.kmz(files.kml())[:-30], "damaged"),
    ],
    ids=lambda value: value[:16] if isinstance(value, str) else "bytes",
)
def test_an_unusable_course_names_its_cause(tmp_path, text, cause):
    with pytest.raises(InputError, match=cause):
        read_levels(write(tmp_path / "c.xml", text))


def test_an_archive_has_a_size_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(kmz, "ARCHIVE_LIMIT", 50_000)
    with pytest.raises(InputError, match="unpacks to over"):
        read_courses(write(tmp_path / "c.kmz", files.kmz(files.kml(), big=bytes(60_000))))


@pytest.mark.parametrize("name", TRACKS)
def test_every_format_gives_the_same_track(tmp_path, name):
    found = read_track(write(tmp_path / name, TRACKS[name])).to_json()
    assert found == pytest.approx({"points": 181, "durationS": 180, "lengthM": 720}, abs=0.1)


def test_length_stays_within_segments_and_crosses_the_180th_meridian(tmp_path):
    part = '<trkseg><trkpt lat="0" lon="179.9995"/><trkpt lat="0" lon="-179.9995"/></trkseg>'
    track = read_track(write(tmp_path / "t.gpx", f"<gpx><trk>{part * 2}</trk></gpx>"))
    assert track.to_json() == {"points": 4, "durationS": None, "lengthM": 222.64}
    with pytest.raises(InputError, match="no times"):
        track.fixes()


def test_a_track_over_200_mb_is_refused_unread(tmp_path):
    with (tmp_path / "t.gpx").open("wb") as file:
        file.truncate(200_000_001)
    with pytest.raises(InputError, match="200 MB"):
        read_track(tmp_path / "t.gpx")


@pytest.mark.parametrize("name", [*COURSES, *TRACKS])
@given(st.integers(0, 500), st.integers(0, 12), st.binary(max_size=3))
def test_a_damaged_file_is_read_or_refused_with_its_name(tmp_path_factory, name, at, cut, junk):
    path = write(tmp_path_factory.getbasetemp() / name, (COURSES | TRACKS)[name])
    write(path, path.read_bytes()[:at] + junk + path.read_bytes()[at + cut :])
    try:
        assert read_track(path).fixes() if name in TRACKS else read_levels(path, crs="2056")[0]
    except InputError as error:
        assert error.problems[0].file == path


def test_a_world_file_places_the_centre_of_the_first_pixel(tmp_path):
    write(tmp_path / "map.PGW", "0,001\r\n0\r\n0\r\n-0,001\r\n8,0005\r\n46,9995\r\n")
    [sheet] = read_map(write(tmp_path / "map.png", files.picture())).sheets
    assert [*sheet.corners[0], *sheet.corners[2]] == pytest.approx([47, 8, 46.98, 8.04])


def test_a_kmz_overlay_turns_anticlockwise_also_on_the_180th_meridian(tmp_path):
    document = files.kml([], files.overlay(0.01, -0.01, -179.98, 179.98, 90))
    path = write(tmp_path / "m.kmz", files.kmz(document, **{"map.png": files.picture("TIFF")}))
    [sheet] = read_map(path).sheets
    assert (sheet.corners[0], sheet.suffix) == ((-0.02, 179.99), ".png")


def test_a_map_with_no_position_or_no_image_says_so(tmp_path):
    with pytest.raises(InputError, match=r"no world file.*map\.pgw"):
        read_map(write(tmp_path / "map.png", files.picture()))
    with pytest.raises(InputError, match="does not come with the file"):
        read_map(write(tmp_path / "m.kmz", files.kmz(files.kml([], files.overlay()))))
