import gzip
import io

import pyproj
import pytest
from PIL import Image

from minicade.games.orient.rules.gcj02 import to_gcj02
from minicade.games.orient.tools import tracks
from minicade.games.orient.tools.courses import read_courses, read_levels
from minicade.games.orient.tools.maps import read_map
from minicade.games.orient.tools.scoring import score_tracks
from minicade.games.orient.tools.tracks import read_track
from minicade.support.problems import InputError
from tests.games.orient.ground import SQUARE, Runner, level_of
from tests.games.orient.tools import files
from tests.games.orient.tools.files import CODES, GOOD_RUN, LEVEL, POINTS, write
from tests.games.orient.tools.ordinary_tracks import KINDS, gpx_of, write_all, zipped

UTM = pyproj.Transformer.from_crs(32632, 4326, always_xy=True).transform


@pytest.mark.parametrize("name", KINDS)
def test_a_track_of_each_kind_measures_as_the_clean_one(tmp_path, name):
    track = read_track(write(tmp_path / name, KINDS[name](GOOD_RUN)))
    cut = name.startswith("cut")
    length = 716 if cut or name == "swapped.gpx" else 720
    wanted = {"points": 181 - cut, "durationS": 180 - cut, "lengthM": length}
    assert track.to_json() == pytest.approx(wanted, abs=0.1)
    assert track.warnings or not (cut or "zero" in name or name == "unplaced.gpx")


def test_a_folder_of_them_all_ranks_every_runner(tmp_path):
    write_all(tmp_path)
    results = score_tracks([LEVEL], [tmp_path])
    assert [(one.status, one.time) for one in results.results] == [("OK", 173)] * len(KINDS)
    assert {"garmin", "strava", "strava-fit"} <= {one.name for one in results.results}
    assert results.skipped == []


def test_a_real_run_through_latitude_0_longitude_0_keeps_its_points(tmp_path):
    moves = Runner(level_of("classic", *SQUARE, home=(0, 0)), (0, 0)).to((200, 0)).moves
    assert len(read_track(write(tmp_path / "t.gpx", gpx_of(moves))).points()) == len(moves)


def test_a_long_rest_is_no_wrong_date(tmp_path):
    moves = GOOD_RUN[:5] + [["fix", move[1] + 86400, *move[2:]] for move in GOOD_RUN[5:]]
    assert read_track(write(tmp_path / "t.gpx", gpx_of(moves))).duration() == 86580


@pytest.mark.parametrize(
    "data",
    [gzip.compress(bytes(60_000)), zipped(a=zipped(b=bytes(30_000), c=bytes(30_000)))],
    ids=["gzip", "zip in a zip"],
)
def test_an_archive_that_swells_past_the_limit_is_refused(tmp_path, monkeypatch, data):
    monkeypatch.setattr(tracks, "TRACK_LIMIT", 50_000)
    with pytest.raises(InputError, match="unpacks to over"):
        read_track(write(tmp_path / "t.zip", data))


@pytest.mark.parametrize("shifted", ["track", "course"])
def test_gcj02_is_found_out_and_named(tmp_path, shifted):
    level = level_of("classic", *SQUARE, home=(39.915, 116.404))
    moves = Runner(level, (39.915, 116.404)).to(*files.ROUND).moves
    assert to_gcj02(39.915, 116.404) == pytest.approx((39.916404, 116.410244), abs=1e-6)
    if shifted == "track":
        moves = [[*move[:2], *to_gcj02(*move[2:4]), 5] for move in moves]
    for item in level["objects"] if shifted == "course" else ():
        item["lat"], item["lon"] = to_gcj02(item["lat"], item["lon"])
    [result] = score_tracks([level], [write(tmp_path / "t.gpx", gpx_of(moves))]).results
    assert (result.status, result.time) == ("OK", pytest.approx(172.5, abs=1))
    assert "GCJ-02" in result.warnings[0].describe()


