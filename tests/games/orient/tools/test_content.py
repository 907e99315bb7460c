import pyproj
import pytest

from minicade.export.arcade import content_folders
from minicade.games.orient.tools.game_tools import TOOLS
from minicade.studio.built_in import built_in_games
from minicade.studio.content import ContentRequest
from minicade.studio.registry import load_game
from minicade.support.problems import InputError
from tests.driving import says
from tests.games.orient.phone import open_game, shape, the_map
from tests.games.orient.tools import files
from tests.games.orient.tools.files import write

SWISS = pyproj.Transformer.from_crs(4326, 2056, always_xy=True).transform


def test_an_organisers_folder_gives_courses_a_map_and_tracks_to_replay(tmp_path):
    write(tmp_path / "courses.xml", files.iof2(SWISS))
    write(tmp_path / "event.toml", 'crs = 2056\nmode = "Score"\ntime_limit = 45\n')
    write(tmp_path / "map.png", files.picture())
    write(tmp_path / "map.pgw", "20\n0\n0\n-20\n890400\n5942400\n")  # Web Mercator, not the event's
    write(tmp_path / "winner.fit", files.fit())
    write(tmp_path / "broken.gpx", "<gpx>")
    content = TOOLS.build_content(ContentRequest(tmp_path))
    assert [problem.file.name for problem in content.warnings] == ["broken.gpx"]
    driver = open_game(folder=tmp_path, level="blue")
    assert says(driver, "Score · 3 controls · limit 45:00")
    assert (shape(driver, "sheet-0").props["file"], the_map(driver).props["tiles"]) == (
        "map-0.png",
        None,
    )
    for key in ("replay", "track-0"):
        driver.tap(key)
    driver.wait(15_000)
    assert says(driver, "OK · Finished")


def test_the_arcade_knows_a_course_file_by_its_name(tmp_path):
    (tmp_path / "day 1").mkdir()
    write(tmp_path / "day 1" / "course.XML", "{}")
    assert list(content_folders(list(map(load_game, built_in_games())), tmp_path)) == ["orient"]


def test_one_kmz_may_hold_the_course_and_the_map(tmp_path):
    archive = files.kmz(files.kml(more=files.overlay()), **{"map.png": files.picture()})
    content = TOOLS.build_content(ContentRequest(write(tmp_path / "park.kmz", archive)))
    assert (content.main.data["order"], len(content.main.data["maps"])) == (["park"], 1)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("notes.txt", "", "no course, map or track"),
        ("c.xml", files.iof2(SWISS), "event.toml"),
        ("event.toml", "\nradios = 3", ':2: error: "radios" is no setting'),
        ("event.toml", 'tiles = "javascript:{z}{x}{y}"', '"tiles" is not valid'),
        ("event.toml", "\n\nmode = score", ":3: error: not valid TOML"),
        ("event.toml", "radius = " + "9" * 5000, "not valid TOML"),
    ],
    ids=["empty", "grid", "typo", "address", "syntax", "long number"],
)
def test_a_folder_with_nothing_usable_is_refused(tmp_path, name, text, cause):
    write(tmp_path / name, text)
    with pytest.raises(InputError, match=cause):
        TOOLS.build_content(ContentRequest(tmp_path))
