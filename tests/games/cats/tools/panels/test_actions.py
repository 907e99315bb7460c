import base64
import io

import pytest
from PIL import Image

from minicade.games.cats.tools.packs import check, new_city
from minicade.games.cats.tools.panels import cut_sheets
from tests.games.cats.tools.panels.sheet import HOLE, sheet_png
from tests.studio_server.client import studio_in, upload


@pytest.fixture
def studio(tmp_path):
    new_city("lisbon", tmp_path, "europe")
    with studio_in(tmp_path) as client:
        yield client


def lisbon(studio):
    return studio.do("state")["own"]["cities"][0]


def test_a_hand_written_pack_is_read_only_until_it_is_made_plain(studio):
    script = studio.folder / "cities/lisbon.js"
    source = script.read_text()
    assert "by hand" in studio.refusal("save-city", data=lisbon(studio)["data"])
    script.write_text(source.replace("'咪咪'", "Math.random()"))
    assert "nothing is lost" in studio.refusal("make-plain", city="lisbon")
    script.write_text(source)
    studio.do("make-plain", city="lisbon")
    assert lisbon(studio)["isPlain"] and script.with_suffix(".js.bak").read_text() == source
    studio.do("remove-city", city="lisbon")
    assert studio.do("state")["own"]["cities"] == []
    studio.do("undo")
    studio.do("undo")
    assert script.read_text() == source and check([studio.folder], skip_images=True).ok


def test_a_hole_and_a_box_are_corrected_and_a_bad_box_changes_nothing(studio):
    def ring():
        first = studio.do("sprites", city="lisbon")["sprites"][0]["picture"]
        return Image.open(io.BytesIO(base64.b64decode(first.partition(",")[2])))

    studio.do("make-plain", city="lisbon")
    studio.do("add-sheet", city="lisbon", **upload(sheet_png()))
    cutting = lisbon(studio)["sheet"]["cutting"] | {"boxes": [[0, 0, 120, 120]]}
    assert check([studio.folder]).ok
    for setting, alpha in [("keep_at", 255), ("clear_at", 0)]:
        studio.do("cut-sheet", city="lisbon", cutting=cutting | {setting: [HOLE]})
        assert ring().getpixel(HOLE)[3] == alpha
    files = studio.files()
    for changes in ({"boxes": [[0, 0, 999, 9]]}, {"boxes": [[0, 0, 5, 5]]}, {"file": "../../x"}):
        assert "failed" not in studio.refusal("cut-sheet", city="lisbon", cutting=cutting | changes)
    assert studio.files() == files


def test_the_long_part_of_a_cut_changes_nothing_and_is_not_done_twice(studio, monkeypatch):
    studio.do("make-plain", city="lisbon")
    files = studio.files()
    assert studio.answer("try-sheet", **upload(b"no", "a.png"))["problems"][0]["file"] == "a.png"
    studio.do("try-sheet", **upload(sheet_png()))
    assert studio.files() == files
    monkeypatch.setattr(cut_sheets, "slice_sheet", None)
    monkeypatch.setattr(cut_sheets, "magnet", None)
    studio.do("add-sheet", city="lisbon", **upload(sheet_png()))
    assert all(lisbon(studio)["pictures"].values())


def test_the_spreadsheet_goes_out_and_its_import_can_be_undone(studio):
    studio.do("make-plain", city="lisbon")
    table = studio.request("files/" + studio.do("export-table")).read()
    studio.do("save-city", data=lisbon(studio)["data"] | {"nameEn": "Lisboa"})
    refused = studio.answer("import-table", **upload(table[:500], "ours.xlsx"))
    assert refused["problems"][0]["file"] == "ours.xlsx"
    assert studio.do("import-table", **upload(table)) == ["lisbon"]
    assert lisbon(studio)["data"]["nameEn"] == "Lisbon"
    studio.do("undo")
    assert lisbon(studio)["data"]["nameEn"] == "Lisboa"


def test_the_cat_is_drawn_into_a_pack_that_lacks_its_cover(studio):
    studio.do("make-plain", city="lisbon")
    studio.do("save-city", data=lisbon(studio)["data"] | {"cover": 3})
    studio.do("draw-cat", city="lisbon")
    assert lisbon(studio)["catPicture"]["file"] == "images/cats/cat_lisbon.png"


def test_no_city_is_written_through_a_link_that_leaves_the_project(tmp_path):
    (tmp_path / "outside").mkdir()
    with studio_in(tmp_path / "project") as studio:
        studio.do("start", game="cats")
        (studio.folder / "cities").symlink_to(tmp_path / "outside")
        refusal = studio.refusal("new-city", english="Lisbon", name="", continent="europe")
    assert "outside" in refusal and not any((tmp_path / "outside").iterdir())
