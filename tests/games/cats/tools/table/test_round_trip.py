import json

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from minicade.games.cats.tools.model import BUILT_IN_CONTENT
from minicade.games.cats.tools.packs import check, new_city, read_world
from minicade.games.cats.tools.table import export_table, import_table
from minicade.games.cats.tools.table.columns import LEVELS, OTHER
from minicade.games.cats.tools.table.places import Cell
from minicade.games.cats.tools.table.records import as_cells, from_row
from minicade.games.cats.tools.table.rows import Row
from minicade.support.problems import InputError
from tests.games.cats.tools.table.tables import cities, edited, files_of, started, with_changes


def order_of(folder):
    world, _ = read_world(folder)
    return [(c.id, c.name.zh, c.colour, [city.id for city in c.cities]) for c in world.continents]


def test_the_built_in_cities_come_back_whole(cli, tmp_path):
    book, folder = tmp_path / "cities.xlsx", tmp_path / "new"
    assert cli("cats", "table", "export", "-o", book, "--lang", "zh").code == 0
    done = cli("cats", "table", "import", book, "--content", folder, "--json").json
    assert (len(done["changed"]), done["problems"]) == (6, [])
    assert cities(folder) == cities(BUILT_IN_CONTENT)
    assert order_of(folder) == order_of(BUILT_IN_CONTENT)
    assert check([folder], skip_images=True).problems == []


def test_formulas_piles_and_unknown_fields_come_back(tmp_path):
    def change(city):
        city["culture"]["tagline"] = "=1+1"
        city["elements"][0] |= {"name": "007", "nameEn": " a\r\x07_x0041_ ", "tags": ["x", None]}
        city["elements"][1] |= {"name": "#N/A", "nameEn": ""}
        city["notes"] = {"by": "=HYPERLINK(1)"}
        places = [(x, y, layer) for x in range(10) for y in range(10) for layer in range(6)]
        pieces = [{"x": 60 * x, "y": 60 * y, "layer": z, "faceDown": False} for x, y, z in places]
        city["levels"].append({"id": "boss", "elementCount": 8, "targetPassRate": 0.125})
        city["levels"][-1]["pile"] = pieces

    old = with_changes(tmp_path / "old", change)
    file = export_table(old, tmp_path / "cities.xlsx").file
    cells = [cell for sheet in openpyxl.load_workbook(file) for row in sheet for cell in row]
    assert {cell.data_type for cell in cells} == {"s", "n"}
    assert max(len(str(cell.value)) for cell in cells) < 32_767
    import_table(file, tmp_path / "new")
    assert cities(tmp_path / "new") == cities(old)


SCALARS = st.none() | st.booleans() | st.integers(-9, 10**17) | st.floats(-9, 99) | st.text()
FIELDS = st.sampled_from(["id", "piecesPerElement", "density", "layerShares", "props", "undo", "x"])
VALUES = st.recursive(
    SCALARS, lambda inner: st.lists(inner) | st.dictionaries(FIELDS, inner), max_leaves=4
)


@given(st.dictionaries(FIELDS, VALUES))
def test_any_record_comes_back_from_its_row(record):
    shown = as_cells(LEVELS, record)
    texts = ["" if cell is None else str(cell) for cell in shown[: len(LEVELS.columns)]]
    texts.append("".join(shown[len(LEVELS.columns) :]))
    cells = {c: Cell(None, None, 1, 1, text) for c, text in zip([*LEVELS.columns, OTHER], texts)}
    assert from_row(Row(LEVELS, cells), {}, []) == record


def test_an_unchanged_city_keeps_its_hand_written_file(tmp_path):
    folder = with_changes(
        tmp_path / "old", lambda city: city["levels"][5].update(targetPassRate="50-60%")
    )
    before = files_of(folder)
    done = import_table(edited(folder, {}), folder)
    assert (done.changed, done.unchanged, files_of(folder)) == ([], ["lisbon"], before)


def test_a_changed_city_keeps_its_original_as_a_backup(tmp_path):
    folder = started(tmp_path / "old")
    original, wanted = (folder / "cities/lisbon.js").read_bytes(), cities(folder)["lisbon"]
    import_table(edited(folder, {"Levels!E2": 3, "Elements!C2": "=贝伦塔"}), folder)
    wanted["levels"][0]["layers"], wanted["elements"][0]["name"] = 3, "=贝伦塔"
    assert json.loads((folder / "cities/lisbon.json").read_bytes()) == wanted
    assert (folder / "cities/lisbon.js.bak").read_bytes() == original
    assert not (folder / "cities/lisbon.js").exists()


def test_continents_follow_the_table(tmp_path):
    folder = started(tmp_path / "old")
    new_city("porto", folder, "europe")
    import_table(
        edited(folder, {"Continents!E2": "porto，lisbon", "Continents!B2": "欧罗巴"}), folder
    )
    assert order_of(folder) == [("europe", "欧罗巴", "#6b9bff", ["porto", "lisbon"])]
    import_table(edited(folder, {"Cities!D2": "非洲"}), folder)
    assert [each[3] for each in order_of(folder)] == [["porto"], ["lisbon"]]
    assert check([folder], skip_images=True).problems == []


def test_a_pack_that_cannot_be_read_whole_is_not_exported(tmp_path):
    pack = started(tmp_path / "old") / "cities/lisbon.js"
    pack.write_text(pack.read_text("utf-8").replace("layers: 3", "layers: Math.PI"), "utf-8")
    with pytest.raises(InputError, match=r"lisbon\.js"):
        export_table(tmp_path / "old", tmp_path / "cities.xlsx")
    assert not (tmp_path / "cities.xlsx").exists()