def test_a_course_may_have_mappers_slips_a_bare_ampersand_or_an_undeclared_prefix(tmp_path):
    text = files.iof3(courses=[("Park & woods", CODES)]).replace("<Position", "<CourseControl")
    text = text.replace("<CourseData", "<CourseDate").replace("</CourseData", "</CourseDate")
    text = text.replace("<Course>", "<Course><oom:scale>1</oom:scale>")
    [level], _ = read_levels(write(tmp_path / "c.xml", text))
    assert (level["name"], level["objects"]) == ("Park & woods", LEVEL["objects"])


def test_a_list_from_start_to_finish_is_in_running_order(tmp_path):
    names = ["S1", "3", "1", "2", "F1"]
    points = [(name, lat, lon) for name, (_, lat, lon) in zip(names, POINTS)]
    assert read_courses(write(tmp_path / "c.kml", files.kml(points))).courses[0].codes == names


def test_each_race_of_an_iof_file_has_its_own_controls(tmp_path):
    moved = files.iof3([(code, lat + 0.1, lon) for code, lat, lon in POINTS])
    second = moved[moved.index("<RaceCourseData>") :]
    course = write(tmp_path / "c.xml", files.iof3().replace("</CourseData>", second))
    levels, _ = read_levels(course)
    assert [(one["name"], one["objects"][0]["lat"]) for one in levels] == [
        ("Blue (1)", 47),
        ("Blue (2)", 47.1),
    ]
    [result] = score_tracks(levels[::-1], [write(tmp_path / "t.gpx", files.gpx())]).results
    assert (result.course, result.status) == (1, "OK")


def test_an_svg_overlay_beside_the_map_is_passed_over_with_a_warning(tmp_path):
    document = files.kml([], files.overlay() + files.overlay().replace("Map.png", "blue.svg"))
    archive = files.kmz(document, **{"map.png": files.picture(), "blue.svg": "<svg/>"})
    found = read_map(write(tmp_path / "m.kmz", archive))
    assert (len(found.sheets), "blue.svg" in found.warnings[0].describe()) == (1, True)


def geotiff(tags, *keys):
    directory = (1, 1, 0, len(keys), *(n for key, value in keys for n in (key, 0, 1, value)))
    floats = {tag: tuple(map(float, values)) for tag, values in tags.items()}
    data = io.BytesIO()
    Image.new("RGB", (40, 20)).save(data, "TIFF", tiffinfo=floats | {34735: directory})
    return data.getvalue()


TIED = {33922: (0, 0, 0, 4e5, 52e5, 0), 33550: (2, 2, 0)}
TURNED = {34264: (0, -2, 0, 4e5, -2, 0, 0, 52e5, 0, 0, 0, 0, 0, 0, 0, 1)}
THREE_TIES = {33922: (0, 0, 0, 4e5, 52e5, 0, 9, 0, 0, 400018, 52e5, 0, 0, 9, 0, 4e5, 5199982, 0)}


@pytest.mark.parametrize(
    ("tags", "keys", "far_corner"),
    [
        (TIED, [(3072, 32632)], UTM(400080, 5199960)),
        (TIED, [(1025, 2), (3072, 32632)], UTM(400079, 5199961)),
        (TURNED, [(3072, 32632)], UTM(399960, 5199920)),
        (THREE_TIES, [(3072, 32632)], UTM(400080, 5199960)),
        (
            {33922: (0, 0, 0, 8, 47, 0), 33550: (1e-4, 1e-4, 0)},
            [(1024, 2), (2048, 4326)],
            (8.004, 46.998),
        ),
    ],
    ids=["tied", "pixel is point", "turned", "three ties", "degrees"],
)
def test_a_geotiff_places_itself(tmp_path, tags, keys, far_corner):
    [sheet] = read_map(write(tmp_path / "m.tif", geotiff(tags, *keys))).sheets
    assert sheet.corners[2] == pytest.approx(far_corner[::-1], abs=1e-6)


def test_a_geotiff_with_a_grid_of_its_own_needs_a_crs(tmp_path):
    path = write(tmp_path / "m.tif", geotiff(TIED, (3072, 32767)))
    with pytest.raises(InputError, match="--crs"):
        read_map(path)
    assert read_map(path, "32632").sheets[0].corners[0] == pytest.approx(UTM(4e5, 52e5)[::-1])
