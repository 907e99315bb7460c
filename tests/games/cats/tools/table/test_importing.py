import datetime
import zipfile

import openpyxl
import pytest

from minicade.games.cats.tools.packs import check
from minicade.games.cats.tools.table import import_table
from minicade.support.problems import InputError
from tests.games.cats.tools.table.tables import CATEGORIES, cities, edited, files_of, started

RATES = ["0.96", "9.2E-01", "80-90%", "75％", "", "55"]


@pytest.fixture
def folder(tmp_path):
    return started(tmp_path / "content")


def test_a_designers_own_workbook_makes_a_whole_pack(tmp_path):
    book = openpyxl.Workbook()
    sheet = book.active
    sheet.append(["城市策划表"])
    sheet.append([])
    sheet.append(
        [
            "城市",
            "城市名",
            "城市英文名",
            "大洲",
            "背景色",
            "标语",
            "冷知识",
            "元素",
            "类别（必填）",
            "备注",
        ]
    )
    city = ["porto", "波尔图", "Porto", "欧洲", "F2B134", "过桥找猫猫", "杜罗河在这里入海"]
    for number, category in enumerate(CATEGORIES):
        sheet.append([*city, f"元素{number}", category])
    for merged in ["A1:J1", *(f"{column}4:{column}15" for column in "ABCDEFG")]:
        sheet.merge_cells(merged)
    book.save(tmp_path / "策划.xlsx")
    done = import_table(tmp_path / "策划.xlsx", tmp_path / "new")
    assert [warning.message.en for warning in done.warnings] == [
        'Sheet!J3: the column "备注" is not read'
    ]
    assert check([tmp_path / "new"], skip_images=True).problems == []
    porto = cities(tmp_path / "new")["porto"]
    assert (porto["continent"], porto["cover"]["bgColor"]) == ("europe", "#F2B134")
    assert porto["levels"] == cities(started(tmp_path / "usual"))["lisbon"]["levels"]
    assert porto["elements"][2] == {
        "id": "porto_03",
        "name": "元素2",
        "category": "food",
        "image": "images/elements/porto/porto_03.png",
    }


@pytest.mark.parametrize(
    ("headings", "separator", "encoding"),
    [
        ("City,Level,Pass rate", ",", "utf-8-sig"),
        ("城市,关卡,目标通关率", ";", "gbk"),
        ("CITY,id,targetPassRate", "\t", "utf-16"),
    ],
)
def test_a_csv_of_some_columns_changes_only_those(folder, tmp_path, headings, separator, encoding):
    wanted = cities(folder)["lisbon"]
    for level, rate in zip(wanted["levels"], [0.96, 0.92, [0.8, 0.9], 0.75, None, 0.55]):
        level |= {"targetPassRate": rate} if rate else {}
    rows = [f"{'' if at else '里斯本'},{at + 1},{rate}" for at, rate in enumerate(RATES)]
    lines = ["Levels of 里斯本", "", headings, *rows[:3], ",,", *rows[3:], ""]
    file = tmp_path / "table.csv"
    file.write_bytes("\r\n".join(lines).replace(",", separator).encode(encoding))
    assert import_table(file, folder).warnings == []
    assert cities(folder)["lisbon"] == wanted


def test_every_error_names_its_cell_and_nothing_changes(cli, folder):
    faults = {
        "Cities!E2": "reddish",
        "Cities!F2": None,
        "Elements!B4": "lisbon_01",
        "Elements!G5": "{oops",
        "Levels!D3": 4,
        "Levels!G4": "often",
        "Levels!H5": datetime.date(2020, 6, 3),
        "Levels!I6": "#REF!",
        "Continents!E2": "lisbon, paris",
    }
    file, before = edited(folder, faults | {"Cities!B2": "葡京"}), files_of(folder)
    done = cli("cats", "table", "import", file, "--content", folder, "--json")
    assert done.code == 1
    assert {problem["message"].split(":")[0] for problem in done.json["problems"]} == set(faults)
    assert files_of(folder) == before


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("City,Level,Layers\nparis,1,2", 'A2: there is no city "paris"'),
        ("City,Layers,层数,Level\nlisbon,2,2,1", "C1: B1 already has this heading"),
        ("City,Tagline\nlisbon,一\nlisbon,二", 'A3: "lisbon" already has a row, at A2'),
        ("City,Level,Layers\nlisbon,1,2", "A2: there must be 6 to 30 levels"),
        ("a,b\n1,2", "no table of cities"),
        ("PK\x03\x04", "cannot be opened"),
        ("," * 400_000, "over the limit"),
    ],
    ids=range(7),
)
def test_a_bad_table_is_refused(folder, tmp_path, text, message):
    (tmp_path / "table.csv").write_text(text, "utf-8")
    with pytest.raises(InputError, match=message):
        import_table(tmp_path / "table.csv", folder)


def test_a_vast_merged_range_is_refused_before_it_is_opened(folder, tmp_path):
    vast = b'</sheetData><mergeCells><mergeCell ref="A99:XFD1048576"/></mergeCells>'
    with (
        zipfile.ZipFile(edited(folder, {})) as old,
        zipfile.ZipFile(tmp_path / "v.xlsx", "w") as new,
    ):
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"</sheetData>", vast))
    with pytest.raises(InputError, match="over the limit"):
        import_table(tmp_path / "v.xlsx", folder)
